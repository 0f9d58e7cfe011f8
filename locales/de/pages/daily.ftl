daily_heading = Tagesrätsel · { $day }
daily_days = Tage
daily_share_button = Teilen
daily_past_days = Frühere Tage
daily_next =
    { $hours ->
        [0] Nächstes Rätsel in { $minutes } Min.
       *[other] Nächstes Rätsel in { $hours } Std. { $minutes } Min.
    }
daily_today = Zum heutigen Rätsel
daily_line = Deine Zeile zum Teilen
daily_no_spoiler = Sie verrät keinen Buchstaben.
daily_give_up = Aufgeben und Lösungen sehen
daily_give_up_question = Diesen Tag aufgeben?
daily_give_up_warning = Du kannst ihn nicht noch einmal spielen. Für eine Pause geh einfach: Deine Wörter bleiben gespeichert.
daily_refused = Dieser Tag ließ sich nicht öffnen
daily_month = Monat
daily_weekdays = MDMDFSS
