weave_revealed =
    La lettre { $position } du { $number } { $direction ->
        [down] vertical
       *[across] horizontal
    } est { $letter }.
weave_word_is_full = Cela complète { $word }.
weave_no_such_cell = La grille n’a pas de case ici. Choisissez une case cachée.
weave_cell_shows = Cette lettre est déjà visible. Choisissez une lettre cachée.
weave_half_a_cell = Indiquez à la fois une ligne et une colonne, ou aucune des deux.

weave_find_fills = { $scored }, qui complète { $word }
weave_help_earned = { $scored }, et une aide offerte

weave_length_help = De 3 à 7 lettres, ou "random" pour 5 à 7

weave_summary = une petite grille à remplir
weave_rule_aim = Remplissez la grille de mots de 3 lettres ou plus. Un point par lettre.
weave_rule_costs = Lettres et indices coûtent des étoiles. Trois mots bonus offrent une aide.
weave_rule_race = Une lettre ou un indice coûte 2. Trois mots bonus offrent une aide.
weave_rule_claim = Un mot ne rapporte qu’au plus rapide. Une lettre ou un indice coûte 2.
weave_commands = /grid, /shuffle, /reveal, /reveal 3 down, /clue, /quit
weave_help_reveal = Révéler une lettre : choisir sa case aux flèches ou d’un clic
weave_help_clue = Obtenir un indice. Une aide payante demande confirmation
