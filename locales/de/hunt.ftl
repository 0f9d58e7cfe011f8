hunt_solved = Das sind die Lösungen.

hunt_original_word = { $scored }, das Ausgangswort
hunt_every_letter = { $scored }, alle Buchstaben
hunt_time_added = { $scored }, +{ $seconds } s

hunt_length_help = 4 bis 15 Buchstaben oder "random"
hunt_timer_help = Sekunden, "off" oder "auto" für fünf Sekunden pro Wort
hunt_bonus_help = Nach jeweils so vielen Wörtern (0 für nie) gibt es so viele Sekunden dazu.

hunt_summary = viele Buchstaben, alle Wörter
hunt_rule_aim = Finde die Wörter ab 3 Buchstaben. Seltene Buchstaben zählen am meisten.
hunt_rule_costs = Ein Wort aus allen Buchstaben bringt Punkte und Zeit. Ein Fehler kostet 1.
hunt_rule_race = Ein Wort aus allen Buchstaben bringt Extrapunkte. Ein Fehler kostet 1.
hunt_rule_claim = Nur wer ein Wort zuerst findet, punktet. Ein Fehler kostet 1.
hunt_commands = /shuffle, /clue, /table, /pause, /solve, /quit
hunt_finds_title = Gefunden
hunt_help_solve = Aufgeben und die Lösungen sehen
hunt_help_scroll = In den Wörtern blättern und die Statistik umschalten
