line_welcome = Bienvenue dans Wordtwirl.
line_goodbye = Au revoir.
line_menu_continue = c. Reprendre votre partie enregistrée : { $game }.
line_menu_game = { $number }. { $game } : { $tagline }.
line_menu_game_terse = { $number }. { $game }.
line_menu_journey_start = j. Commencer le voyage, au niveau 1.
line_menu_journey = j. Continuer le voyage : niveau { $level }, { $chapter }. l pour sa carte.
line_menu_journey_done = l. La carte de votre voyage terminé.
line_menu_daily =
    { $days ->
        [one] d. Le jeu du jour, ou d et une date. Série : { $days } jour.
       *[other] d. Le jeu du jour, ou d et une date. Série : { $days } jours.
    }
line_menu_practice =
    { $due ->
        [one] p. Révision : { $due } mot à revoir.
       *[other] p. Révision : { $due } mots à revoir.
    }
line_menu_challenge = e et un code. Relever un défi.
line_menu_race = f. Course entre amis.
line_menu_solver = a. Le solveur d’anagrammes.
line_menu_records = l. La carte du voyage. t. Statistiques. m. Mes corrections.
line_menu_packs = w. Jouer avec un pack de mots : { $packs }.
line_menu_question = Tapez un numéro pour jouer, o pour le solveur et plus, s pour les réglages, ou q pour quitter.
line_menu_again = Entrée relance { $game }.
line_menu_unknown = Ce n’est pas dans le menu. Tapez l’un de ses numéros ou l’une de ses lettres, ou h pour le réentendre.
line_choose = { $label } : { $choices } ? Entrée choisit { $usual }.
line_choose_again = Ce choix n’existe pas. Tapez { $choices }.
line_choose_usual = Entrée choisit { $usual }.
line_way_back = Tapez /back pour revenir.
line_label_words = Mots
line_label_seconds = Secondes
line_built_in_words = les mots intégrés

line_no_totals = { $game } : pas encore de partie.
line_totals = { $game }. { $facts }
line_fact = { $label } : { $value }.
line_settings_question = Tapez un réglage et sa valeur, comme hunt.timer 240, ou Entrée pour revenir.
line_settings_screens = Pour la langue des écrans, tapez locale, puis auto, { $choices }.
line_settings_words = Pour la langue des mots, tapez language, puis { $choices }.
line_language = { $code } pour { $name }
line_setting_changed = { $name } vaut maintenant { $value }.
line_corrections_question = Tapez un mot pour annuler sa correction, /never MOT, /accept MOT, ou Entrée pour revenir.

line_game = { $game } : { $tagline }.
line_how_to_play = Tapez un mot, ou { $commands } ou /help.
line_daily = Le jeu du { $date }. /quit le garde pour plus tard ; /solve abandonne.
line_score_to_beat = Score à battre : { $score }.
line_practice = Révision : des mots que vous avez manqués.
line_practice_help = Tapez le mot, ou /hint, /skip pour voir la réponse, ou /quit.
line_help_moves = Coups : { $commands }.
line_help_free = Gratuit à tout moment : /letters, /found, /time, /define MOT, /help.
line_help_back = /back garde la partie pour plus tard.
line_game_kept = La partie est gardée pour plus tard. Dans le menu, c la reprend.
line_help_letters = /score donne le score. /letters sorted et /letters phonetic épellent les lettres autrement.
line_help_found = /found 5 donne vos mots de cinq lettres.
line_help_slots = /slots donne l’emplacement de chaque mot, dans l’ordre alphabétique.
line_help_grid = /grid donne les entrées restantes, /grid all toutes les entrées, et /grid 3 down le seul 3 vertical (across pour horizontal). /reveal 3 down montre sa première lettre cachée, et /reveal 3 down 2 sa deuxième lettre.
line_help_corrections = /accept accepte le mot qui vient d’être refusé. /never MOT empêche qu’un mot soit demandé.

line_level = Niveau { $level }, { $chapter }.
line_lesson_words = Chaque entrée ci-dessous est un mot que forment les lettres. L’un d’eux est { $word } : tapez-le, puis Entrée. Trouvez-les tous pour gagner.
line_lesson_commands = Si vous bloquez, /reveal montre une lettre. /grid répète les entrées, /help en dit plus, et /quit garde le niveau pour plus tard.
line_level_leaving = /quit garde le niveau pour plus tard ; /solve abandonne.
line_level_kept = Le niveau est gardé pour plus tard.
line_next_level = Appuyez sur Entrée pour le niveau { $level }.
line_try_again = Appuyez sur Entrée pour réessayer.
line_after_level = Tapez r pour rejouer, l pour la carte, /define MOT, ou q pour arrêter.
line_level_is_over = Ce niveau est terminé.
line_map_help = Tapez l et le numéro d’un chapitre pour ses niveaux et ses mots, ou j et le numéro d’un niveau pour y jouer.
line_journey_number = Il faut un numéro, comme j 12 pour un niveau, ou l 2 pour un chapitre.
line_chapter_locked = Le chapitre { $number } n’est pas encore ouvert. Tapez j pour vous en approcher.
line_level_not_won = Niveau { $level } : pas encore gagné.
line_level_won = Niveau { $level }, { $stars } : { $words }.

line_no_such_command = Cette commande n’existe pas. Tapez /help pour la liste.
line_which_word = Quel mot ? Tapez /{ $command } MOT.
line_strict_accepts_none = Une partie stricte n’accepte aucun autre mot.
line_no_meanings = Les mots de cette langue n’ont pas de définition ici.
line_which_letters = Tapez /letters, suivi de sorted, phonetic, both ou plain.
line_which_length = Tapez /found, ou /found et un nombre de lettres, comme /found 5.
line_no_list_of_finds = Ce jeu liste ses mots à la fin.
line_found_of_length =
    { $length ->
        [one] Trouvés, { $length } lettre : { $words }.
       *[other] Trouvés, { $length } lettres : { $words }.
    }
line_none_of_length =
    { $length ->
        [one] Aucun mot de { $length } lettre trouvé.
       *[other] Aucun mot de { $length } lettres trouvé.
    }
line_progress =
    { $found ->
        [one] { $found } mot sur { $possible }.
       *[other] { $found } mots sur { $possible }.
    }
line_no_slots = Ce jeu n’a pas d’emplacements.
line_slots = Dans l’ordre alphabétique : { $slots }.
line_empty_slot =
    { $length ->
        [one] vide de { $length } lettre
       *[other] vide de { $length } lettres
    }
line_no_initials = Il n’y a pas de tableau pour l’instant.
line_initial = { $letter } : { $counts }.
line_initial_count =
    { $length ->
        [one] { $count } de { $length } lettre
       *[other] { $count } de { $length } lettres
    }
line_quit_question = Quitter et voir les réponses ? Tapez o pour quitter, ou Entrée pour continuer.
line_look_back = Appuyez sur Entrée pour continuer, ou tapez /define MOT ou /never MOT.

line_round = Mot { $round }.
line_round_of = Mot { $round } sur { $rounds }.
line_round_over = Cette manche est terminée.
line_use_all_letters =
    { $count ->
        [one] Utilisez { $count } lettre.
       *[other] Utilisez les { $count } lettres.
    }
line_prompt = Indice : { $prompt }
line_shape = S’écrit ainsi : { $parts }.
line_shape_letters =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
line_shape_space = espace
line_shape_hyphen = trait d’union
line_shape_apostrophe = apostrophe
line_shape_mark = « { $mark } »
line_letters = Lettres : { $letters }
line_letters_and_hint = Lettres : { $letters }. Aide : { $hint }
line_letters_and_left = { $letters }. { $left }
line_letters_hidden = Les lettres sont cachées pendant la pause.
line_resume = Appuyez sur Entrée pour reprendre.
line_next = Appuyez sur Entrée pour le mot suivant, ou tapez /define ou /quit.
line_next_or_level = Appuyez sur Entrée pour le mot suivant, ou tapez /define, /next NIVEAU ou /quit.
line_score = Score : { $score }.
line_clue = Indice : { $clue }.
line_longest_word = Le mot le plus long !
line_new_rank = Nouveau rang : { $rank } !
line_next_rank = Encore { $count } pour le rang { $rank }.

line_phonetic =
    { $letter ->
        [A] Alfa
        [B] Bravo
        [C] Charlie
        [D] Delta
        [E] Écho
        [F] Foxtrot
        [G] Golf
        [H] Hôtel
        [I] India
        [J] Juliette
        [K] Kilo
        [L] Lima
        [M] Mike
        [N] Novembre
        [O] Oscar
        [P] Papa
        [Q] Québec
        [R] Roméo
        [S] Sierra
        [T] Tango
        [U] Uniforme
        [V] Victor
        [W] Whisky
        [X] Xylophone
        [Y] Yankee
        [Z] Zoulou
       *[other] { $letter }
    }

line_entry =
    { $length ->
        [one] { $entry }, { $length } lettre.
       *[other] { $entry }, { $length } lettres.
    }
line_entry_with_letters =
    { $length ->
        [one] { $entry }, { $length } lettre : { $pattern }.
       *[other] { $entry }, { $length } lettres : { $pattern }.
    }
line_blanks =
    { $count ->
        [one] vide
       *[other] { $count } vides
    }
line_entry_filled = Le { $entry } est rempli.
line_stars_at_stake =
    { $stars ->
        [one] { $stars } étoile en jeu.
       *[other] { $stars } étoiles en jeu.
    }
line_stars =
    { $stars ->
        [one] { $stars } étoile sur 3.
       *[other] { $stars } étoiles sur 3.
    }
line_free_helps =
    { $count ->
        [one] { $count } aide offerte.
       *[other] { $count } aides offertes.
    }
line_next_free_help =
    { $count ->
        [one] Encore { $count } mot bonus pour une aide offerte.
       *[other] Encore { $count } mots bonus pour une aide offerte.
    }
line_no_grid = Ce jeu n’a pas de grille.
line_which_entry = Désignez une entrée par son numéro et sa direction, comme 3 down pour le 3 vertical.
line_which_direction = Lequel ? Tapez { $number } across pour l’horizontal, ou { $number } down pour le vertical.
line_no_such_entry = La grille n’a pas cette entrée. Tapez /grid pour celles qui restent.
line_entry_is_full = Le { $entry } est déjà rempli. Tapez /grid pour les entrées qui restent.
line_no_such_letter = Les lettres du { $entry } vont de 1 à { $length }. Choisissez l’une d’elles.

line_no_clock = Ce jeu n’a pas de chrono.
line_seconds_left =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }
line_minutes_left =
    { $count ->
        [one] Il reste { $count } minute.
       *[other] Il reste { $count } minutes.
    }
line_time_left = Il reste { $minutes } et { $seconds }.

line_no_words_left = Il ne reste aucun mot.
line_words_left =
    { $count ->
        [one] Il reste { $count } mot.
       *[other] Il reste { $count } mots.
    }
line_lengths_left = Il reste { $groups }.
line_length_group =
    { $count ->
        [one] { $count } mot de { $length } lettres
       *[other] { $count } mots de { $length } lettres
    }
line_length =
    { $length ->
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
       *[other] { $length }
    }

line_found = Trouvés : { $words }.
line_bonus_words = Mots bonus : { $words }.
line_answers = Ces lettres forment : { $words }.
line_solved = Trouvés : { $words }.
line_not_solved = Non trouvés : { $words }.
line_best_missed = Meilleurs mots manqués : { $words }.
line_missed =
    { $length ->
        [one] Manqués, { $length } lettre : { $words }.
       *[other] Manqués, { $length } lettres : { $words }.
    }

line_end_of_rounds = Partie terminée. Vous en avez trouvé { $solved } sur { $rounds }.
line_perfect_rounds = Parfait ! Vous en avez trouvé { $solved } sur { $rounds }.
line_well_played_rounds = Bien joué ! Vous en avez trouvé { $solved } sur { $rounds }.
line_end_of_rack =
    { $found ->
        [one] Vous avez trouvé { $found } mot sur { $possible }.
       *[other] Vous avez trouvé { $found } mots sur { $possible }.
    }
line_well_played = Bien joué !
line_end_of_claims =
    { $found ->
        [one] Vous avez raflé { $found } mot sur { $possible }.
       *[other] Vous avez raflé { $found } mots sur { $possible }.
    }
line_won = Gagné : vous avez trouvé tous les mots !
line_rank = Rang : { $rank }.
line_original = Le mot d’origine était : { $word }.
line_final_score = Score final : { $score }.
line_high_score = Votre record : { $score }.
line_share_daily =
    { $days ->
        [one] Série : { $days } jour. À partager :
       *[other] Série : { $days } jours. À partager :
    }
line_made_the_board = Vous entrez dans le top 10. Appuyez sur Entrée.
line_name_question = Vous êtes numéro { $rank } du classement ! Tapez votre nom, ou Entrée pour { $name }.
line_standing = { $rank }. { $name } : { $score }.
line_blocked_word = (un mot bloqué)

line_room_entered = Vous êtes dans le salon { $code }.
line_room_commands = Dans un salon : /standings, /players, /link, /help, /leave.
line_room_host_commands = En tant qu’hôte : /start, /end, /game pour changer de jeu, et /seats pour retirer quelqu’un.
line_room_code = Le code est { $code }.
line_room_answer_seat = Tapez /seats pour répondre.
line_room_help = Coups : { $commands }. Gratuit : /letters, /found, /time.
line_room_no_corrections = Dans une course, tout le monde joue avec les mêmes mots.
line_room_members = Dans le salon : { $names }.
line_room_joined = { $name } est là.
line_room_claimed = { $name } a raflé { $word }.
line_room_freed = Une personne a été exclue. De nouveau libres : { $words }.
line_room_stand_in = L’hôte n’est pas là : vous disposez de /start et de /end.
line_room_offline = La connexion a été perdue. Nouvel essai.
line_room_online = Connexion rétablie.
line_room_state = { $title }. { $next }
line_room_start = Tapez /start quand tout le monde est là.
line_race_is_on = La course est lancée.
line_race_starts =
    { $seconds ->
        [one] La course { $race } commence dans { $seconds } seconde.
       *[other] La course { $race } commence dans { $seconds } secondes.
    }
line_race_done =
    { $score ->
        [one] Vous avez fini, avec { $score } point. En attente des autres.
       *[other] Vous avez fini, avec { $score } points. En attente des autres.
    }
line_race_over = La course est terminée.
line_no_race_yet = Il n’y a pas encore eu de course.
line_entrance_question = Tapez n pour créer un salon, le code ou le lien d’un salon pour le rejoindre, ou /back.
line_entrance_again = Entrée rejoint { $room }.
line_entrance_address = Tapez l’adresse du serveur, comme 192.168.1.5:8080.
line_entrance_enter_serves = Ou appuyez sur Entrée, et cet ordinateur sert le jeu à votre réseau jusqu’à ce que vous quittiez.
line_entrance_here_serves = Ou tapez here, et cet ordinateur sert le jeu à votre réseau jusqu’à ce que vous quittiez.
line_entrance_enter_is_here = Entrée sert pour un salon que cet ordinateur hébergeait.
line_solver_opening = Le solveur a trois recherches : /words, /phrases et /match. /help en dit plus, et /back le quitte.
line_solver_words = Tapez des lettres, avec un point d’interrogation pour un joker.
line_solver_phrases = Tapez un nom ou quelques mots. Ensuite, +MOT impose un mot, -MOT en écarte un, et 5,4 fixe les longueurs.
line_solver_match = Tapez un motif : un tiret bas vaut une lettre, et une étoile un nombre quelconque.
line_solver_help = /common s’en tient aux mots courants, /names ajoute les noms propres, et /hooks donne les points et les rallonges de chaque mot. Retapez-en un pour l’annuler. /define MOT donne une définition. Après les lettres, une barre oblique et un motif gardent les mots qui y répondent.
line_solver_more = Encore { $count }. Appuyez sur Entrée pour continuer.
line_solver_blanks = { $word } (joker pour { $letters })
