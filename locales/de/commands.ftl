usage_tip = Tipp: { $tip }.
usage_help = Mit --help siehst du, was dieser Befehl annimmt.
usage_language = nimm { $codes }. Andere Schriften brauchen kein --language
usage_trusted_proxy = gib eine IP-Adresse oder einen Bereich an, etwa 127.0.0.1 oder 10.0.0.0/8
usage_public_url = gib Schema und Host ohne Pfad an, etwa https://words.example.org

source_missing = Es gibt keine Datei und kein Paket namens { $name }. Prüfe den Pfad oder sieh unter `wordtwirl words packs` nach.
source_is_input = Ein Spiel braucht die Standardeingabe für seine Züge. Nenne eine Datei oder ein Paket.
source_in_usual_language = { $path } wurde in der Sprache deiner Wörter gelesen, { $code }. Für eine andere ergänze --language.
source_not_built_in = Für { $language } ist kein Wörterbuch eingebaut. Nenne mit --words eine Liste.
source_lost_accents = Umlautpunkte und Akzente wurden aus dieser Liste entfernt. Falls sie wichtig sind, ergänze --language mit { $codes }.
source_taken_for_english = Diese Liste hat Umlaute oder Akzente. Falls sie nicht englisch ist, ergänze --language mit { $codes }. Dann bekommt kein Wort eine englische Bedeutung als Hinweis.
source_is_pack = { $name } ist ein Paket und wurde beim Hinzufügen gelesen. Um seine Datei anders zu lesen, füge es neu hinzu.
source_is_unnamed = Es ist keine Datei angegeben, daher bleiben die Optionen zum Lesen ohne Wirkung. Gib sie mit --words an.
source_read_as_pairs = Als Einträge mit Hinweisen gelesen, beginnend mit „{ $entry }“. Falls es nur Wörter sind, ergänze --shape words.
source_read_as_phrases = Manche Einträge haben mehrere Wörter, etwa „{ $entry }“. Um sie zu trennen, ergänze --shape words.
source_read_as_words = Zeilen mit mehreren Wörtern wurden getrennt. Ergänze --shape lines für Wortfolgen oder --shape pairs für Wörter mit Hinweisen.
source_read_columns =
    { $clue ->
        [0] Die Einträge stammen aus Spalte { $column }
       *[other] Die Einträge stammen aus Spalte { $column }, die Hinweise aus Spalte { $clue }
    }. Für andere ergänze --column oder --clue-column: Es gibt { $columns }.
source_read_one_sheet = Nur das Blatt „{ $sheet }“ wurde gelesen. Zum Auswählen ergänze --sheet mit { $sheets }.
source_guessed_encoding = Das ist kein UTF-8 und wurde als { $name } gelesen. Wenn Buchstaben falsch aussehen, ergänze --encoding.
source_too_long_to_print = Diese Liste hat { $count } Einträge, auf ein Arbeitsblatt passen { $most }. Kürze sie oder ergänze --count für eine zufällige Auswahl.
source_cut_clues = Hinweise mit über 500 Zeichen wurden gekürzt.
source_left_out =
    { $count ->
        [one] { $examples } wurde übersprungen: eine Überschrift oder nicht 1 bis 64 Buchstaben ohne Ziffern und Symbole.
       *[other] Übersprungen wurden { $count } Überschriften oder Einträge, die nicht aus 1 bis 64 Buchstaben ohne Ziffern und Symbole bestehen, etwa { $examples }.
    }{ $names ->
        [yes] {" "}Auch Namen werden übersprungen, außer mit --names keep.
       *[no] {""}
    }
source_blocked =
    { $count ->
        [one] { $count } weiterer Eintrag ist ein Wort, das kein Spiel zeigt.
       *[other] { $count } weitere Einträge sind Wörter, die kein Spiel zeigt.
    }
source_is_short = --words ersetzt das Wörterbuch, also zählen nur die Wörter dieser kurzen Liste. Damit auch andere echte Wörter gelten, nimm --deal-from.

solve_min_above_max = --min { $min } liegt über der größten Länge, { $max }. Nimm einen kleineren Wert.
search_nothing = nichts passt.
solve_nothing = Kein Wort passt.
solve_summary =
    { $count ->
        [one] { $count } Wort mit seinen Punkten.
       *[other] { $count } Wörter, jedes mit seinen Punkten.
    }
solve_blanks = Ein Großbuchstabe steht für einen Joker.
solve_fault_on_line = Zeile { $line }: { $fault }
solve_faults =
    { $lines ->
        [one] Nicht lösbar: { $faults } von { $lines } Zeile. Korrigiere die oben genannten.
       *[other] Nicht lösbar: { $faults } von { $lines } Zeilen. Korrigiere die oben genannten.
    }

pack_added =
    { $count ->
        [one] { $name } hinzugefügt: { $count } Wort. Probier `wordtwirl play sprint --deal-from { $name }`.
       *[other] { $name } hinzugefügt: { $count } Wörter. Probier `wordtwirl play sprint --deal-from { $name }`.
    }
pack_replaced =
    { $count ->
        [one] { $name } ersetzt: { $count } Wort. Probier `wordtwirl play sprint --deal-from { $name }`.
       *[other] { $name } ersetzt: { $count } Wörter. Probier `wordtwirl play sprint --deal-from { $name }`.
    }
pack_removed = { $name } entfernt.
pack_none_yet = Noch keine Pakete. Leg eins mit `wordtwirl words add NAME DATEI` an.
extract_left_out =
    { $count ->
        [one] { $count } Eintrag ausgelassen: nicht lesbar oder größer als 8 MiB.
       *[other] { $count } Einträge ausgelassen: nicht lesbar oder größer als 8 MiB.
    }
extract_nothing =
    { $count ->
        [one] Kein neues Wort in { $count } Quelldatei.
       *[other] Kein neues Wort in { $count } Quelldateien.
    }

join_needs_name = Zum Spielen brauchst du einen Namen. Gib ihn mit --name an.
join_name_question = Dein Name:
join_name_question_again = Dein Name (Eingabetaste für { $name }):

stats_switched_on = Die Statistik ist an.
stats_switched_off = Die Statistik ist aus.
stats_are_off = Die Statistik ist aus. Mit `wordtwirl stats on` zählen neue Spiele wieder.
stats_chart_heading = Gefundene Wörter an jedem der letzten { $days } Tage, höchstens { $most }
stats_reset = Statistik zurückgesetzt.
settings_how_to_edit = Bearbeite { $path } oder nimm `wordtwirl settings set`.

scores_none_yet = Noch keine Einträge. Spiel Sprint, bis die Zeit um ist, um dich einzutragen.
scores_board_empty = { $board } hat keine Einträge. `wordtwirl scores` zeigt die Bestenlisten, die welche haben.
scores_no_such_rank = { $board } hat keinen Platz { $rank }. Siehe `wordtwirl scores list { $board }`.
scores_removed = { $name }, { $score }, aus { $board } entfernt.
scores_exported =
    { $count ->
        [one] { $count } Bestenliste in { $path } geschrieben.
       *[other] { $count } Bestenlisten in { $path } geschrieben.
    }
scores_imported =
    { $count ->
        [one] { $count } Eintrag hinzugefügt; { $known } schon vorhanden.
       *[other] { $count } Einträge hinzugefügt; { $known } schon vorhanden.
    }
scores_left_out = { $count } ausgelassen: weniger als 1 Punkt oder ein unzulässiger Name.

export_folder_missing = Der Ordner von { $path } fehlt. Prüfe den Pfad.
export_left_out = Das war nicht lesbar und wurde ausgelassen: { $part }.
export_done =
    { $count ->
        [one] { $count } Spiel in { $path } geschrieben.
       *[other] { $count } Spiele in { $path } geschrieben.
    }
import_done =
    { $count ->
        [one] { $count } Spiel hinzugefügt; { $known } schon vorhanden.
       *[other] { $count } Spiele hinzugefügt; { $known } schon vorhanden.
    }
replay_no_such_game = { $path } hat kein Spiel { $number }: Die Datei enthält { $count }.
replay_heading = Spiel { $number }: { $game }.

serve_own_url = Spiel unter { $url }
serve_shared_url = Andere spielen unter { $url }
serve_not_shared = Kein anderes Gerät erreicht diese Adresse. Prüfe --listen und das Netzwerk.
serve_port_in_use = Der Port von { $address } ist schon belegt. Beende das Programm, das ihn nutzt, oder wähle mit --listen einen anderen.
serve_cannot_listen = { $address } lässt sich nicht öffnen: { $cause }. Probier --listen 127.0.0.1:8080.

site_written = Die Website wurde in { $path } geschrieben. Leg diesen Ordner auf einen beliebigen Dateiserver.
site_folder_in_use = { $path } enthält andere Dateien, etwa { $file }. Nenne einen neuen oder leeren Ordner.
site_not_a_folder = { $path } ist eine Datei. Nenne einen neuen oder leeren Ordner.
site_file_in_the_way = Die Website braucht { $path }, aber dort liegt eine fremde Datei. Verschiebe sie.

location_unsupported = Datenbanken vom Typ { $scheme } werden nicht unterstützt. Nimm sqlite:PFAD oder postgres://.
location_not_a_url = Das ist keine URL. Schreib postgres://BENUTZER:PASSWORT@HOST/NAME.
location_needs_path = --database braucht einen Pfad.
location_missing = Unter { $path } gibt es keine Datenbank. Nenne eine mit --database.
copy_needs_postgres = Dieser Befehl kopiert nach PostgreSQL. Gib eine URL wie postgres://BENUTZER@HOST/NAME an.
copy_source_missing = Unter { $path } gibt es keine Datenbank. Nenne eine mit --from.
copy_target_in_use = { $target } enthält schon Spiele oder Profile. Kopiere in eine neue.
copy_failed = Nichts wurde kopiert: { $fault }
copy_either_database = Eine Datenbank
copy_done =
    { $count ->
        [one] { $count } Zeile kopiert. Starte den Server mit derselben URL als --database.
       *[other] { $count } Zeilen kopiert. Starte den Server mit derselben URL als --database.
    }

postgres_option_unknown = Die PostgreSQL-URL hat die Option { $name }, die Wordtwirl nicht kennt. Prüfe die Schreibweise oder lass sie weg.
postgres_option_malformed = Der Option { $name } in der PostgreSQL-URL fehlt ein gültiger Wert. Korrigiere sie oder lass sie weg.
postgres_option_after_password = Eine Option nach dem Passwort in der PostgreSQL-URL ist nicht lesbar. Schreib ein & im Passwort als %26 oder setze das Passwort ans Ende.
postgres_sslmode_unknown = sslmode oder PGSSLMODE ist nicht lesbar. Nimm disable, allow, prefer, require, verify-ca oder verify-full.
postgres_certificate_unreadable = { $path } ist nicht lesbar: { $cause }. Prüfe sslrootcert oder PGSSLROOTCERT.
postgres_no_certificate_in_file = { $path } enthält kein Zertifikat im PEM-Format. Prüfe sslrootcert oder PGSSLROOTCERT.
tls_not_offered = Sie bietet kein TLS an. Setze dort ssl = on oder ändere sslmode oder PGSSLMODE.
tls_failed = TLS ist fehlgeschlagen ({ $cause }). Prüfe die ssl-Einstellungen der Datenbank.
tls_unknown_issuer = Ihr Zertifikat stammt von keiner vertrauenswürdigen Stelle. Gib als sslrootcert das Zertifikat dieser Stelle oder das der Datenbank an.
tls_expired = Ihr Zertifikat ist abgelaufen. Erneuere es oder prüfe die Uhr dieses Rechners.
tls_not_valid_yet = Ihr Zertifikat gilt noch nicht. Prüfe die Uhr dieses Rechners.
tls_wrong_name = Ihr Zertifikat gilt für einen anderen Hostnamen. Verbinde dich über diesen Namen oder nimm sslmode=verify-ca.
tls_version_1 = Ihr Zertifikat hat die X.509-Version 1, deren Aussteller sich nicht prüfen lässt. Stell es mit subjectAltName neu aus oder gib genau dieses Zertifikat als sslrootcert an.
tls_certificate_unfit = Ihr Zertifikat ist unbrauchbar ({ $cause }). Stell es als Serverzertifikat mit subjectAltName neu aus.

backup_done = { $source } nach { $path } kopiert.
backup_file_exists = { $path } gibt es schon. Nenne eine neue Datei.
backup_needs_sqlite = Dieser Befehl kopiert eine SQLite-Datenbank. Nimm für PostgreSQL pg_dump.
backup_failed = Es wurde keine Sicherung erstellt: { $fault }
backup_either_file = { $source } oder die Kopie { $path }
prune_counts =
    { $players ->
        [one] { $players } Profil
       *[other] { $players } Profile
    } und { $lists ->
        [one] { $lists } Wortliste
       *[other] { $lists } Wortlisten
    }
prune_nothing = Kein Profil und keine Wortliste ist seit { $days } Tagen ungenutzt.
prune_would_delete = Seit { $days } Tagen ungenutzt: { $what }. Nichts wurde gelöscht. Erstelle eine Sicherung und ergänze dann --yes.
prune_deleted = { $what } gelöscht, seit { $days } Tagen ungenutzt.
prune_progress = Wird gelöscht: { $figure }

licenses_own = Wordtwirl steht wahlweise unter der MIT- oder der Apache-2.0-Lizenz.
licenses_sources = Seine Wörter stammen aus diesen Quellen.
word_cannot_be_packed = „{ $word }“ lässt sich nicht packen. Es darf nur aus Buchstaben bestehen, nur am Anfang großgeschrieben sein und vereinfacht keinem anderen Wort gleichen.
