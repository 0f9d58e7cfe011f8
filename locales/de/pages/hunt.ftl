hunt_aim = Finde Wörter ab 3 Buchstaben.
hunt_tip = Nutze alle Buchstaben für Extrapunkte und Zeit.

hunt_best_missed = Die besten verpassten Wörter
hunt_original = Das Ausgangswort war { $word }
hunt_current = Dieses Spiel
hunt_cumulative = Gesamt
hunt_tabs = Statistik
hunt_counts = Gefunden und möglich, nach Länge
hunt_found_words = Gefundene Wörter
hunt_reset = Statistik zurücksetzen
hunt_statistics_off = Die Gesamtstatistik ist in den Einstellungen ausgeschaltet.
hunt_bonus_points = { $points } Bonus
hunt_length =
    { $count ->
        [one] { $figure } Buchstabe:
       *[other] { $figure } Buchstaben:
    }

hunt_race_tip = Längere Wörter bringen mehr Punkte.
hunt_reset_statistics = Wortjagd-Statistik zurücksetzen
option_hunt_bonus_every = Bonuszeit für je
choice_bonus_every =
    { $value ->
        [0] Nie
        [one] { $value } Wort
       *[other] { $value } Wörter
    }
option_hunt_bonus_seconds = Bonuszeit
choice_bonus_seconds = { $value } s
