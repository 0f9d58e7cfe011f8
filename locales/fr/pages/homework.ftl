homework_motif = salut
homework_who = À qui le tour ?
homework_scan_or_type = Scanne ta carte, ou tape son code.
homework_code = Ton code
homework_go = Entrer
homework_for_teachers = Pour les enseignants
homework_wrong_code = Ce code ne marche pas. Vérifie chaque lettre, ou demande de l’aide à ton professeur.
homework_wrong_length = Un code a { $letters } lettres, et tu en as tapé { $count }. Regarde encore ta carte.
homework_wrong_card = Cette carte ne marche plus. Demandes-en une nouvelle à ton professeur.
homework_code_ended = Ton code ne marche plus ici. Essaie encore avec ta carte, ou demandes-en une nouvelle à ton professeur.
homework_needs_cookies = Les devoirs ont besoin des cookies, et ce navigateur les bloque. Demande à un adulte de les autoriser.

homework_moment = Un instant…
homework_needs_connection = Il faut une connexion pour les devoirs
homework_carries_on = Ça reprendra tout seul quand la connexion reviendra. Sinon, demande à un adulte de vérifier le Wi-Fi.
homework_door_offline = Il faut une connexion pour les devoirs, et il n’y en a pas pour l’instant.
homework_waiting = Il faut une connexion pour les devoirs. On attend qu’elle revienne…

homework_next_pupil = Changer d’élève
homework_handed_on = C’est le tour de quelqu’un d’autre sur cet appareil.
homework_unsent_question = Ta dernière réponse n’est pas encore partie
homework_unsent_warning = Il lui faut une connexion. Si tu pars maintenant, ce mot reviendra peut-être la prochaine fois. Le reste de ton travail est bien gardé.
homework_unsent_wait = Attendre
homework_unsent_leave = Partir

homework_hello = Bonjour, { $name }
homework_to_do = À faire
homework_done = Fini
homework_none = Pas encore de devoirs. Reviens un autre jour !
homework_all_done = Tous tes devoirs sont faits. Hourra !
homework_taken_away = Ton professeur a retiré ce devoir : tu n’as plus à le faire.
homework_untitled = Mots pour le { $date }
homework_due =
    { $overdue ->
        [yes] C’était pour le { $date }, mais tu peux encore le faire.
       *[no] Pour le { $date }
    }
homework_words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
homework_reached =
    { $reached ->
        [one] { $reached } mot fait sur { $count }
       *[other] { $reached } mots faits sur { $count }
    }
homework_only_returns = Tu y es presque ! Réessaie les mots manqués.
homework_open =
    { $status ->
       *[not_started] Commencer
        [started] Continuer
        [done] Voir mes mots
    }

homework_back = Mes devoirs
homework_pupil = Élève
homework_another_go = À revoir
homework_tries_left = Essais
homework_letter = Une lettre
homework_check = Vérifier
homework_does_check = vérifier, ou mot suivant
homework_spell_first = Écris d’abord le mot.
homework_letters_left = Il reste des cases vides. Remplis-les, ou appuie encore sur Vérifier.
homework_you_tried = Tu as essayé : { $word }
homework_hear = Écouter
homework_counts_as_help = compte comme une aide
homework_heard = Tu as écouté le mot. Ça compte comme une aide.
homework_voice_failed = Cet appareil n’a pas pu dire le mot.
homework_show = Réponse
homework_show_question = Veux-tu voir le mot ?
homework_show_warning =
    { $is_return ->
        [yes] C’est ta dernière chance pour ce mot.
       *[no] Il comptera comme manqué, et reviendra à la fin pour un autre essai.
    }
homework_show_agree = Voir le mot
homework_keep_trying = Chercher encore
homework_praise = Bravo !
homework_look = Regarde bien comment il s’écrit.
homework_moved_on = Tu as continué ailleurs. Voici où tu en es.
homework_finish = Terminer

homework_done_motif = fini
homework_well_done = Bravo, { $name } !
homework_perfect =
    { $count ->
        [one] Tu as écrit ton mot sans faute du premier coup.
       *[other] Tu as écrit les { $count } mots sans faute du premier coup.
    }
homework_spelled =
    { $right ->
        [one] Tu as bien écrit { $right } mot sur { $count }.
       *[other] Tu as bien écrit { $right } mots sur { $count }.
    }
homework_worked_through =
    { $count ->
        [one] Ce mot était difficile, et tu as tenu bon.
       *[other] Ces { $count } mots étaient difficiles, et tu as tenu bon.
    }
homework_handed_in = Ton professeur a reçu ton travail.
homework_to_practise = Mots à revoir
homework_got = Mots réussis
