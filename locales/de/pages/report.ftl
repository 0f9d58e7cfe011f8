report_table = Verpasste Wörter
report_not_found = Nicht gefunden
report_who = Wer
report_count = { $missed } von { $asked }
report_mark =
    { $mark ->
        [helped] Mit Hilfe oder mehreren Versuchen:
        [given_up] Aufgegeben:
        [stuck] Am Ende hängen geblieben:
        [not_reached] Nicht erreicht:
       *[missed] Verpasst:
    }
report_everyone = alle
report_who_typed = { $who } ({ $typed })
report_who_stuck = { $who } ({ $seconds } s)
report_not_words = Versucht, aber keine Wörter:
report_undealt = Von niemandem erreicht:
report_no_trouble = Niemand hat ein Wort verpasst.
report_no_players = Niemand hat bis zum Ende gespielt.

report_grid = Ergebnisse der Wörter { $first } bis { $last }
report_first_time = Auf Anhieb
report_score = { $found }/{ $count }
report_sign =
    { $mark ->
        [found] Auf Anhieb richtig
        [helped] Richtig mit Hilfe oder mehreren Versuchen
        [not_reached] Nicht erreicht
       *[missed] Verpasst
    }
report_word_typed = { $word }: { $typed }
report_heard = angehört
report_shown = zeigen lassen
report_corrected = in der Wiederholung richtig
