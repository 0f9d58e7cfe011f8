page_name = Wordtwirl
page_title = { $screen } · Wordtwirl
page_description = Cinq jeux de lettres et un voyage de centaines de niveaux, sans publicité.
page_home_link = Accueil de Wordtwirl
page_needs_script = Wordtwirl a besoin de JavaScript.
page_too_old = Ce navigateur est trop ancien pour Wordtwirl, qui demande au moins Safari 16.5, Chrome 112 ou Firefox 121. Mettez-le à jour, ou essayez un autre appareil.

page_settings = Réglages
page_language = Langue
page_journey = Voyage
page_level = Niveau { $level }
page_map = Carte
page_statistics = Statistiques
page_daily = Jeu du jour
page_practice = Révision
page_challenge = Défi
page_race = Course
page_back_to_room = Retour au salon { $code }
page_homework = Devoirs
page_classes = Classes
page_own_words = Vos propres mots
page_worksheet = Fiche
page_list = Liste de mots
page_solver = Solveur
page_drill = Entraînement
page_credits = Crédits

page_start = Démarrer
page_close = Fermer
page_cancel = Annuler
page_retry = Réessayer
page_undo = Annuler
page_your_name = Votre nom
page_no_clock = Sans chrono
page_streak =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
page_stars =
    { $earned ->
        [one] { $earned } étoile sur { $count }
       *[other] { $earned } étoiles sur { $count }
    }

page_points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }
page_letters =
    { $count ->
        [one] { $figure } lettre
       *[other] { $figure } lettres
    }
page_words =
    { $count ->
        [one] { $figure } mot
       *[other] { $figure } mots
    }

page_connection_lost = La connexion a été perdue.
page_trying_again = { $reason } Nouvel essai…
page_not_loaded = Une partie de Wordtwirl ne s’est pas chargée. Vérifiez votre connexion et réessayez.
page_failed = Un problème est survenu. Réessayez, ou rechargez la page.
page_not_understood = Cette demande n’a pas été comprise. Vérifiez votre saisie ou le lien.
page_left_out = Export terminé, mais certaines données étaient endommagées. Le fichier les indique sous « left_out ».
page_not_sent = L’envoi a échoué. Vérifiez sa taille et votre connexion.
page_server_error = Le serveur a répondu par l’erreur { $status }.

choice_level =
    { $value ->
       *[beginner] Facile
        [intermediate] Moyen
        [advanced] Difficile
    }
choice_timer =
    { $value ->
        [default] Par niveau
        [auto] Selon le tirage
        [off] Sans chrono
       *[other] { $value } s
    }
choice_category =
    { $value ->
        [random] Au hasard
        [animals] Animaux
        [countries] Pays
        [food] Cuisine
        [geography] Géographie
        [music] Musique
        [nature] Nature
        [programming] Informatique
        [science] Sciences
        [space] Espace
        [sports] Sports
       *[other] { $value }
    }
choice_length =
    { $value ->
        [random] Au hasard
        [one] { $value } lettre
       *[other] { $value } lettres
    }

page_words_language = Langue des mots
page_words_in = Mots en { $language }
page_same_tiles = Les mêmes lettres écrivent aussi { $words }.
