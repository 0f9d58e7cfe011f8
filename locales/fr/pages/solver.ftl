solver_words = Mots
solver_phrases = Phrases
solver_tabs = Chercher des
solver_letters = Lettres, ? pour un joker
solver_letters_example = marine?
solver_pattern = Motif
solver_pattern_example = m_r ou *age
solver_exact = Utiliser toutes les lettres
solver_common = Mots courants seulement
solver_text = Nom ou phrase
solver_text_example = parisien
solver_most_words = Mots au plus
solver_shortest = Longueur min.
solver_no_limit = Sans limite
solver_no_words = Aucun mot.
solver_words_found =
    { $count ->
        [one] { $figure } mot.
       *[other] { $figure } mots.
    }
solver_words_cut =
    { $count ->
        [one] { $figure } mot, dont voici les { $shown } plus longs.
       *[other] { $figure } mots, dont voici les { $shown } plus longs.
    }
solver_marks = { $bold } : courant · { $underlined } : joker
solver_bold = Gras
solver_underlined = souligné
solver_rare = rare
solver_blank_as = joker pour { $letter }
solver_phrases_found =
    { $count ->
        [0] Aucune phrase.
        [one] { $figure } phrase.
       *[other] { $figure } phrases.
    }
solver_phrases_so_far =
    { $count ->
        [0] Aucune phrase pour l’instant. Affinez la recherche pour voir la suite.
        [one] { $figure } phrase pour l’instant. Affinez la recherche pour voir la suite.
       *[other] { $figure } phrases pour l’instant. Affinez la recherche pour voir la suite.
    }
solver_phrases_best = Les { $figure } meilleures phrases.
solver_shape = Longueurs ou motif
solver_shape_example = 4,4 ou p___ r___
solver_more = Plus d’options
solver_include = Mots à garder
solver_exclude = Mots à écarter
solver_tap = Choisissez un mot à
solver_keep = Garder
solver_drop = Écarter
solver_undo_keep = Ne plus garder { $word }
solver_undo_drop = Permettre à nouveau { $word }
solver_left = Lettres restantes
solver_names = Noms de personnes et de lieux
solver_hooks = Montrer les rallonges
solver_crossword = Mots croisés
solver_known = Ce que vous avez déjà
solver_known_example = m_i__n
solver_known_help = Tapez _ ou un point pour une lettre, et * pour un nombre quelconque.
solver_matches =
    { $count ->
        [0] Rien ne convient.
        [one] { $figure } résultat.
       *[other] { $figure } résultats, les plus courants d’abord.
    }
solver_matches_cut = { $figure } résultats, dont voici les { $shown } plus courants.
solver_matches_late = Faute de temps, il manque des mots rares.
solver_drill = Étudier des tirages
