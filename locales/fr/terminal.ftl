report_note = note : { $text }
report_error = erreur : { $text }

system_fault =
    { $kind ->
        [NotFound] introuvable
        [PermissionDenied] accès refusé
        [IsADirectory] c’est un dossier
        [NotADirectory] une partie du chemin n’est pas un dossier
        [StorageFull] le disque est plein
        [ReadOnlyFilesystem] le disque est en lecture seule
       *[other] { $said }
    }

words_language = Mots : { $name }

input_not_utf8 = Cette ligne n’est pas du texte UTF-8. Passez votre terminal ou votre fichier en UTF-8 et réessayez.
input_too_long = Cette ligne dépasse la limite de 16 Kio. Envoyez-en une plus courte.
script_not_a_move = Cette ligne n’est pas un coup : { $cause }. Envoyez-en un comme { $example }.
script_time_went_back = Le temps ne peut pas revenir à { $at }. Utilisez un "at" d’au moins { $now }.

amount_words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
amount_minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
amount_seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
amount_hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }
amount_games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
amount_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
amount_stars =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
amount_words_learned =
    { $count ->
        [one] { $count } mot appris
       *[other] { $count } mots appris
    }
amount_of = { $part } sur { $whole }

level_name =
    { $level ->
        [beginner] facile
        [intermediate] moyen
        [advanced] difficile
       *[other] { $level }
    }
category_name =
    { $category ->
        [random] au hasard
        [animals] animaux
        [countries] pays
        [programming] informatique
        [space] espace
        [food] cuisine
        [sports] sports
        [music] musique
        [nature] nature
        [geography] géographie
        [science] sciences
       *[other] { $category }
    }
marked_never = jamais demandé
marked_accepted = accepté

length_heading =
    { $length ->
        [one] { $length } lettre ({ $count })
       *[other] { $length } lettres ({ $count })
    }
clue_with_length =
    { $length ->
        [one] { $meaning } ({ $length } lettre)
       *[other] { $meaning } ({ $length } lettres)
    }
entry_name =
    { $direction ->
        [down] { $number } vertical
       *[across] { $number } horizontal
    }

totals_games = Parties
totals_won = Tout trouvé
totals_high_score = Record
totals_score = Score total
totals_words = Mots trouvés
totals_bonus_words = Mots bonus
totals_streak = Meilleure série
totals_longest_word = Plus long mot
totals_time = Temps de jeu
totals_time_value = { $minutes } min { $seconds } s
totals_no_value = aucun

activity_nothing = aucune partie
activity_week =
    { $ago ->
        [0] Ces 7 derniers jours : { $sums }.
        [1] La semaine d’avant : { $sums }.
       *[other] { $ago } semaines avant : { $sums }.
    }

next_daily_in = Prochain jeu du jour dans { $time }.
next_daily_in_both = Prochain jeu du jour dans { $hours } et { $minutes }.

journey_overview =
    { $won ->
        [one] Le voyage : { $won } niveau gagné sur { $levels }, { $rewards }.
       *[other] Le voyage : { $won } niveaux gagnés sur { $levels }, { $rewards }.
    }
journey_chapter_line =
    { $won ->
        [one] Chapitre { $number }, { $name }, niveaux { $first } à { $last } : { $won } gagné, { $stars }/{ $most } étoiles.
       *[other] Chapitre { $number }, { $name }, niveaux { $first } à { $last } : { $won } gagnés, { $stars }/{ $most } étoiles.
    }
journey_chapter_complete = { $name } : chapitre terminé !
journey_is_complete = Tout le voyage est terminé !
journey_new_best = Votre record à ce niveau !

to_beat_beaten = Vous avez battu son score de { $score } !
to_beat_matched = Vous avez égalé son score de { $score }.
to_beat_stands = Son score de { $score } tient toujours.
invitation_heading = Défiez quelqu’un sur ces tirages :
invitation_link = Ou dans un navigateur : { $link }

race_title_claim = Rafle
race_title_own_list = mots de l’hôte
race_title_strict = strict
race_title_no_clock = sans chrono

member_with_marks = { $name } ({ $marks })
member_hosts = hôte
member_stands_in = remplace l’hôte
member_watches = regarde
member_is_away = hors ligne
waiting_for_host = L’hôte va donner le départ.
host_game = Jeu
host_clock = Chrono
host_claim = Seul le premier marque
host_seat_asked = Le numéro { $number } demande la place « { $name } ».
host_give_seat = Donner la place « { $name } » au numéro { $number }
host_refuse_seat = Refuser le numéro { $number }
host_remove = Retirer { $name }
host_readmit = Réadmettre { $name }

client_bad_link = Ce n’est pas le lien d’un salon. Utilisez un lien comme http://192.168.1.5:8080/rooms/BCDFGH.
client_bad_address = Ce n’est pas l’adresse d’un serveur. Utilisez-en une comme 192.168.1.5:8080.
client_needs_address = Un code demande aussi l’adresse de son serveur. C’est le début du lien du salon : demandez-le à l’hôte.
client_cannot_serve = Cette copie a été compilée sans le serveur. Lancez `wordtwirl serve --lan` sur un autre ordinateur, et tapez l’adresse affichée.
client_connecting = Connexion en cours.
client_invitation = Les autres ouvrent ce lien dans un navigateur ou un terminal : { $link }
client_invitation_loopback = Seul cet ordinateur peut ouvrir { $link }. Pour les autres, relancez son serveur avec `wordtwirl serve --lan`.
client_invitation_offline = Seul cet ordinateur peut ouvrir { $link }. Pour les autres, connectez-le à leur réseau et relancez Wordtwirl.
client_served_here = Cet ordinateur héberge le salon tant que Wordtwirl est ouvert.
client_unreachable = Impossible de joindre { $url } : { $cause }. Vérifiez l’adresse et votre réseau.
client_unanswered = { $url } ne répond pas. Réessayez.
client_server_gone = Le serveur n’est plus là : { $cause }. Rejoignez le salon à son retour.
client_server_newer = Ce serveur parle un protocole plus récent. Mettez à jour, ou utilisez un navigateur.
client_too_late = Trop tard pour compter : { $words }
client_removed = L’hôte a retiré votre place dans ce salon. En cas de réadmission, revenez sous le même nom.
client_seat_lost = Votre place a été libérée, ou est passée sur un autre appareil. Rejoignez de nouveau le salon pour jouer ici.
client_seat_question = { $name } est dans ce salon, mais hors ligne. Est-ce vous, sur un autre appareil ? (o/n)
client_seat_asked = L’hôte doit vous rendre la place. Dites-lui que votre numéro est le { $number }.
client_seat_not_given = La place ne vous a pas été donnée. Choisissez un autre nom.
client_bad_status = il répond avec le statut { $status }
client_no_answer = il ne répond pas
client_unknown_host = aucun ordinateur de ce nom n’a été trouvé
client_not_listening = aucun serveur n’y tourne
client_hung_up = il a fermé la connexion
client_not_a_server = ce qui y répond n’est pas un serveur Wordtwirl
client_no_https = il ne parle pas HTTPS, le lien doit donc peut-être commencer par http://
client_https_failed = aucune connexion sécurisée n’a pu être établie avec lui
client_no_authorities = aucune autorité de certification n’est installée sur cet ordinateur
client_untrusted = Impossible de se fier à { $url } : { $cause }. Demandez à son hôte le bon lien, ou de réparer le certificat.
client_certificate_expired = son certificat a expiré, à moins que la date de cet ordinateur soit fausse
client_certificate_early = son certificat n’est pas encore valide, à moins que la date de cet ordinateur soit fausse
client_certificate_misnamed = son certificat est pour un autre nom
client_certificate_untrusted = aucune autorité reconnue par cet ordinateur n’a signé son certificat

strict_rule_aim = Écrivez le mot exact, avec ses accents. Un autre vrai mot ne coûte rien.
