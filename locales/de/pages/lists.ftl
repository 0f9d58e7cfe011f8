lists_example =
    Freund
    Schule
    vielleicht
lists_words = Wörter
lists_upload = Datei hochladen
lists_file_too_large = Diese Datei hat über { $limit } MiB. So viel kann eine Seite nicht lesen. Nimm eine kleinere.
lists_language = Sprache
lists_default_language = Englisch (Standard)
lists_use = Diese Wörter nutzen
lists_clear = Neu anfangen
lists_empty = Noch keine Wörter. Gib welche ein, füge sie ein oder lade eine Datei hoch.
lists_reading = Wird gelesen …
lists_count =
    { $count ->
        [one] { $figure } Wort zum Spielen.
       *[other] { $figure } Wörter zum Spielen.
    }
lists_marked =
    { $count ->
        [one] { $figure } markierte Zeile zählt nicht mit.
       *[other] { $figure } markierte Zeilen zählen nicht mit.
    }
lists_foreign = Viele dieser Wörter haben Umlaute oder Akzente. Wähle ihre Sprache, damit sie erhalten bleiben.
lists_no_game = Diese Wörter passen zu keinem Spiel.

lists_choose_shape = Lesen als
lists_choose_sheet = Tabellenblatt
lists_choose_column = Wörter aus
lists_choose_clue_column = Hinweise aus
lists_choose_encoding = Kodierung
lists_automatic = Automatisch
lists_shape_words = Nur Wörter
lists_shape_lines = Ganze Zeilen
lists_shape_pairs = Mit Hinweisen
lists_column = { $number }: { $name }
lists_no_clues = Keine Hinweise
lists_script =
    { $script ->
        [western] Westeuropäisch
        [central] Mitteleuropäisch
        [baltic] Baltisch
        [turkish] Türkisch
        [greek] Griechisch
        [cyrillic] Kyrillisch
        [hebrew] Hebräisch
        [arabic] Arabisch
        [thai] Thailändisch
        [japanese] Japanisch
        [chinese] Chinesisch
        [korean] Koreanisch
       *[unicode] Unicode
    } ({ $name })

lists_note_pairs = Das wurde als Wörter mit Hinweisen gelesen. Falls das nicht stimmt, ändere „Lesen als“.
lists_note_phrases = Manche Einträge haben mehrere Wörter und bleiben ganz. Um sie zu trennen, ändere „Lesen als“.
lists_note_split = Zeilen mit mehreren Wörtern wurden getrennt. Damit sie ganz bleiben, ändere „Lesen als“.
lists_note_columns = Das ist eine Tabelle. Prüfe, ob Wörter und Hinweise aus den richtigen Spalten kommen.
lists_note_sheets = Diese Arbeitsmappe hat mehrere Blätter. Nur eins wird gelesen.
lists_note_encoding = Die Kodierung dieser Datei wurde geraten. Wenn Buchstaben falsch aussehen, wähle eine andere.
lists_note_long_clues = Manche Hinweise wurden auf 500 Zeichen gekürzt.

lists_skipped =
    { $count ->
        [one] { $figure } Eintrag übersprungen
       *[other] { $figure } Einträge übersprungen
    }
lists_more =
    { $count ->
        [one] Und { $figure } weiterer.
       *[other] Und { $figure } weitere.
    }
lists_restore = Aufnehmen
lists_restore_named = { $text } in die Tabelle aufnehmen

lists_mark_heading = Wohl eine Überschrift
lists_mark_name = Wohl ein Name
lists_mark_characters = Mit Ziffern oder Symbolen
lists_mark_too_long = Über 64 Buchstaben
lists_mark_no_entry = Hinweis ohne Wort
lists_mark_repeat = Doppelt: kommt einmal vor
lists_mark_blocked = Anstößig: kommt nie vor

lists_table = Wörter und Hinweise
lists_entry = Wort
lists_clue = Hinweis
lists_drop = Entfernen
lists_entry_of = Wort { $row }
lists_clue_of = Hinweis { $row }
lists_drop_row = Zeile { $row } entfernen
lists_add_row = Neue Zeile
lists_find = Suchen
lists_only_marked = Nur markierte Zeilen
lists_earlier = Zurück
lists_later = Weiter
lists_range = { $first }–{ $last } von { $all }
lists_none_found = Keine Zeilen

lists_heading = Neue Liste
lists_about = Gib Wörter ein oder füge sie ein, gern mit Hinweisen. Oder lade eine Tabelle, ein Dokument oder eine Textdatei hoch.
lists_edit_heading = Liste bearbeiten
lists_name = Name der Liste
lists_unnamed = Meine Liste
lists_save = Liste speichern
lists_discard = Änderungen verwerfen
lists_unsaved = Du hast diese Liste geändert. Speichere sie, um sie zu spielen und ihren neuen Link zu bekommen. Schon verteilte Links behalten ihre bisherigen Wörter.
lists_yours = Deine Listen
lists_all = Alle deine Listen
lists_pick = Wähle eine
lists_packs = Wortpakete
lists_play = Spielen
lists_play_this = Diese Liste spielen
lists_share = Teilen
lists_edit = Bearbeiten
lists_rename = Umbenennen
lists_delete = Löschen
lists_play_named = { $name } spielen
lists_share_named = { $name } teilen
lists_edit_named = { $name } bearbeiten
lists_worksheet_named = Arbeitsblatt zu { $name }
lists_make_worksheet = Arbeitsblatt erstellen
lists_rename_named = { $name } umbenennen
lists_delete_named = { $name } löschen
lists_rename_heading = Liste umbenennen
lists_delete_question = „{ $name }“ löschen?
lists_delete_warning = Die Liste verschwindet von all deinen Geräten. Schon verteilte Links funktionieren weiter.
lists_deleted = { $name } wurde gelöscht.

lists_strict = Genaue Schreibweise
lists_strict_means = Nur das Wort aus der Liste ist richtig, mit Umlauten und Akzenten. Ein anderes Wort aus denselben Buchstaben kostet nichts, zählt aber nicht.
lists_making_link = Link wird erstellt …
lists_type_at = Gib diesen Code unter { $address } ein
lists_code_is = Der Code ist { $letters }
lists_qr = QR-Code des Links
lists_no_server = Diese Seite speichert deine Listen nur auf diesem Gerät, daher gibt es keinen Kurzcode.
lists_offline = Keine Verbindung: Diese Liste ist nur auf diesem Gerät. Ihr Kurzcode erscheint, sobald du wieder verbunden bist.
lists_in_link = Der Link unten enthält die ganze Liste.
lists_not_in_link = Diese Liste ist zu lang für einen Link. Um sie weiterzugeben, schick die Datei.
lists_too_large = Diese Liste ist zu groß für den Server und daher nur auf diesem Gerät. Kürze sie, um sie zu teilen.

lists_code = Hast du einen Listencode?
lists_open = Öffnen
lists_refused = Diese Liste ließ sich nicht öffnen
lists_link_cut = Dieser Link ist unvollständig. Lass ihn dir noch einmal geben und kopiere ihn ganz.
lists_make = Eigene Liste erstellen
lists_choose = Wähle ein Spiel
