daily_heading = Jeu du jour · { $day }
daily_days = Jours
daily_share_button = Partager
daily_past_days = Jours passés
daily_next =
    { $hours ->
        [0] Prochain jeu dans { $minutes } min
       *[other] Prochain jeu dans { $hours } h { $minutes } min
    }
daily_today = Aller au jeu d’aujourd’hui
daily_line = Votre résultat à partager
daily_no_spoiler = Il ne dévoile aucune lettre.
daily_give_up = Abandonner et voir les réponses
daily_give_up_question = Abandonner le jeu de ce jour ?
daily_give_up_warning = Il ne pourra pas être rejoué. Pour faire une pause, quittez simplement : vos mots sont conservés.
daily_refused = Ce jour ne s’est pas ouvert
daily_month = Mois
daily_weekdays = LMMJVSD
