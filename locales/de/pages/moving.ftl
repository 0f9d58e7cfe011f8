moving_heading = Wordtwirl ist umgezogen
moving_about = Die neue Adresse ist { $address }. Nimm deine Spiele, deine Serie und deine Einstellungen mit.
moving_unfinished =
    { $count ->
        [one] Ein laufendes Spiel liegt auf dem Server und kommt vielleicht nicht mit. Wähle „Nicht jetzt“, um es erst zu beenden.
       *[other] { $count } laufende Spiele liegen auf dem Server und kommen vielleicht nicht mit. Wähle „Nicht jetzt“, um sie erst zu beenden.
    }
moving_bring = Spiele mitnehmen
moving_stay = Nicht jetzt
moving_by_file = Oder exportiere sie hier und importiere die Datei dort in den Einstellungen.
moving_export = Exportieren
moving_go = Zur neuen Adresse
moving_blocked = Der Browser hat die neue Adresse nicht geöffnet. Erlaube Pop-ups oder exportiere deine Spiele.

moving_waiting = Warten auf deine Spiele. Falls sie nicht ankommen, exportiere sie unter der alten Adresse und importiere die Datei hier in den Einstellungen.
moving_question = Deine Spiele von { $address } übernehmen?
moving_add = Übernehmen
moving_skip = Ohne sie weiter
