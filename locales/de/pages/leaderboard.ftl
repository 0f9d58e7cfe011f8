leaderboard_clock_runs = Die Uhr läuft weiter.
leaderboard_dialog = Bestenliste
leaderboard_top = Die besten 10
leaderboard_unranked = Gewertet werden nur Spiele mit Uhr und zufälligen Wörtern.
leaderboard_unreachable = Die Bestenliste braucht eine Verbindung.
leaderboard_empty = Noch keine Einträge. Mach den Anfang!
leaderboard_anonymous = Anonym
leaderboard_decline = Nicht speichern
leaderboard_save = Speichern
leaderboard_made = Du bist unter den besten 10
leaderboard_place =
    { $count ->
        [one] { $count } Punkt: Platz { $place } der Bestenliste.
       *[other] { $count } Punkte: Platz { $place } der Bestenliste.
    }
leaderboard_saving = Wird in { $left } s als { $name } gespeichert
