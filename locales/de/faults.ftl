not_a_game = { $given } ist kein Spiel. Nimm { $choices }.
not_a_level = { $given } ist keine Stufe. Nimm { $choices }.
not_a_category = { $given } ist keine Kategorie. Nimm { $choices }.
not_a_requirement = { $given } ist keine Art von Pflichtwörtern. Nimm { $choices }.
not_a_move = { $given } ist kein Zug. Nimm { $choices }.
not_a_phase = { $given } ist keine Phase. Nimm { $choices }.
not_an_outcome = { $given } ist kein Spielausgang. Nimm { $choices }.
not_a_result = { $given } ist kein Ergebnis. Nimm { $choices }.
not_a_timer = { $given } ist keine Zeit. Nimm ganze Sekunden, auto oder off.
not_a_direction = { $given } ist keine Richtung. Nimm { $choices }.
not_a_length = { $given } ist keine Länge. Nimm eine Anzahl Buchstaben oder random.

record_is_newer = Dieses Spiel wurde von einem neueren Wordtwirl gespeichert (Format { $format }). Aktualisiere Wordtwirl, um es zu öffnen.
record_is_damaged = Die Aufzeichnung dieses Spiels ist bei Ereignis { $event } beschädigt. Nimm eine andere Kopie.
profile_of_other_format = Es hat ein anderes Format
profile_cut_short = Es ist abgeschnitten
profile_unreadable_at = Es ist in Zeile { $line }, Spalte { $column } beschädigt
profile_has_bad_name = Ein Name ist zu lang oder enthält Steuerzeichen
profile_has_bad_score = Eine Punktzahl liegt außerhalb des gültigen Bereichs
profile_has_bad_list = Name oder Wörter einer Liste wurden verändert
profile_has_bad_level = Ein Level oder seine Sterne liegen außerhalb des gültigen Bereichs
profile_has_long_key = Eine ID oder ein Wort ist zu lang

left_out_game = das Spiel { $id }
left_out_rows =
    { $count ->
        [one] ein Teil der Tabelle „{ $table }“
       *[other] { $count } Teile der Tabelle „{ $table }“
    }
left_out_settings = die Einstellungen ({ $cause })

settings_lack_field = unbekanntes Feld { $name }
section_lacks_field = unbekanntes Feld { $name }, { $game } hat { $known }
setting_is_null = { $name } darf nicht null sein
body_not_an_object = Das ist kein JSON-Objekt
body_broken_off = Die Übertragung ist abgebrochen
body_has_unknown_option = Es gibt keine Option namens { $name }

socket_room_closed = Der Raum ist geschlossen.
socket_database_unavailable = Die Datenbank ist nicht verfügbar.
socket_needs_text = Sende Text.
socket_frame_refused = Sende UTF-8, höchstens 16 KiB.
socket_unreadable = Diese Nachricht ist nicht lesbar.

the_database = Die Datenbank
the_postgres_database = Die PostgreSQL-Datenbank
the_postgres_database_on = Die PostgreSQL-Datenbank auf { $host }
store_lacks_number = Eine Zahl fehlt
store_lacks_text = Ein Text fehlt
store_has_foreign_tables = Sie enthält Tabellen eines anderen Programms
store_file_moved = Ihre Datei wurde verschoben oder gelöscht
store_file_unopened = Ihre Datei lässt sich nicht öffnen
store_too_slow = Sie hat 10 Sekunden lang nicht geantwortet
store_connection_lost = Die Verbindung ist abgebrochen
store_not_utf8 = Ihre Kodierung ist nicht UTF8, leg also mit createdb --encoding UTF8 eine neue an
store_request_failed = Eine Anfrage ist fehlgeschlagen
store_server_stopping = Der Server wird beendet
store_written_twice = Das war schon gespeichert
postgres_url_unreadable = Die PostgreSQL-URL ist nicht lesbar. Schreib sie als postgres://BENUTZER:PASSWORT@HOST:PORT/NAME, mit %40 für ein @ im Passwort.
cannot_save = Du kannst spielen, aber Wordtwirl kann nicht speichern. { $cause }

download_damaged = Eine Datei des Spiels wurde unterwegs beschädigt. Lade die Seite neu.
device_request_unreadable = Das lässt sich nicht spielen: { $cause }. Prüfe den Link.

file_unwritable = { $path } lässt sich nicht schreiben: { $cause }. Prüfe Ordner und Datenträger.
file_unremovable = { $path } lässt sich nicht entfernen: { $cause }. Prüfe den Ordner.
fault_in_file = { $path }: { $fault }
fault_on_line = { $path }, Zeile { $line }: { $fault }
no_board_files = { $folder } enthält kein <Bestenliste>/{ $file }. Nenne den Ordner über den Ordnern der Bestenlisten.
board_file_unreadable = { $cause }. Die Datei muss ein JSON-Array mit name, score und date sein.
bad_moment = Das ist kein Zeitpunkt. Schreib ihn als 2026-01-31T09:30:00Z.
board_file_bad_date = { $date } ist kein Datum. Schreib es als 2026-01-31.

settings_line_unreadable = { $line }: { $cause }. Korrigiere die Zeile oder lösche sie.
fault_in_setting = { $name }: { $fault }
no_such_setting = Diese Einstellung gibt es nicht. Siehe `wordtwirl settings`.
no_such_setting_but = Diese Einstellung gibt es nicht. Meintest du { $near }?
