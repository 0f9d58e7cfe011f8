printed_title_scrambles = Lettres mêlées
printed_title_grid = Mots tissés
printed_name = Nom
printed_date = Date
printed_version = Version { $version }
printed_page = Page { $page } sur { $pages }
printed_how_scrambles = Remets les lettres dans l’ordre et écris-en une par case.
printed_how_clues = Lis chaque indice et écris le mot, avec une lettre par case.
printed_how_grid = Remets les lettres dans l’ordre et écris chaque mot dans la grille à partir de son numéro.
printed_how_crossword = Lis chaque indice et écris le mot dans la grille à partir de son numéro.
printed_bank = Banque de mots
printed_across = Horizontalement
printed_down = Verticalement
printed_beside_grid = Hors de la grille
printed_grid = Une grille de mots croisés de { $rows } lignes et { $columns } colonnes
printed_key = Corrigé : { $title }
printed_seed = Graine { $seed }. La même liste, les mêmes choix et la même graine redonnent ces fiches.

printed_blocked =
    { $count ->
        [one] { $count } entrée a été écartée, car les jeux ne la montrent jamais : { $words }.
       *[other] { $count } entrées ont été écartées, car les jeux ne les montrent jamais : { $words }.
    }
printed_unaskable =
    { $count ->
        [one] { $words } a été écarté, car ses lettres ne peuvent pas être mélangées. Avec un indice, il serait demandé.
       *[other] { $words } ont été écartés, car leurs lettres ne peuvent pas être mélangées. Avec un indice, ils seraient demandés.
    }
printed_without_clue =
    { $count ->
        [one] { $words } n’a que ses lettres. Donnez-lui un indice qui ne le nomme pas.
       *[other] { $words } n’ont que leurs lettres. Donnez-leur un indice qui ne les nomme pas.
    }
printed_uncrossed =
    { $count ->
        [one] { $words } n’entre dans aucune grille, et a ses propres cases.
       *[other] { $words } n’entrent dans aucune grille, et ont leurs propres cases.
    }
printed_several_grids = Ces mots demandent plusieurs grilles. Chaque grille a sa propre page.
printed_others =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

printed_too_many = Cette liste a { $count } entrées, et une fiche en contient { $most } au plus. Raccourcissez-la, ou indiquez combien de mots tirer au hasard.
printed_bad_count = Une fiche contient de 1 à { $most } mots. Choisissez un nombre dans cet intervalle.
printed_bad_versions = Une fiche a de 1 à { $most } versions. Choisissez un nombre dans cet intervalle.
printed_long_title = Un titre a au plus { $most } caractères. Raccourcissez-le.
printed_nothing = Rien dans cette liste ne peut aller sur une fiche. Ajoutez des mots qui ont deux lettres différentes ou un indice, et que les jeux montreraient.
