chart_game = Spiel
chart_all_games = Alle
chart_all_time = Gesamt
chart_game_all_time = { $game }, gesamt
chart_heading =
    { $measure ->
        [games] Gespielte Spiele
        [score] Erzielte Punkte
       *[words] Gefundene Wörter
    }
chart_measure = Anzeigen
chart_measure_choice =
    { $measure ->
        [games] Spiele
        [score] Punkte
       *[words] Wörter
    }
chart_period = Zeitraum
chart_period_choice =
    { $period ->
        [week] Woche
        [year] Jahr
       *[month] Monat
    }
chart_total =
    { $period ->
        [week] { $figure } in den letzten 7 Tagen
        [year] { $figure } in den letzten 12 Monaten
       *[month] { $figure } in den letzten 30 Tagen
    }
chart_picture = Ein Säulendiagramm. Höchster Wert: { $figure } ({ $when }).
chart_empty = Beende ein Spiel, dann erscheint es hier.
chart_table = Als Tabelle
chart_when = Wann
chart_off = Die Gesamtstatistik ist in den Einstellungen ausgeschaltet, neue Spiele zählen also nicht mit.
chart_play = { $game } spielen
chart_reset = Statistik zurücksetzen
