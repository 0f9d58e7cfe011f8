homework_motif = hallo
homework_who = Wer ist dran?
homework_scan_or_type = Scanne deine Karte oder gib ihren Code ein.
homework_code = Dein Code
homework_go = Los
homework_for_teachers = Für Lehrkräfte
homework_wrong_code = Dieser Code geht nicht. Prüfe jeden Buchstaben oder frag deine Lehrkraft.
homework_wrong_length = Ein Code hat { $letters } Buchstaben, du hast { $count } eingegeben. Schau noch mal auf deine Karte.
homework_wrong_card = Diese Karte geht nicht mehr. Bitte deine Lehrkraft um eine neue.
homework_code_ended = Dein Code geht hier nicht mehr. Versuch es noch mal mit deiner Karte oder bitte deine Lehrkraft um eine neue.
homework_needs_cookies = Die Hausaufgaben brauchen Cookies, aber dieser Browser sperrt sie. Bitte einen Erwachsenen, sie zu erlauben.

homework_moment = Einen Moment …
homework_needs_connection = Hausaufgaben brauchen eine Verbindung
homework_carries_on = Es geht von selbst weiter, wenn die Verbindung wieder da ist. Wenn nicht, bitte einen Erwachsenen, nach dem WLAN zu sehen.
homework_door_offline = Hausaufgaben brauchen eine Verbindung, und gerade gibt es keine.
homework_waiting = Hausaufgaben brauchen eine Verbindung. Dann geht es weiter …

homework_next_pupil = Nächstes Kind
homework_handed_on = An diesem Gerät ist jetzt jemand anderes dran.
homework_unsent_question = Deine letzte Antwort wartet noch
homework_unsent_warning = Sie braucht eine Verbindung. Wenn du jetzt gehst, kommt das Wort vielleicht noch einmal. Alles andere ist gespeichert.
homework_unsent_wait = Warten
homework_unsent_leave = Jetzt gehen

homework_hello = Hallo, { $name }
homework_to_do = Zu tun
homework_done = Fertig
homework_none = Noch keine Hausaufgaben. Schau an einem anderen Tag wieder vorbei!
homework_all_done = Alle Hausaufgaben sind fertig. Hurra!
homework_taken_away = Deine Lehrkraft hat diese Hausaufgabe gestrichen. Du musst sie nicht machen.
homework_untitled = Wörter bis { $date }
homework_due =
    { $overdue ->
        [yes] Abgabe war am { $date }. Du kannst sie noch machen.
       *[no] Bis { $date }
    }
homework_words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
homework_reached =
    { $count ->
        [one] { $reached } von { $count } Wort fertig
       *[other] { $reached } von { $count } Wörtern fertig
    }
homework_only_returns = Fast geschafft! Probier die schweren Wörter noch mal.
homework_open =
    { $status ->
       *[not_started] Anfangen
        [started] Weiter
        [done] Meine Wörter
    }

homework_back = Meine Aufgaben
homework_pupil = Kind
homework_another_go = Noch mal
homework_tries_left = Versuche
homework_letter = Buchstabe
homework_check = Prüfen
homework_does_check = prüfen oder nächstes Wort
homework_spell_first = Schreib zuerst das Wort.
homework_letters_left = Einige Kästchen sind leer. Fülle sie aus oder drücke noch mal „Prüfen“.
homework_you_tried = Dein Versuch: { $word }
homework_hear = Anhören
homework_counts_as_help = zählt als Hilfe
homework_heard = Du hast das Wort gehört. Das zählt als Hilfe.
homework_voice_failed = Dieses Gerät konnte das Wort nicht vorlesen.
homework_show = Zeigen
homework_show_question = Möchtest du das Wort sehen?
homework_show_warning =
    { $is_return ->
        [yes] Das ist deine letzte Chance bei diesem Wort.
       *[no] Es zählt dann als nicht gewusst und kommt am Ende noch einmal.
    }
homework_show_agree = Wort zeigen
homework_keep_trying = Weiter probieren
homework_praise = Richtig!
homework_look = Schau, wie man es schreibt.
homework_moved_on = Du hast woanders weitergemacht. Jetzt bist du hier.
homework_finish = Fertig

homework_done_motif = prima
homework_well_done = Gut gemacht, { $name }!
homework_perfect =
    { $count ->
        [one] Du hast dein Wort gleich richtig geschrieben.
       *[other] Du hast alle { $count } Wörter gleich richtig geschrieben.
    }
homework_spelled =
    { $count ->
        [one] Du hast { $right } von { $count } Wort richtig geschrieben.
       *[other] Du hast { $right } von { $count } Wörtern richtig geschrieben.
    }
homework_worked_through =
    { $count ->
        [one] Das war ein kniffliges Wort, und du hast durchgehalten.
       *[other] Das waren { $count } knifflige Wörter, und du hast durchgehalten.
    }
homework_handed_in = Deine Lehrkraft hat deine Arbeit bekommen.
homework_to_practise = Wörter zum Üben
homework_got = Wörter, die du kannst
