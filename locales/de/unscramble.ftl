unscramble_go = Bilde ein Wort aus allen { $letters } Buchstaben.
unscramble_go_entry =
    { $letters ->
        [one] Hier gibt es nur { $letters } Buchstaben.
       *[other] Bring alle { $letters } Buchstaben in die richtige Reihenfolge.
    }
unscramble_right =
    { $is_scored ->
        [yes] Richtig! { $word } +{ $points }
       *[no] Richtig! { $word }
    }
unscramble_wrong = Das ist es nicht. Probier weiter.
unscramble_skipped = Das Wort war { $word }.
unscramble_time_is_up = Die Zeit ist um. Das Wort war { $word }.
unscramble_finish_first = Beende zuerst diese Runde.

unscramble_level_help = "beginner", "intermediate" oder "advanced"
unscramble_timer_help = Sekunden, "off" oder "level" für die Zeit der jeweiligen Stufe

unscramble_summary = ein Wort gegen die Uhr
unscramble_rule_aim = Ordne alle Buchstaben zu einem Wort. Jedes echte Wort zählt.
unscramble_rule_costs = Fehlversuche und Tipps sind gratis. Eine Pause kostet 1 Punkt.
unscramble_commands = /hint, /pause, /quit
unscramble_hints =
    { $count ->
        [one] { $count } Tipp.
       *[other] { $count } Tipps.
    }
unscramble_level_and_hints =
    { $count ->
        [one] Stufe: { $level }, { $count } Tipp.
       *[other] Stufe: { $level }, { $count } Tipps.
    }
unscramble_button_next = Weiter
unscramble_button_show = Zeigen
unscramble_help_hint = Einen Buchstaben zeigen, auf den Stufen mit Tipps
unscramble_help_next = Die nächste Runde starten und ihre Stufe wählen
