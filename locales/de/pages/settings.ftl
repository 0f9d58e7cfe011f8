settings_locale = Oberfläche
settings_locale_automatic = Automatisch
settings_words_language = Wörter
settings_for_learners = Du lernst eine Sprache? Spiel mit ihren Wörtern und lass die Oberfläche in deiner.
settings_model_made = Die Übersetzungen und die Prüfung der Wörter stammen von einem KI-Modell. Wie du etwas korrigierst, steht in { $guide } im Quellcode von Wordtwirl.
settings_locale_not_held = Diese Sprache ist noch nicht auf diesem Gerät. Verbinde dich mit dem Internet und wähle sie noch einmal.
settings_locale_outdated = Wordtwirl wurde aktualisiert. Geh zur Startseite oder lade neu und wähle die Sprache noch einmal.
settings_touch = Bedienung
settings_switch_wheel = Buchstaben im Kreis
settings_switch_haptics = Beim Spielen vibrieren
settings_sounds = Ton
settings_switch_sound = Töne für Buchstaben und Funde
settings_switch_no_repeats = Buchstabensätze nicht wiederholen
settings_switch_statistics = Gesamtstatistik führen
settings_switch_block_words = Anstößige Wörter sperren
settings_switch_tick_sound = Ticken in den letzten zehn Sekunden
settings_switch_end_sound = Ton am Spielende
settings_all_games = Alle Spiele
settings_corrections = Deine Korrekturen
settings_done = Fertig
settings_about = Wird sofort gespeichert. Spieloptionen gelten ab dem nächsten Spiel oder Wort.
settings_profile = Dein Profil
settings_accepted = zugelassen
settings_never_asked = nie gefragt
settings_no_corrections = Noch keine. Lass ein abgelehntes Wort zu oder wähle am Spielende eine Lösung aus.
settings_packs = Zusätzliche Wortpakete
settings_packs_unreachable = Die Pakete liegen auf dem Server, und der ist nicht erreichbar.
settings_absent_pack = { $name } (nicht auf diesem Server)
settings_no_packs = Noch keine. Füge eins mit { $command } hinzu.
settings_profile_about = Nimm Einstellungen, Statistik und beendete Spiele mit auf ein anderes Gerät.
settings_export = Exportieren
settings_importing = Import läuft …
settings_import = Importieren
settings_imported =
    { $count ->
        [one] { $figure } Spiel importiert.
       *[other] { $figure } Spiele importiert.
    }
settings_known =
    { $count ->
        [one] { $figure } Spiel hattest du schon.
       *[other] { $figure } Spiele hattest du schon.
    }
