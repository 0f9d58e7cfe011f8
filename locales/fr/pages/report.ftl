report_table = Mots manqués
report_not_found = Non trouvé
report_who = Qui
report_count = { $missed } sur { $asked }
report_mark =
    { $mark ->
        [helped] Après une aide ou plusieurs essais :
        [given_up] Abandon :
        [stuck] Blocage à la fin :
        [not_reached] Non atteint :
       *[missed] Manqué :
    }
report_everyone = tout le monde
report_who_typed = { $who } ({ $typed })
report_who_stuck = { $who } ({ $seconds } s)
report_not_words = Essayés, mais inexistants :
report_undealt = Personne n’a atteint :
report_no_trouble = Personne n’a manqué de mot.
report_no_players = Personne n’a joué jusqu’au bout.

report_grid = Résultats des mots { $first } à { $last }
report_first_time = Premier coup
report_score = { $found }/{ $count }
report_sign =
    { $mark ->
        [found] Juste du premier coup
        [helped] Juste après une aide ou plusieurs essais
        [not_reached] Non atteint
       *[missed] Manqué
    }
report_word_typed = { $word } : { $typed }
report_heard = l’a écouté
report_shown = a demandé à le voir
report_corrected = juste au second passage
