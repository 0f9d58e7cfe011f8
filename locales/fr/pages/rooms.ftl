rooms_socket_refused = Le salon a trop de connexions, ou ce réseau bloque les WebSockets.

rooms_make = Créer un salon
rooms_host = Organiser une course
rooms_about = De 2 à 50 joueurs reçoivent les mêmes lettres en même temps.
rooms_only_watch = Seulement regarder, comme sur un projecteur
rooms_join_heading = Rejoindre une course
rooms_code = Code du salon
rooms_find = Chercher
rooms_named = Salon { $code }
rooms_players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
rooms_racing_now = Course en cours
rooms_join = Rejoindre
rooms_just_watch = Regarder
rooms_closed = Ce salon est fermé
rooms_removed = L’hôte a retiré votre place
rooms_removed_why = Si c’est une erreur, demandez-lui de vous réadmettre, et restez sur cette page.
rooms_another = Autre course
rooms_invitation = Invitation
rooms_qr = Le lien en code QR
rooms_join_at = Rendez-vous sur { $address }
rooms_in_terminal = Dans un terminal : { $command }
rooms_code_is = Code du salon : { $letters }

rooms_waiting = L’hôte va donner le départ.
rooms_waiting_for = { $host } va donner le départ.
rooms_you_stand_in = L’hôte n’est pas là : à vous de lancer et d’arrêter les courses.
rooms_next_race = Prochaine course
rooms_claim = Rafle
rooms_hosts_words = Les mots de l’hôte
rooms_claim_tip = Un mot ne rapporte qu’au plus rapide.
rooms_game = Jeu
rooms_claim_option = Rafle : le mot va au plus rapide
rooms_built_in = Utiliser les mots intégrés
rooms_list_in_use = Vos propres mots : utilisés
rooms_list_check = Vérifiez d’abord la liste. Si elle est correcte, appuyez de nouveau sur le bouton.

rooms_join_in = Participer
rooms_leave = Quitter
rooms_leave_question = Quitter ce salon ?
rooms_leave_confirm = Quitter le salon
rooms_remove = Exclure
rooms_is_you = vous
rooms_is_host = hôte
rooms_stands_in = remplace l’hôte
rooms_is_watching = regarde
rooms_is_away = hors ligne
rooms_remove_question =
    { $claims ->
        [yes] Exclure { $name } et libérer ses mots ?
       *[no] Exclure { $name } ?
    }
rooms_remove_named = Exclure { $name }
rooms_removed_count = Exclusions : { $count }
rooms_readmit = Réadmettre
rooms_readmit_named = Réadmettre { $name }
rooms_joined = { $name } a rejoint le salon.

rooms_seat_is_away = { $name } est hors ligne. Est-ce vous, sur un autre appareil ?
rooms_seat_ask = Redemander ma place
rooms_seat_asked = L’hôte doit vous rendre la place. Dites-lui que votre numéro est le { $number }.
rooms_seat_not_given = La place ne vous a pas été donnée.
rooms_seat_requests = Demandes de place
rooms_seat_request = Le numéro { $number } demande, depuis un autre appareil, la place occupée par { $name }.
rooms_seat_wanted =
    { $in_dialog ->
        [yes] Quelqu’un demande la place occupée par { $name }. Répondez dans Salon.
       *[no] Quelqu’un demande la place occupée par { $name }.
    }
rooms_seat_give = Donner la place
rooms_seat_refuse = Refuser

rooms_freed =
    { $count ->
        [one] Une personne a été exclue : { $count } mot est de nouveau libre.
       *[other] Une personne a été exclue : { $count } mots sont de nouveau libres.
    }
rooms_claimed = { $name } a raflé { $word }.
rooms_about_to_start = La course va commencer.
rooms_yours = À vous
rooms_left = Restants
rooms_give_up_question = Abandonner cette course ?
rooms_give_up_confirm = Abandonner
rooms_you_are_done = Vous avez fini. Les autres sont encore en course.
rooms_claims = Derniers mots raflés
rooms_no_claims = Aucun mot raflé pour l’instant.
rooms_late_code = Code { $code }
rooms_room = Salon
rooms_end = Arrêter la course
rooms_end_question = L’arrêter pour tout le monde ?
rooms_end_confirm = Arrêter
rooms_standings = Classement
rooms_done = a fini

rooms_no_finds = Personne n’a trouvé de mot
rooms_you_win = Vous gagnez
rooms_place =
    { $count ->
        [one] Vous prenez la { $place } place sur { $players }, avec { $count } point.
       *[other] Vous prenez la { $place } place sur { $players }, avec { $count } points.
    }
rooms_many_tie =
    { $count ->
        [one] { $count } joueur à égalité en tête
       *[other] { $count } joueurs à égalité en tête
    }
rooms_wins = { $name } gagne
rooms_two_tie = { $first } et { $second } sont à égalité
rooms_ordinal =
    { $form ->
        [ordinal_one] { $rank }re
        [ordinal_two] { $rank }e
        [ordinal_few] { $rank }e
       *[ordinal_other] { $rank }e
    }
rooms_answers = Les réponses
rooms_choose_word = Choisissez un mot pour voir son sens.
rooms_rivals = Aux autres
rooms_unclaimed = À personne
rooms_report = Qui a manqué quoi
rooms_report_of = Bilan
rooms_report_race = Course { $race }
rooms_report_save = Enregistrer en CSV
