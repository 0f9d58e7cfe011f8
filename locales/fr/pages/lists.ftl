lists_example =
    copain
    école
    beaucoup
lists_words = Mots
lists_upload = Importer un fichier
lists_file_too_large = Ce fichier dépasse { $limit } Mio, ce qui est trop pour une page. Utilisez-en un plus petit.
lists_language = Langue
lists_default_language = Anglais (par défaut)
lists_use = Utiliser ces mots
lists_clear = Recommencer
lists_empty = Il n’y a pas encore de mots. Tapez-en, collez-en, ou importez un fichier.
lists_reading = Lecture…
lists_count =
    { $count ->
        [one] { $figure } mot à jouer.
       *[other] { $figure } mots à jouer.
    }
lists_marked =
    { $count ->
        [one] { $figure } ligne signalée ne compte pas.
       *[other] { $figure } lignes signalées ne comptent pas.
    }
lists_foreign = Beaucoup de ces mots ont des accents. Choisissez leur langue pour en garder les lettres.
lists_no_game = Aucun jeu ne peut faire de tirage avec ces mots.

lists_choose_shape = Lire comme
lists_choose_sheet = Feuille
lists_choose_column = Source des mots
lists_choose_clue_column = Source des indices
lists_choose_encoding = Encodage
lists_automatic = Automatique
lists_shape_words = Mots isolés
lists_shape_lines = Lignes entières
lists_shape_pairs = Avec indices
lists_column = { $number } : { $name }
lists_no_clues = Sans indices
lists_script =
    { $script ->
        [western] Occidental
        [central] Europe centrale
        [baltic] Balte
        [turkish] Turc
        [greek] Grec
        [cyrillic] Cyrillique
        [hebrew] Hébreu
        [arabic] Arabe
        [thai] Thaï
        [japanese] Japonais
        [chinese] Chinois
        [korean] Coréen
       *[unicode] Unicode
    } ({ $name })

lists_note_pairs = Ceci a été lu comme des mots avec leurs indices. Si ce n’est pas le cas, changez « Lire comme ».
lists_note_phrases = Certaines entrées sont des expressions, gardées entières. Pour les découper, changez « Lire comme ».
lists_note_split = Les lignes de plusieurs mots ont été découpées. Pour les garder entières, changez « Lire comme ».
lists_note_columns = Ceci est un tableau. Vérifiez que les mots et les indices viennent des bonnes colonnes.
lists_note_sheets = Ce classeur a plusieurs feuilles, et une seule est lue.
lists_note_encoding = L’encodage de ce fichier a été deviné. Si des lettres semblent fausses, choisissez-en un autre.
lists_note_long_clues = Certains indices ont été coupés à 500 caractères.

lists_skipped =
    { $count ->
        [one] { $figure } élément ignoré
       *[other] { $figure } éléments ignorés
    }
lists_more =
    { $count ->
        [one] Et { $figure } autre.
       *[other] Et { $figure } autres.
    }
lists_restore = Ajouter
lists_restore_named = Ajouter { $text } au tableau

lists_mark_heading = Ressemble à un en-tête
lists_mark_name = Ressemble à un nom propre
lists_mark_characters = Contient chiffres ou symboles
lists_mark_too_long = Plus de 64 lettres
lists_mark_no_entry = Un indice sans mot
lists_mark_repeat = En double : joué une fois
lists_mark_blocked = Offensant : jamais joué

lists_table = Mots et indices
lists_entry = Mot
lists_clue = Indice
lists_drop = Retirer
lists_entry_of = Mot { $row }
lists_clue_of = Indice { $row }
lists_drop_row = Retirer la ligne { $row }
lists_add_row = Ajouter une ligne
lists_find = Chercher
lists_only_marked = Lignes signalées seulement
lists_earlier = Précédent
lists_later = Suivant
lists_range = { $first }–{ $last } sur { $all }
lists_none_found = Aucune ligne

lists_heading = Nouvelle liste
lists_about = Tapez ou collez des mots, avec des indices si vous voulez, ou importez un classeur, un document ou un fichier texte.
lists_edit_heading = Modifier la liste
lists_name = Nom de la liste
lists_unnamed = Ma liste
lists_save = Enregistrer
lists_discard = Annuler les modifications
lists_unsaved = Vous avez modifié cette liste. Enregistrez-la pour y jouer et obtenir son nouveau lien. Les liens déjà distribués gardent leurs anciens mots.
lists_yours = Vos listes
lists_all = Toutes vos listes
lists_pick = En choisir une
lists_packs = Packs de mots
lists_play = Jouer
lists_play_this = Jouer avec cette liste
lists_share = Partager
lists_edit = Modifier
lists_rename = Renommer
lists_delete = Supprimer
lists_play_named = Jouer avec { $name }
lists_share_named = Partager { $name }
lists_edit_named = Modifier { $name }
lists_worksheet_named = Fiche de la liste { $name }
lists_make_worksheet = Créer une fiche
lists_rename_named = Renommer { $name }
lists_delete_named = Supprimer { $name }
lists_rename_heading = Renommer la liste
lists_delete_question = Supprimer « { $name } » ?
lists_delete_warning = Elle disparaîtra de tous vos appareils. Les liens déjà distribués continueront de marcher.
lists_deleted = La liste { $name } est supprimée.

lists_strict = Orthographe exacte
lists_strict_means = Seul le mot de la liste est juste, avec ses accents. Un autre mot formé des mêmes lettres ne coûte rien, mais ne compte pas.
lists_making_link = Création du lien…
lists_type_at = Tapez ce code sur { $address }
lists_code_is = Le code est { $letters }
lists_qr = Code QR du lien
lists_no_server = Ce site ne garde vos listes que sur cet appareil : il n’y a donc pas de code court.
lists_offline = Sans connexion, cette liste n’est que sur cet appareil. Son code court apparaîtra quand vous serez en ligne.
lists_in_link = Le lien ci-dessous contient à lui seul toute la liste.
lists_not_in_link = Cette liste est trop longue pour tenir dans un lien. Pour la transmettre, envoyez son fichier.
lists_too_large = Cette liste est trop grande pour le serveur : elle n’est que sur cet appareil. Pour la partager, raccourcissez-la.

lists_code = Vous avez le code d’une liste ?
lists_open = Ouvrir
lists_refused = Cette liste ne s’est pas ouverte
lists_link_cut = Ce lien est incomplet. Redemandez-le, et copiez-le en entier.
lists_make = Créer votre propre liste
lists_choose = Choisissez un jeu
