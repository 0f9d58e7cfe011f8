play_score = Score
play_word = Mot
play_words = Mots
play_round = { $round } sur { $rounds }
play_streak = Série
play_hints_left = Aides
play_to_beat = À battre
play_submit = Valider
play_shuffle = Mélanger
play_hint = Aide
play_pause = Pause
play_resume = Reprendre
play_finish = Terminer
play_next_word = Mot suivant
play_sound = Son
play_give_up = Abandon
play_end_question = Terminer cette partie ?
play_end_warning = Vous verrez les réponses et ne pourrez plus continuer.
play_end = Terminer
play_keep_playing = Continuer
play_price = Points : { $price }
play_unranked = Sans connexion, la prochaine partie ne sera pas classée.

play_key_enter = Entrée
play_key_space = Espace
play_key_tab = Tab
play_key_esc = Échap
play_does_submit = valider
play_does_shuffle = mélanger
play_does_hint = aide
play_does_hints = aides
play_does_next = mot suivant
play_does_pause = pause ou reprise

play_accept = Accepter ce mot
play_accepted_later = Il comptera dans les prochaines parties qui ne sont ni classées ni partagées.
play_time_left = Temps restant
play_seconds_left =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }
play_your_word = Votre mot
play_clear = Vider
play_delete = Effacer
play_tap_letters =
    { $wheel ->
        [yes] Reliez ou touchez les lettres
       *[no] Touchez les lettres
    }
play_type_letters =
    { $wheel ->
        [yes] Tapez ou reliez les lettres
       *[no] Tapez les lettres
    }
play_swipe_this = Glissez pour écrire { $word }
play_every_letter = Toutes les lettres !
play_new_rank = { $rank } !
play_free_help = Une aide offerte !
play_rack = Lettres
play_hidden_letter = Lettre cachée
play_blank = vide
play_space = espace
play_clue_and_letters = Indice : { $clue }. Lettres : { $letters }
play_hint_is = Aide : { $letters }
play_waiting =
    { $count ->
        [0] Votre coup est en attente d’envoi…
       *[other] En attente d’envoi : { $words }
    }
play_too_late = Trop tard pour compter : { $words }
play_bad_link = Dans ce lien, { $name } ne peut pas valoir « { $value } ». Utilisez une valeur comme { $choices }, ou appuyez sur Démarrer pour jouer sans.
play_other_game = Ce lien est celui d’un autre jeu.
play_ready = jouez
play_letters_are = Lettres : { $letters }
play_no_rank = Échauffement
play_hints = Aides
play_next_rank = { $rank } dans { $count }
play_claimed_by = , raflé par { $name }

play_found =
    { $found ->
        [one] { $found } mot trouvé sur { $count }.
       *[other] { $found } mots trouvés sur { $count }.
    }
play_rank = Rang : { $rank }.
play_length_group =
    { $count ->
        [one] { $count } lettre · { $found }/{ $possible }
       *[other] { $count } lettres · { $found }/{ $possible }
    }
play_marks = ✓ trouvé · ** le mot d’origine
play_bonus_words = Mots bonus
play_result = Résultat
play_again = Rejouer
play_all_games = Tous les jeux
play_invite = Lancer un défi
play_your_words = Vos mots
play_high_score = Nouveau record !
play_game_over = Partie terminée
play_well_played = Bien joué
play_perfect = Un sans-faute !
play_found_all = Vous avez tout trouvé
play_time_up = Temps écoulé
play_ended = { $title }. { $line }
play_with_stars =
    { $count ->
        [one] { $count } étoile. { $line }
       *[other] { $count } étoiles. { $line }
    }
play_ended_with =
    { $count ->
        [one] { $title }. { $count } point. { $line }
       *[other] { $title }. { $count } points. { $line }
    }
play_challenge_won =
    { $count ->
        [one] Vous avez battu le score du défi : { $count } point.
       *[other] Vous avez battu le score du défi : { $count } points.
    }
play_challenge_tied =
    { $count ->
        [one] Vous avez égalé le score du défi : { $count } point.
       *[other] Vous avez égalé le score du défi : { $count } points.
    }
play_challenge_lost =
    { $count ->
        [one] Vous n’avez pas battu le score du défi : { $count } point.
       *[other] Vous n’avez pas battu le score du défi : { $count } points.
    }
play_answer =
    { $found ->
        [yes] { $word }, trouvé
       *[no] { $word }, manqué
    }
play_original_answer =
    { $found ->
        [yes] { $word }, le mot d’origine, trouvé
       *[no] { $word }, le mot d’origine, manqué
    }
play_solved =
    { $right ->
        [one] { $right } mot trouvé sur { $count }.
       *[other] { $right } mots trouvés sur { $count }.
    }
