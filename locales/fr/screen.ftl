screen_too_small = Agrandissez la fenêtre à { $width }×{ $height }, ou utilisez --plain.

key_enter = Entrée
key_escape = Échap
key_space = Espace
key_tab = Tab
key_backspace = Ret. arr.
key_backspace_short = Eff
key_control = Ctrl+{ $letter }
key_mouse = Souris

button_back = Retour
button_cancel = Annuler
button_change = Changer
button_choose = Choisir
button_clear = Vider
button_close = Fermer
button_exit = Fin
button_help = Infos
button_open = Ouvrir
button_play = Jouer
button_quit = Quitter
button_reset = Effacer
button_save = Garder
button_scroll = Défiler
button_start = Lancer
button_undo = Annuler
button_game = Jeu
button_keep_them = Les garder
button_chart = Graphe
button_days = Par jour
button_weeks = Par semaine
button_chapter = Chapitre
button_past_days = Jours passés
button_other_saved_games = Autres parties
button_next_field = Champ
button_names = Noms
button_no_names = Sans noms
button_hooks = Rallonges
button_no_hooks = Sans rallonges
button_all_words = Tous les mots
button_only_common = Courants

button_submit = OK
button_hint = Aide
button_shuffle = Mêler
button_skip = Passer
button_pause = Pause
button_resume = Reprendre
button_level = Niveau
button_reveal = Lettre
button_reveal_it = Révéler
button_choose_for_me = Au hasard
button_use_help = Oui, m’aider
button_end_it = Terminer
button_save_for_later = Plus tard
button_give_up = Abandon
button_keep_playing = Continuer
button_new_game = Rejouer
button_next_level = Suivant
button_try_again = Réessayer
button_replay = Rejouer
button_map = Carte
button_meanings = Sens
button_share = Partager
button_never_ask = Écarter
button_never_ask_it = L’écarter
button_menu = Menu

button_clue = Indice
button_letter = Lettre
button_table = Table
button_define = Sens

button_play_again = Rejouer
button_answers = Réponses
button_standings = Classement
button_end_the_race = Arrêter la course
button_leave_the_room = Quitter le salon
button_stay = Rester
button_make_room = Créer un salon
button_join_room = Rejoindre
button_this_computer = Cet ordinateur
button_change_race = Autre jeu
button_players = Joueurs
button_do_it = Confirmer

title_help = Infos
title_note = Note
title_exit = Quitter
title_reset = Effacer
title_settings = Réglages
title_statistics = Statistiques
title_corrections = Mes corrections
title_journey = Voyage
title_challenge = Défi
title_standings = Classement
title_board = Top 10
title_words = Mots
title_meanings = Définitions
title_initials = Mots restants
title_share = Partager (Maj pour sélectionner)
title_noted = C’est noté
title_never = Ne plus me demander
title_name = Record
list_has_more = { $arrows } suite

help_start_game = Lancer ce jeu tout de suite
help_choose_item = Choisir dans le menu, ou cliquer deux fois
help_change_option = Changer le niveau, le thème ou le chrono du jeu choisi
help_pack = Jouer avec un pack de mots : voir wordtwirl words add --help
help_leave = Quitter à tout moment ; la partie en cours est enregistrée
help_submit = Valider le mot
help_shuffle = Mélanger les lettres
help_pause = Mettre en pause ou reprendre
help_aids = Un indice pour 2 points ; les mots restants, gratuitement
help_take_back = Effacer une lettre ; Ctrl+U efface tout
help_meanings = Voir les sens (ou clic sur un mot) ; partager une partie finie
help_corrections = Accepter le mot refusé ; écarter une réponse pour toujours
help_exit = Terminer la partie, ou la garder pour plus tard
help_mouse = Cliquer sur une lettre pour la taper, ou sur une touche en bas
help_choose_setting = Choisir un réglage
help_change_setting = Le changer
help_other_values = Autres valeurs : wordtwirl settings set hunt.timer 200
help_other_game = Afficher un autre jeu
help_reset_game = Effacer les statistiques de ce jeu
help_chart = Tracer les mots, les parties ou les points
help_chart_weeks = Une barre par jour, ou par semaine
help_choose_level = Choisir un niveau déjà atteint, ou cliquer dessus
help_play_level = Y jouer. Seul votre record d’étoiles compte
help_chapter = Aller à un autre chapitre
help_words_learned = Afficher les mots du chapitre avec leur sens
help_choose_word = Choisir un mot
help_undo = Laisser de nouveau le dictionnaire décider

menu_continue = Reprendre { $game }
menu_journey_start = Partir en voyage
menu_journey = Voyage, niveau { $level }
menu_journey_done = Voyage terminé
menu_map = Carte du voyage
menu_daily = Jeu du jour
menu_daily_streak = Jeu du jour ({ $days } j)
menu_practice = Révision ({ $due })
menu_challenge = Relever un défi
menu_race = Course entre amis
menu_more = Solveur et plus
menu_solver = Solveur
menu_pack = Mots
menu_no_pack = intégrés

menu_game_title = { $game } : { $tagline }
menu_about_saved = { $game } : votre partie, telle que vous l’avez laissée.
menu_saved_since = Commencée le { $date } à { $time }.
menu_about_journey = { $levels } niveaux du jeu { $game }, dès trois lettres. Chaque victoire ouvre le suivant.
menu_journey_state = Niveau { $level }, { $chapter }. { $stars } jusqu’ici.
menu_about_map = Vos chapitres, étoiles et mots. Jouez tout niveau déjà atteint.
menu_about_daily = Un tirage du jeu { $game } par jour, le même pour tous.
menu_daily_unplayed = pas encore joué
menu_about_practice = Les mots manqués reviennent mélangés, moins souvent quand vous les savez.
menu_about_race = Créez un salon, ou rejoignez-en un par son code. Tout le monde a les mêmes lettres, sur téléphone ou dans un terminal.
menu_about_challenge = Jouez les tirages d’une partie finie par un proche, et battez son score.
menu_about_solver = Les mots cachés dans des lettres, et les phrases dans un nom.
menu_about_statistics = Vos records et totaux à chaque jeu, et le graphique de vos journées.
menu_about_settings = Chronos, sons, répétitions et plus encore.
menu_about_corrections = Les mots que vous avez fait accepter, ou ne voulez plus avoir à trouver.
menu_code_question = Tapez ou collez le code, ou son lien.

screen_settings_saved = Tout s’enregistre aussitôt
screen_languages = Langue
screen_language_of_screens = Écrans
screen_language_of_words = Mots
screen_all_games = Général
screen_line_mode = Mode ligne
screen_extra_pack = Pack { $name }
screen_no_packs = aucun
screen_reset_all = Effacer les statistiques
screen_reset_asked = o : confirmer
screen_reset_done = fait
value_on = oui
value_off = non
value_by_level = selon niveau
value_never = jamais
value_auto = auto
value_auto_language = auto ({ $name })
value_random = au hasard
value_seconds = { $seconds } s

screen_statistics_off = Désactivées dans les réglages
screen_reset_question = { $game } : effacer statistiques et record ?
screen_chart_title =
    { $measure ->
        [games] { $weekly ->
            [yes] Parties par semaine
           *[no] Parties par jour
        }
        [points] { $weekly ->
            [yes] Points par semaine
           *[no] Points par jour
        }
       *[words] { $weekly ->
            [yes] Mots par semaine
           *[no] Mots par jour
        }
    }
screen_chart_first =
    { $weekly ->
        [yes] il y a { $count } sem.
       *[no] il y a { $count } jours
    }
screen_chart_last =
    { $weekly ->
        [yes] ces 7 jours
       *[no] aujourd’hui
    }
screen_corrections_remark = Sauf en partie classée ou partagée
screen_no_corrections = Aucune. Tapez + après un refus, ou - en fin de partie.

screen_solver = Solveur
screen_solver_words = Mots
screen_solver_phrases = Phrases
screen_type_letters = Tapez des lettres. ? : joker, en majuscule. Ajoutez /m_r pour un motif.
screen_type_phrase = Tapez un nom ou quelques mots.
screen_solver_match = Motif
screen_include = Inclure
screen_exclude = Exclure
screen_shape = Longueurs ou motif
screen_type_include = Tapez les mots que chaque phrase doit contenir.
screen_type_exclude = Tapez les mots à écarter.
screen_type_shape = Tapez des longueurs comme 4,4 ou un motif comme t_o_ n___
screen_type_pattern = Tapez un motif : _ vaut une lettre et * plusieurs, comme dans m_is*
screen_letters_left = Lettres restantes : { $letters }
screen_all_phrases =
    { $count ->
        [one] { $count } phrase
       *[other] { $count } phrases, les meilleures d’abord
    }
screen_best_phrases =
    { $count ->
        [one] La meilleure phrase
       *[other] Les { $count } meilleures phrases
    }
screen_hurried_phrases = Recherche rapide : { $count }. Incluez un mot pour mieux chercher
screen_matches =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats, les plus courants d’abord
    }
screen_first_matches = Les { $shown } plus courants sur { $total }
screen_first_words =
    { $count ->
        [one] Les { $shown } premiers sur { $count } mot
       *[other] Les { $shown } premiers sur { $count } mots
    }

screen_level = Niveau { $level }
screen_chapter = Chapitre { $number } : { $name }
screen_words_of_chapter = { $name } : mots appris
screen_level_not_won = Gagnez ce niveau pour garder ses mots ici.
screen_best_stars = Record { $stars }
screen_lesson_spell = Ces lettres forment { $word }. Tapez-le, ou cliquez dessus dans cet ordre.
screen_lesson_submit = Maintenant, appuyez sur Entrée.
screen_lesson_again = Il est dans la grille ! Ces lettres font un autre mot. Remplissez tout pour gagner.

screen_daily = Jeu du { $date }
screen_practice = Révision
screen_progress =
    { $found ->
        [one] { $found } mot sur { $possible }
       *[other] { $found } mots sur { $possible }
    }
screen_round = mot { $round }
screen_round_of = mot { $round } sur { $rounds }
screen_score = Score { $score }
screen_to_beat = À battre { $score }
screen_high_score = Record { $score }
screen_place = Place { $place }

screen_paused = P A U S E
screen_right = Exact
screen_wrong = Raté
screen_longest_word = Le mot le plus long !
screen_new_rank = Nouveau rang : { $rank } !
screen_accept = Accepter { $word }
screen_answers = Ces lettres forment : { $words }
screen_hints_left =
    { $count ->
        [one] encore { $count } aide
       *[other] encore { $count } aides
    }
screen_clue = Indice : { $clue }
screen_length = Taille

screen_current = Partie
screen_cumulative = Au total
screen_cumulative_off = Désactivé (voir Réglages)
screen_rank = Rang
screen_no_rank = aucun
screen_next = Puis
screen_next_rank = { $rank } dans { $count }
screen_bonus_words = Mots bonus
screen_letters =
    { $length ->
        [one] { $length } lettre
       *[other] { $length } lettres
    }

screen_stars = Étoiles
screen_free_helps = Aides offertes
screen_next_help = Prochaine
screen_bonus_words_to_go =
    { $count ->
        [one] { $count } mot bonus
       *[other] { $count } mots bonus
    }
screen_choose_cell = Quelle lettre révéler ?
screen_clue_given = Indice du { $entry }, marqué ?
screen_clue_label = { $entry } :
screen_help_costs_stars = Pas d’aide offerte : celle-ci peut coûter une étoile.
screen_stars_rule = Une ou deux laissent ★★☆ ; au-delà, il reste ★☆☆.
screen_help_costs_points =
    { $points ->
        [one] Pas d’aide offerte : celle-ci coûte { $points } point.
       *[other] Pas d’aide offerte : celle-ci coûte { $points } points.
    }
screen_legend_missed = ✗ manqué, ✓ trouvé
screen_legend_missed_taken = ✗ raté, ✓ trouvé, × pris

screen_give_up_question = Terminer la partie et voir les réponses ?
screen_exit_question = Terminer et voir les réponses, ou jouer plus tard ?
screen_exit_kept_question = Garder la partie pour plus tard, ou abandonner ?
screen_never_question = Quel mot vous a paru injuste ?
screen_never_footnote = Il comptera encore comme mot bonus.
screen_name_question = Vous êtes numéro { $rank } du classement. Votre nom ?
screen_name_countdown = Inscription sous { $name } dans { $seconds } s

screen_won = GAGNÉ
screen_perfect = PARFAIT
screen_well_played = BIEN JOUÉ
screen_finished = TERMINÉ
screen_time_up = TEMPS ÉCOULÉ
screen_game_over = FIN DE PARTIE
screen_final_score = Score final { $score }
screen_final_rank = Rang : { $rank }
screen_solved =
    { $solved ->
        [one] { $solved } trouvé sur { $rounds }
       *[other] { $solved } trouvés sur { $rounds }
    }
screen_original = Le mot d’origine était { $word }
screen_best_missed = Meilleurs manqués : { $words }
screen_last_answers = Le dernier tirage donne : { $words }
screen_length_progress =
    { $length ->
        [one] { $length } lettre : { $found } sur { $possible }
       *[other] { $length } lettres : { $found } sur { $possible }
    }
screen_answers_title = Réponses ({ $legend })
screen_legend = ✓ trouvé, ** origine
screen_legend_taken = ✓ trouvé, × pris, ** origine

screen_room = Salon { $code }
screen_members = Ici : { $count }
screen_you_stand_in = Sans l’hôte, à vous de lancer et d’arrêter les courses.
screen_time_left = reste { $clock }
screen_others_racing = En attente des autres
screen_winner = { $name } a gagné
screen_tie = Égalité
screen_leave_question = Le salon continue sans vous.
screen_waiting = En attente d’envoi : { $words }
screen_offline = Connexion perdue. Nouvel essai…
screen_answer_seat = Échap, puis p.
screen_entrance_name = Votre nom
screen_entrance_room = Code ou lien
screen_entrance_server = Serveur
screen_entrance_name_advice = Les autres voient ce nom. Le même nom vous rend votre place.
screen_entrance_room_advice = Tapez les six lettres du salon, ou collez son lien.
screen_entrance_join_advice = Tapez l’adresse qui commence le lien du salon, comme 192.168.1.5:8080.
screen_entrance_make_advice = Laissez vide, et cet ordinateur sert le jeu à votre réseau jusqu’à ce que vous quittiez. Ou tapez l’adresse d’un serveur, comme 192.168.1.5:8080.
