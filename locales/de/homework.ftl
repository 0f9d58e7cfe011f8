homework_right = Richtig! { $word }
homework_wrong =
    { $tries ->
        [one] Nicht ganz. Du hast noch einen Versuch.
       *[other] Nicht ganz. Du hast noch { $tries } Versuche.
    }
homework_word_shown =
    { $returns ->
        [yes] Das Wort ist „{ $word }“. Es kommt am Ende noch einmal.
       *[no] Das Wort ist „{ $word }“.
    }
homework_word_returns = Dieses Wort kennst du schon. Kannst du es jetzt schreiben?
homework_word_spoken = Hör zu und schreib dann das Wort.
homework_lacks_move = Das geht in dieser Hausaufgabe nicht.

spreadsheet_status = Status
spreadsheet_not_started = nicht begonnen
spreadsheet_started = begonnen
spreadsheet_done = fertig
spreadsheet_late = verspätet
spreadsheet_first_time = auf Anhieb richtig
spreadsheet_helped = richtig mit Hilfe oder mehreren Versuchen
