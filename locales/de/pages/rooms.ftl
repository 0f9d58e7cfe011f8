rooms_socket_refused = Der Raum hat zu viele Verbindungen, oder dieses Netzwerk sperrt WebSockets.

rooms_make = Raum eröffnen
rooms_host = Ein Rennen leiten
rooms_about = 2 bis 50 Personen bekommen gleichzeitig dieselben Buchstaben.
rooms_only_watch = Nur zuschauen, etwa am Beamer
rooms_join_heading = Einem Rennen beitreten
rooms_code = Raumcode
rooms_find = Raum suchen
rooms_named = Raum { $code }
rooms_players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
rooms_racing_now = Rennen läuft
rooms_join = Beitreten
rooms_just_watch = Zuschauen
rooms_closed = Dieser Raum ist geschlossen
rooms_removed = Die Spielleitung hat dich entfernt
rooms_removed_why = War das ein Versehen? Dann bitte sie, dich wieder hereinzulassen, und bleib auf dieser Seite.
rooms_another = Neues Rennen
rooms_invitation = Einladung
rooms_qr = Der Link als QR-Code
rooms_join_at = Mitmachen unter { $address }
rooms_in_terminal = Im Terminal: { $command }
rooms_code_is = Raumcode: { $letters }

rooms_waiting = Warten, bis die Spielleitung startet.
rooms_waiting_for = Warten, bis { $host } startet.
rooms_you_stand_in = Die Spielleitung ist weg, also startest und beendest du die Rennen.
rooms_next_race = Nächstes Rennen
rooms_claim = Schnappen
rooms_hosts_words = Wörter der Spielleitung
rooms_claim_tip = Nur wer ein Wort zuerst findet, punktet.
rooms_game = Spiel
rooms_claim_option = Schnappen: Nur der erste Fund zählt
rooms_built_in = Standardwörter nutzen
rooms_list_in_use = Eigene Wörter: aktiv
rooms_list_check = Prüfe zuerst die Liste. Wenn sie stimmt, drücke den Knopf noch einmal.

rooms_join_in = Mitspielen
rooms_leave = Verlassen
rooms_leave_question = Diesen Raum verlassen?
rooms_leave_confirm = Raum verlassen
rooms_remove = Entfernen
rooms_is_you = du
rooms_is_host = Leitung
rooms_stands_in = Vertretung
rooms_is_watching = schaut zu
rooms_is_away = abwesend
rooms_remove_question =
    { $claims ->
        [yes] { $name } entfernen und die Wörter freigeben?
       *[no] { $name } entfernen?
    }
rooms_remove_named = { $name } entfernen
rooms_removed_count = Entfernt: { $count }
rooms_readmit = Hereinlassen
rooms_readmit_named = Hereinlassen: { $name }
rooms_joined = { $name } ist dabei.

rooms_seat_is_away = { $name } ist abwesend. Bist du das, an einem anderen Gerät?
rooms_seat_ask = Um meinen Platz bitten
rooms_seat_asked = Warte, bis die Spielleitung dir den Platz gibt. Sag ihr, dass du die Nummer { $number } hast.
rooms_seat_not_given = Du hast den Platz nicht bekommen.
rooms_seat_requests = Bitten um Plätze
rooms_seat_request = Nummer { $number } bittet an einem anderen Gerät um den Platz von { $name }.
rooms_seat_wanted =
    { $in_dialog ->
        [yes] Jemand bittet um den Platz von { $name }. Antworte unter „Raum“.
       *[no] Jemand bittet um den Platz von { $name }.
    }
rooms_seat_give = Platz geben
rooms_seat_refuse = Ablehnen

rooms_freed =
    { $count ->
        [one] Jemand wurde entfernt, daher ist { $count } Wort wieder frei.
       *[other] Jemand wurde entfernt, daher sind { $count } Wörter wieder frei.
    }
rooms_claimed = { $name } hat { $word } geschnappt.
rooms_about_to_start = Gleich beginnt das Rennen.
rooms_yours = Deine
rooms_left = Übrig
rooms_give_up_question = Dieses Rennen aufgeben?
rooms_give_up_confirm = Jetzt aufgeben
rooms_you_are_done = Du bist fertig. Die anderen spielen noch.
rooms_claims = Zuletzt geschnappt
rooms_no_claims = Noch wurde kein Wort geschnappt.
rooms_late_code = Code { $code }
rooms_room = Raum
rooms_end = Rennen beenden
rooms_end_question = Für alle beenden?
rooms_end_confirm = Jetzt beenden
rooms_standings = Rangliste
rooms_done = fertig

rooms_no_finds = Niemand hat ein Wort gefunden
rooms_you_win = Du gewinnst
rooms_place =
    { $count ->
        [one] Du bist auf dem { $place } Platz von { $players }, mit { $count } Punkt.
       *[other] Du bist auf dem { $place } Platz von { $players }, mit { $count } Punkten.
    }
rooms_many_tie =
    { $count ->
        [one] { $count } Person liegt gemeinsam vorn
       *[other] { $count } Personen liegen gemeinsam vorn
    }
rooms_wins = { $name } gewinnt
rooms_two_tie = { $first } und { $second } liegen gleichauf
rooms_ordinal =
    { $form ->
        [ordinal_one] { $rank }.
        [ordinal_two] { $rank }.
        [ordinal_few] { $rank }.
       *[ordinal_other] { $rank }.
    }
rooms_answers = Die Lösungen
rooms_choose_word = Wähle ein Wort, um seine Bedeutung zu sehen.
rooms_rivals = Von anderen
rooms_unclaimed = Frei geblieben
rooms_report = Wer was verpasst hat
rooms_report_of = Bericht zu
rooms_report_race = Rennen { $race }
rooms_report_save = Als CSV speichern
