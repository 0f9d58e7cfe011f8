option_of_another_game = Die Option { $option } gehört zu { $owners }, nicht zu { $game }. Lass sie weg.
game_has_no_clock = { $game } hat keine Uhr. Lass die Option timer weg.
no_such_timer = Diese Zeit gibt es bei { $game } nicht. Nimm { $choices }.
timer_of_no_seconds = Die Uhr braucht mindestens 1 Sekunde. Nimm off, um ohne Uhr zu spielen.
no_auto_timer = Nur bei Wortjagd gibt es die Zeit auto. Nimm eine Sekundenzahl oder off.
no_such_length = { $game } hat keine Buchstabensätze der Länge { $length }. Nimm eine Länge von { $lengths } oder random.
category_with_own_list = Deine eigene Liste ist selbst eine Kategorie. Lass die Option category weg.

no_such_locale = { $given } ist keine Sprache, die Wordtwirl spricht. Nimm { $choices }.

cannot_deal_blocked = Ein gesperrtes Wort lässt sich nicht austeilen. Wähle ein anderes.
cannot_deal_unknown = { $word } lässt sich nicht austeilen: Es steht nicht im Wörterbuch. Wähle ein anderes Wort.
cannot_deal_length = { $word } lässt sich nicht austeilen: Dieses Spiel braucht { $lengths } Buchstaben. Wähle ein anderes Wort.
cannot_scramble = { $word } lässt sich nicht austeilen: Jede Reihenfolge der Buchstaben ist ein Wort. Wähle ein anderes Wort.
nothing_to_deal = Nichts auszuteilen: Die Liste hat nur Wörter, die gesperrt sind oder die du nie bekommen wolltest. Füge andere hinzu.
nothing_of_length =
    Nichts auszuteilen: Die Liste hat kein Wort mit { $lengths } Buchstaben, das sich mischen lässt. { $option ->
        [level] Füge welche hinzu oder wähle eine andere Stufe.
        [length] Füge welche hinzu oder wähle eine andere Länge.
       *[other] Füge welche hinzu.
    }

no_such_game = Dieses Spiel hast du nicht. Starte ein neues.
game_expired = Dieses Spiel lag 30 Tage unbeendet und wurde gelöscht. Starte ein neues.
game_is_full = Dieses Spiel hat die Grenze von 20.000 Zügen erreicht. Starte ein neues.
game_moved_on = Dieses Spiel ist schon weiter. Ruf es neu ab und sende seq { $seq }.
round_has_passed = Dieser Zug galt einem früheren Wort und wurde nicht ausgeführt. Spiel das angezeigte Wort.
game_unreadable = Es geht nicht weiter: { $cause }

bad_date = Das ist kein Datum. Schreib es als JJJJ-MM-TT, etwa 2026-01-31.
daily_not_begun = Der Tag { $date } hat noch nirgends begonnen. Prüfe das Datum deines Geräts oder komm dann wieder.
daily_too_early = Das erste Tagesrätsel ist vom { $first }. Wähle ein späteres Datum.
daily_too_late = Diese Version hat kein Tagesrätsel für den { $date }. Wähle ein früheres Datum oder aktualisiere Wordtwirl.
bad_day_count = Das sind zu viele oder zu wenige Tage. Wähle 1 bis { $most }.
bad_utc_offset = Das ist keine Abweichung von UTC. Gib sie in Minuten an, etwa 60 oder -300.
no_such_level = Dieses Level gibt es nicht. Wähle eins von 1 bis { $last }.
no_such_chapter = Dieses Kapitel gibt es nicht. Wähle eins von 1 bis { $last }.
level_locked = Level { $level } ist noch gesperrt. Die Level öffnen sich der Reihe nach, dein nächstes ist Level { $next }.
journey_finished = Du hast die Reise beendet. Wähle ein Level von 1 bis { $last }, um es noch einmal zu spielen.
code_mistyped = In diesem Code ist ein Fehler. Prüfe jedes Zeichen oder kopiere ihn hierher.
code_is_newer = Dieser Code stammt aus einem neueren Wordtwirl. Aktualisiere es, um ihn zu spielen.
nothing_to_practise = Gerade gibt es nichts zu üben. Verpasste Wörter werden zu Lernkarten und kommen an späteren Tagen wieder.
practice_done_today =
    { $count ->
        [one] Das waren die zehn für heute. { $count } weiteres Wort wartet auf morgen.
       *[other] Das waren die zehn für heute. { $count } weitere Wörter warten auf morgen.
    }

bad_board_name = Der Name einer Bestenliste besteht aus 1 bis 64 Buchstaben, Ziffern, - und _, etwa wordscramble_animals_60s.
game_not_ranked = Dieses Spiel wird nicht gewertet. Spiel Sprint mit den Standardwörtern, bis die Zeit um ist.
score_entered_already = Die Punkte dieses Spiels sind schon eingetragen. Spiel noch mal für einen neuen Eintrag.
score_too_low = Das reicht nicht für die besten 10. Spiel noch mal und hol mehr Punkte.
name_too_long = Ein Name hat höchstens 24 Zeichen. Nimm einen kürzeren.
name_has_controls = Ein Name darf keine Steuer- oder Schreibrichtungszeichen enthalten. Gib ihn ohne sie neu ein.
name_is_unseen = An diesem Namen ist nichts zu sehen. Gib einen mit einem Buchstaben oder Zeichen ein.
name_is_blocked = Dieser Name enthält ein gesperrtes Wort. Wähle einen anderen.
name_needed = Zum Spielen brauchst du einen Namen. Gib einen ein.

correction_not_a_word = Das ist kein Wort. Nimm 1 bis 64 Buchstaben.
correction_is_blocked = Dieses Wort ist gesperrt. Über die Einstellung block_words lassen sich solche Wörter erlauben.
too_many_corrections = Du hast die Grenze von 5.000 Korrekturen erreicht. Nimm zuerst einige zurück.
no_such_correction = Zu diesem Wort hast du keine Korrektur. Sieh in deiner Liste nach.

no_such_list = Diese Wortliste gibt es nicht. Prüfe den Link oder den Code oder füge die Liste neu hinzu.
no_such_kept_list = Diese Liste gehört nicht mehr zu deinen. Vielleicht wurde sie auf einem anderen Gerät gelöscht.
bad_list_name = Ein Listenname hat 1 bis 60 Zeichen in einer Zeile. Wähle einen anderen.
bad_rack_review = Der Stapel oder der Buchstabensatz fehlt. Sende die ID des Stapels und die Buchstaben.
bad_list_key = Der Schlüssel einer Liste besteht aus 1 bis 64 Buchstaben und Ziffern. Wähle einen anderen.
bad_list_table = Die Tabelle ist kein JSON-Array aus Zeilen. Schreib sie als [["Katze", "ein Haustier"], ["Hund", ""]].
too_many_kept_lists = Du hast 200 Listen, mehr lassen sich nicht speichern. Lösche zuerst eine.
no_such_language = Diese Sprache gibt es nicht. Die Codes stehen unter /api/lists.
no_built_in_words = Für diese Sprache sind keine Wörter eingebaut. Wähle { $codes }.
no_such_pack = Es gibt kein Paket namens { $name }. Siehe `wordtwirl words packs`.
bad_pack_name = Ein Paketname besteht aus 1 bis 40 Buchstaben, Ziffern, - und _, etwa woche3.
lists_differ_in_language = Die beiden Listen haben verschiedene Sprachen. Bleib bei einer.
list_is_binary = { $list } ist eine Binärdatei, keine Wortliste. Nimm eine Text- oder CSV-Datei.
list_is_spreadsheet = { $list } hat ein altes oder binäres Office-Format wie .xls oder .doc. Speichere die Datei als .xlsx, .docx oder CSV und nimm diese.
list_is_document = { $list } ist eine Art Dokument oder Archiv, die sich nicht lesen lässt. Speichere die Datei als Text, CSV, .xlsx oder .docx oder füge ihren Text ein.
list_is_pdf = { $list } ist ein PDF und lässt sich nicht lesen. Kopiere die Wörter und füge sie als Text ein.
list_is_encrypted = { $list } ist mit einem Passwort verschlüsselt. Speichere eine Kopie ohne Passwort und nimm diese.
list_is_damaged = { $list } ist beschädigt oder unvollständig. Lade oder speichere die Datei neu, notfalls als CSV, oder füge ihren Text ein.
list_unpacks_too_large = { $list } ist zu groß: entpackt mehr als die erlaubten { $mebibytes } MiB. Kopiere nur die Wörter in eine neue Tabelle oder speichere sie als CSV.
list_is_bad_json = { $list } ist kein gültiges JSON: siehe Zeile { $line }. Schreib ein Array aus Zeichenketten, etwa ["Katze", "Hund"].
list_lacks_column = { $list } hat keine Spalte „{ $name }“. Zur Wahl stehen { $choices }.
list_lacks_sheet = { $list } hat kein Blatt „{ $name }“. Zur Wahl stehen { $choices }.
no_such_encoding = Es gibt keine Kodierung namens „{ $name }“. Nimm etwa utf-8, utf-16, windows-1252 oder macintosh.
list_too_long = { $list } hat mehr als die erlaubten 5 Millionen Wörter. Nimm eine kürzere Liste.
list_is_empty = { $list } ist leer und hat daher kein brauchbares Wort. Schreib in jede Zeile ein Wort.
list_has_no_words = { $list } hat kein brauchbares Wort, nur Einträge wie { $examples }. Wörter bestehen nur aus Buchstaben.
bad_word_count = Die Anzahl muss zwischen 1 und 500 liegen.

file_unreadable = { $path } ist nicht lesbar: { $cause }. Prüfe den Pfad.
file_too_large = { $path } ist größer als die erlaubten 256 MiB. Nimm eine kleinere Datei.
file_not_utf8 = { $path } ist kein UTF-8-Text. Prüfe, ob es die richtige Datei ist, und speichere sie als UTF-8.

profile_damaged = Das ist kein vollständiges Wordtwirl-Profil: { $cause }. Exportiere es neu und kopiere die ganze Datei.
profile_is_newer = Dieses Profil stammt aus einem neueren Wordtwirl (Format { $format }). Aktualisiere Wordtwirl, um es zu importieren.
setting_does_not_fit = { $value } passt nicht. Nimm einen Wert wie { $choices }.
unknown_setting = Es gibt keine Einstellung namens { $name }. Die Namen stehen unter /api/me.
bad_sync_part = Ein Teil nennt sein Gerät mit 1 bis 64 Buchstaben und Ziffern und enthält höchstens 200 Fakten.

no_letters = Es fehlen die Buchstaben. Gib welche an, etwa garten.
digit_in_letters = { $digit } ist eine Ziffer. Nimm nur Buchstaben.
not_a_letter = { $mark } ist kein Buchstabe. Nimm Buchstaben und ? als Joker.
too_many_letters = { $count } Buchstaben sind mehr als die erlaubten 64. Nimm weniger.
too_many_blanks = { $count } Joker sind mehr als die erlaubten 8. Nimm weniger.
cannot_include = Dem Text fehlen Buchstaben für { $word }. Gib ein anderes Wort vor.
bad_lengths = { $text } ist keine Liste von Längen. Gib die Buchstabenzahl jedes Wortes an, etwa 5,4.
lengths_differ = Die Längen ergeben { $wanted }, die Buchstaben des Textes aber { $letters }. Ändere die Längen oder den Text.
pattern_differs = Die Buchstaben des Musters ergeben { $wanted }, die des Textes aber { $letters }. Schreib ein _ für jeden unbekannten Buchstaben.
pattern_lacks = Im Text ist kein { $letter } für das Muster übrig. Prüf die Buchstaben von beiden.
open_pattern = Ein Muster für mehrere Wörter darf kein * enthalten. Schreib ein _ für jeden unbekannten Buchstaben.
shapes_disagree = Die Längen und das Muster teilen die Wörter verschieden auf. Gib nur eins von beiden an.
too_many_shaped_words = Die Längen oder das Muster verlangen mehr Wörter ({ $words }) als erlaubt ({ $most }). Lass diese Grenze weg.
shape_too_short = Die Längen oder das Muster verlangen ein kürzeres Wort ({ $length }) als erlaubt ({ $min }). Lass diese Grenze weg.
no_place_for = Die Längen oder das Muster lassen keinen Platz für { $word }. Gib ein anderes Wort vor oder ändere sie.
too_many_shapes = Das sind zu viele verschiedene Formen für so viele verschiedene Buchstaben. Nimm die Wörter, die du kennst, aus dem Text.

no_such_room = Es gibt keinen Raum { $code }. Frag die Spielleitung nach dem Code: Ein Raum schließt nach einem Tag ohne Spiel.
bad_room_code = Das ist kein Raumcode. Ein Code hat sechs Buchstaben und keinen Vokal.
room_damaged = Dieser Raum ist beschädigt. Eröffne einen neuen.
room_worn_out = In diesem Raum wurde so viel gespielt, wie hineinpasst. Eröffne einen neuen.
room_is_full = Dieser Raum ist voll: Mehr als 50 können nicht mitspielen. Bitte die Spielleitung um einen weiteren.
room_too_many_connections = Dieser Raum hat die Grenze von 250 Verbindungen erreicht. Schließe ein paar Tabs.
room_name_taken = In diesem Raum heißt schon jemand so. Wähle einen anderen Namen.
removed_from_room = Die Spielleitung hat dich aus diesem Raum entfernt. Bitte sie, dich wieder hereinzulassen.
removed_name_taken = Hier heißt jetzt jemand anderes { $name }. Bitte die Person, zu gehen und unter anderem Namen beizutreten.
already_seated = Du hast schon einen Platz in diesem Raum. Verlass ihn, bevor du um einen anderen bittest.
seat_not_away = Dieser Platz ist besetzt oder gehört der Spielleitung. Tritt unter anderem Namen bei.
host_only = Das kann nur die Spielleitung. Frag sie.
host_cannot_be_removed = Die Spielleitung lässt sich nicht entfernen. Wähle jemand anderen.
race_is_on = Ein Rennen läuft. Warte, bis es vorbei ist.
race_needs_two = Für ein Rennen braucht es zwei. Teile den Code.
race_fixes_setup = Ein Rennen läuft. Ändere das Spiel danach.
race_fixes_name = Du bist als { $name } in diesem Rennen. Behalte den Namen bis zum Ende.
not_in_race = Du bist nicht in diesem Rennen. Tritt bei und warte auf das nächste.
race_not_running = Dein Rennen läuft nicht. Warte auf das nächste.
race_moved_on = Dein Spiel ist schon weiter. Sende seq { $seq }.
report_not_ready = Einen Bericht gibt es erst nach dem Rennen. Warte, bis es vorbei ist.
no_such_race = In diesem Raum gab es kein Rennen { $race }. Wähle ein früheres.
no_such_race_option = Ein Rennen hat keine Option namens { $name }. Lass sie weg.
game_not_raced = Ein Rennen geht mit { $games }. Wähle eins davon.
game_has_no_claims = Schnappen geht mit { $games }. Wähle eins davon oder schalte Schnappen aus.
bad_race_clock = Die Uhr eines Rennens läuft 1 bis 3.600 Sekunden oder steht auf off. Wähle eins davon.
race_list_too_long = Diese Liste hat mehr als die 5.000 Wörter, die ein Rennen erlaubt. Nimm eine kürzere.

database_unavailable = { $database } ist gerade nicht nutzbar: { $cause }. Prüfe Datenträger und Rechte und versuch es noch mal.
database_unreachable = { $database } ist gerade nicht nutzbar: { $cause }. Prüfe, ob sie läuft und die URL stimmt, und versuch es noch mal.
database_insecure = { $database } ist nicht sicher erreichbar: { $cause }
database_row_damaged = { $database } enthält eine beschädigte Zeile: { $cause }. Stell eine Sicherung wieder her oder starte ein anderes Spiel.
database_damaged = { $database } ist beschädigt: { $cause }. Stell eine Sicherung wieder her oder verschiebe die Datenbank, um neu anzufangen.
database_is_newer = { $database } stammt aus einem neueren Wordtwirl (Format { $format }). Aktualisiere Wordtwirl, um sie zu öffnen.

malformed_body = Der Inhalt der Anfrage ist nicht lesbar: { $cause }. Seine Form steht in /api/openapi.json.
malformed_query = Die Parameter der Anfrage sind nicht lesbar: { $cause }. Ihre Form steht in /api/openapi.json.
malformed_message = Diese Nachricht ist nicht lesbar: { $cause }. Siehe docs/http-api.md.
websocket_needed = Der Kopf der Anfrage ist nicht lesbar: Diese Adresse erwartet einen WebSocket. Die Form steht in /api/openapi.json.
body_too_large = Der Inhalt der Anfrage überschreitet die Grenze von { $limit }. Sende weniger.
body_too_many_items = Diese Datei hat mehr Einträge, als dieser Server auf einmal liest. Sende eine kürzere.
body_too_slow = Der Inhalt der Anfrage kam nicht rechtzeitig an. Sende ihn noch einmal.
foreign_origin = Diese Anfrage kam von einer anderen Website. Starte hinter einem Proxy mit --public-url.
no_such_route = Unter dieser Adresse gibt es nichts. Die Routen stehen in /api/openapi.json.
wrong_method = Diese Adresse nimmt diese Methode nicht an. Die erlaubten stehen in /api/openapi.json.
too_many_requests = Das sind mehr als die erlaubten 25 Anfragen pro Sekunde und Person. Warte eine Sekunde und versuch es noch mal.
too_many_from_address = Der Server bekommt zu viele Anfragen aus deinem Netzwerk. Warte eine Sekunde und versuch es noch mal.
solver_busy = Der Wortfinder ist mit anderen Suchen beschäftigt. Versuch es gleich noch mal.
too_many_lists = Du hast so viele Wortlisten geteilt, wie dieser Server in 30 Tagen annimmt: 200 oder insgesamt 16 MiB. Nimm eine schon geteilte oder versuch es später noch mal.
too_many_lists_from_address = Aus deinem Netzwerk wurden so viele Wortlisten geteilt, wie dieser Server im Moment annimmt. Nimm eine schon geteilte oder versuch es morgen noch mal.
