report_note = Hinweis: { $text }
report_error = Fehler: { $text }

system_fault =
    { $kind ->
        [NotFound] nicht gefunden
        [PermissionDenied] keine Berechtigung
        [IsADirectory] das ist ein Ordner
        [NotADirectory] ein Teil des Pfads ist kein Ordner
        [StorageFull] der Datenträger ist voll
        [ReadOnlyFilesystem] der Datenträger ist schreibgeschützt
       *[other] { $said }
    }

words_language = Wörter: { $name }

input_not_utf8 = Diese Zeile ist kein UTF-8-Text. Stell dein Terminal oder die Datei auf UTF-8 um und versuch es noch mal.
input_too_long = Diese Zeile ist länger als die erlaubten 16 KiB. Sende eine kürzere.
script_not_a_move = Diese Zeile ist kein Zug: { $cause }. Sende einen wie { $example }.
script_time_went_back = Die Zeit kann nicht auf { $at } zurückgehen. Nimm für "at" mindestens { $now }.

amount_words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
amount_minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
amount_seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
amount_hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
amount_games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
amount_points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
amount_stars =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
amount_words_learned =
    { $count ->
        [one] { $count } Wort gelernt
       *[other] { $count } Wörter gelernt
    }
amount_of = { $part } von { $whole }

level_name =
    { $level ->
        [beginner] leicht
        [intermediate] mittel
        [advanced] schwer
       *[other] { $level }
    }
category_name =
    { $category ->
        [random] Zufall
        [animals] Tiere
        [countries] Länder
        [programming] Informatik
        [space] Weltall
        [food] Essen
        [sports] Sport
        [music] Musik
        [nature] Natur
        [geography] Erdkunde
        [science] Wissenschaft
       *[other] { $category }
    }
marked_never = nie gefragt
marked_accepted = zugelassen

length_heading =
    { $length ->
        [one] { $length } Buchstabe ({ $count })
       *[other] { $length } Buchstaben ({ $count })
    }
clue_with_length =
    { $length ->
        [one] { $meaning } ({ $length } Buchstabe)
       *[other] { $meaning } ({ $length } Buchstaben)
    }
entry_name =
    { $direction ->
        [down] { $number } senkrecht
       *[across] { $number } waagerecht
    }

totals_games = Spiele
totals_won = Alles gefunden
totals_high_score = Rekord
totals_score = Gesamtpunkte
totals_words = Gefundene Wörter
totals_bonus_words = Bonuswörter
totals_streak = Beste Serie
totals_longest_word = Längstes Wort
totals_time = Spielzeit
totals_time_value = { $minutes } min { $seconds } s
totals_no_value = keins

activity_nothing = keine Spiele
activity_week =
    { $ago ->
        [0] In den letzten 7 Tagen: { $sums }.
        [1] Die Woche davor: { $sums }.
       *[other] { $ago } Wochen davor: { $sums }.
    }

next_daily_in = Das nächste Tagesrätsel kommt in { $time }.
next_daily_in_both = Das nächste Tagesrätsel kommt in { $hours } und { $minutes }.

journey_overview = Die Reise: { $won } von { $levels } Leveln geschafft, { $rewards }.
journey_chapter_line = Kapitel { $number }, { $name }, Level { $first } bis { $last }: { $won } geschafft, { $stars } von { $most } Sternen.
journey_chapter_complete = { $name } geschafft!
journey_is_complete = Die ganze Reise ist geschafft!
journey_new_best = Dein Rekord in diesem Level!

to_beat_beaten = Duell gewonnen: { $score } übertroffen!
to_beat_matched = Unentschieden: Auch du hast { $score }.
to_beat_stands = Die Marke von { $score } bleibt bestehen.
invitation_heading = Fordere jemanden zum Duell mit diesen Wörtern:
invitation_link = Oder im Browser: { $link }

race_title_claim = Schnappen
race_title_own_list = Wörter der Spielleitung
race_title_strict = genaue Schreibweise
race_title_no_clock = ohne Uhr

member_with_marks = { $name } ({ $marks })
member_hosts = Leitung
member_stands_in = Vertretung
member_watches = schaut zu
member_is_away = abwesend
waiting_for_host = Warten, bis die Spielleitung startet.
host_game = Spiel
host_clock = Zeit
host_claim = Nur der erste Fund zählt
host_seat_asked = Nummer { $number } bittet um den Platz von { $name }.
host_give_seat = Den Platz von { $name } an Nummer { $number } geben
host_refuse_seat = Nummer { $number } ablehnen
host_remove = { $name } entfernen
host_readmit = { $name } wieder hereinlassen

client_bad_link = Das ist kein Link zu einem Raum. Nimm einen wie http://192.168.1.5:8080/rooms/BCDFGH.
client_bad_address = Das ist keine Adresse eines Servers. Nimm eine wie 192.168.1.5:8080.
client_needs_address = Zum Code gehört die Adresse seines Servers. Mit ihr beginnt der Link des Raums, also frag die Spielleitung danach.
client_cannot_serve = Dieses Programm wurde ohne den Server gebaut. Starte `wordtwirl serve --lan` auf einem anderen Computer und gib die angezeigte Adresse ein.
client_connecting = Verbindung wird aufgebaut.
client_invitation = Die anderen öffnen diesen Link im Browser oder im Terminal: { $link }
client_invitation_loopback = Nur dieser Computer kann { $link } öffnen. Starte für die anderen seinen Server neu mit `wordtwirl serve --lan`.
client_invitation_offline = Nur dieser Computer kann { $link } öffnen. Verbinde ihn mit dem Netzwerk der anderen und starte Wordtwirl neu.
client_served_here = Der Raum läuft auf diesem Computer, bis du Wordtwirl beendest.
client_unreachable = { $url } ist nicht erreichbar: { $cause }. Prüfe die Adresse und dein Netzwerk.
client_unanswered = { $url } antwortet nicht. Versuch es noch mal.
client_server_gone = Der Server ist weg: { $cause }. Tritt wieder bei, wenn er zurück ist.
client_server_newer = Dieser Server nutzt ein neueres Protokoll. Aktualisiere Wordtwirl oder nimm einen Browser.
client_too_late = Zu spät, zählt nicht: { $words }
client_removed = Die Spielleitung hat dich aus diesem Raum entfernt. Wenn sie dich wieder hereinlässt, tritt unter demselben Namen bei.
client_seat_lost = Dein Platz wurde aufgegeben oder ist auf ein anderes Gerät gewechselt. Tritt neu bei, um hier zu spielen.
client_seat_question = { $name } ist in diesem Raum, aber abwesend. Bist du das, an einem anderen Gerät? (j/n)
client_seat_asked = Warte, bis die Spielleitung dir den Platz gibt. Sag ihr, dass du die Nummer { $number } hast.
client_seat_not_given = Du hast den Platz nicht bekommen. Wähle einen anderen Namen.
client_bad_status = Der Server antwortet mit Status { $status }
client_no_answer = Es kommt keine Antwort
client_unknown_host = Kein Rechner dieses Namens wurde gefunden
client_not_listening = Dort läuft kein Server
client_hung_up = Die Gegenseite hat die Verbindung getrennt
client_not_a_server = Was dort antwortet, ist kein Wordtwirl-Server
client_no_https = Der Server kann kein HTTPS, vielleicht muss der Link mit http:// beginnen
client_https_failed = Es kam keine sichere Verbindung zustande
client_no_authorities = Auf diesem Rechner sind keine Zertifizierungsstellen installiert
client_untrusted = { $url } ist nicht vertrauenswürdig: { $cause }. Bitte die Spielleitung um den richtigen Link oder ein gültiges Zertifikat.
client_certificate_expired = Das Zertifikat ist abgelaufen, sofern das Datum dieses Rechners stimmt
client_certificate_early = Das Zertifikat gilt noch nicht, sofern das Datum dieses Rechners stimmt
client_certificate_misnamed = Das Zertifikat gilt für einen anderen Namen
client_certificate_untrusted = Keine Stelle, der dieser Rechner vertraut, hat das Zertifikat signiert

strict_rule_aim = Schreib genau das Wort, samt Umlauten und Akzenten. Ein anderes kostet nichts.
