page_name = Wordtwirl
page_title = { $screen } · Wordtwirl
page_description = Fünf Wortspiele und eine Reise durch Hunderte von Leveln, ohne Werbung.
page_home_link = Startseite von Wordtwirl
page_needs_script = Wordtwirl braucht JavaScript.
page_too_old = Dieser Browser ist zu alt: Wordtwirl braucht mindestens Safari 16.5, Chrome 112 oder Firefox 121. Aktualisiere ihn oder nimm ein anderes Gerät.

page_settings = Einstellungen
page_language = Sprache
page_journey = Reise
page_level = Level { $level }
page_map = Karte
page_statistics = Statistik
page_daily = Tagesrätsel
page_practice = Training
page_challenge = Duell
page_race = Rennen
page_back_to_room = Zurück zu Raum { $code }
page_homework = Hausaufgaben
page_classes = Klassen
page_own_words = Eigene Wörter
page_worksheet = Arbeitsblatt
page_list = Wortliste
page_solver = Wortfinder
page_drill = Drill
page_credits = Quellen

page_start = Starten
page_close = Schließen
page_cancel = Abbrechen
page_retry = Noch mal
page_undo = Rückgängig
page_your_name = Dein Name
page_no_clock = Ohne Uhr
page_streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
page_stars =
    { $count ->
        [one] { $earned } von { $count } Stern
       *[other] { $earned } von { $count } Sternen
    }

page_points =
    { $count ->
        [one] { $figure } Punkt
       *[other] { $figure } Punkte
    }
page_letters =
    { $count ->
        [one] { $figure } Buchstabe
       *[other] { $figure } Buchstaben
    }
page_words =
    { $count ->
        [one] { $figure } Wort
       *[other] { $figure } Wörter
    }

page_connection_lost = Die Verbindung ist abgebrochen.
page_trying_again = { $reason } Neuer Versuch …
page_not_loaded = Ein Teil von Wordtwirl wurde nicht geladen. Prüfe deine Verbindung und versuch es noch mal.
page_failed = Etwas ist schiefgegangen. Versuch es noch mal oder lade die Seite neu.
page_not_understood = Das wurde nicht verstanden. Prüfe deine Eingabe oder den Link.
page_left_out = Exportiert, aber einige Daten waren beschädigt. Die Datei nennt sie unter „left_out“.
page_not_sent = Das ließ sich nicht senden. Prüfe die Größe und deine Verbindung.
page_server_error = Der Server hat mit Fehler { $status } geantwortet.

choice_level =
    { $value ->
       *[beginner] Leicht
        [intermediate] Mittel
        [advanced] Schwer
    }
choice_timer =
    { $value ->
        [default] Je nach Stufe
        [auto] Je nach Umfang
        [off] Ohne Uhr
       *[other] { $value } s
    }
choice_category =
    { $value ->
        [random] Zufall
        [animals] Tiere
        [countries] Länder
        [food] Essen
        [geography] Erdkunde
        [music] Musik
        [nature] Natur
        [programming] Informatik
        [science] Wissenschaft
        [space] Weltall
        [sports] Sport
       *[other] { $value }
    }
choice_length =
    { $value ->
        [random] Jede Länge
        [one] { $value } Buchstabe
       *[other] { $value } Buchstaben
    }

page_words_language = Sprache der Wörter
page_words_in = Wörter auf { $language }
page_same_tiles = Dieselben Steine ergeben auch { $words }.
