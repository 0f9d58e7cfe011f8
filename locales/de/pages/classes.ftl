classes_yours = Deine Klassen
classes_all = Alle Klassen
classes_for_pupils = Zu meinen Hausaufgaben
classes_save = Speichern
classes_print = Drucken
classes_find = Suchen
classes_more = Mehr anzeigen
classes_showing = { $shown } von { $count } angezeigt.
classes_deleted = { $name } wurde gelöscht.
classes_gone = Das gibt es nicht mehr
classes_views = Die Klasse
classes_tab =
    { $view ->
       *[homework] Aufgaben
        [pupils] Kinder
        [settings] Link und Daten
    }

classes_new = Klasse anlegen
classes_about = Gib die Wörter der Woche auf und sieh, wer sie schreiben kann. Niemand braucht ein Konto: Du bekommst einen geheimen Link und jedes Kind eine Karte mit Code.
classes_name = Name der Klasse
classes_make = Klasse anlegen

classes_names = Vornamen
classes_names_example =
    Ada
    Ben
    Clara
classes_names_about = Eingeben oder einfügen: einer pro Zeile, mit Kommas oder aus einer Tabelle.
classes_names_read = So wurden die Namen erkannt
classes_names_from = Namen aus
classes_column = Spalte { $number }: { $name }
classes_every_column = Alle Spalten
classes_drop_surnames = Nachnamen weglassen
classes_pupil_count =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
classes_paste_first_name_headings = Vorname, Vornamen, Rufname
classes_paste_other_headings = Name, Namen, Nachname, Nachnamen, Familienname, Zuname, Schüler, Schülerin, Schülerinnen, Schüler/in, Schüler/innen, Schüler:in, Schüler:innen, Schülername, Kind, Kinder, Klasse, Klassenliste, Geburtsdatum, Geschlecht, Nr., Nr
classes_paste_and = und
classes_heading_skipped = „{ $heading }“ ist wohl eine Überschrift und wird weggelassen.
classes_names_table = Das sieht nach einer Tabelle aus. Wenn die Namen nicht stimmen, ändere „Namen aus“.
classes_names_shared = Mehrere Kinder heißen gleich: { $names }. Jedes bekommt einen eigenen Code, aber eine Initiale hilft dir, sie zu unterscheiden.
classes_name_too_long = „{ $name }…“ ist länger als { $limit } Zeichen. Kürze den Namen oder schreib jeden in eine eigene Zeile.
classes_too_many =
    { $count ->
        [0] In eine Klasse passen { $limit } Kinder, und diese ist voll. Leg für die übrigen eine weitere an.
        [one] In eine Klasse passen { $limit } Kinder, es ist also Platz für { $count } Namen. Leg für die übrigen eine weitere an.
       *[other] In eine Klasse passen { $limit } Kinder, es ist also Platz für { $count } Namen. Leg für die übrigen eine weitere an.
    }
classes_no_names = Noch keine Namen. Gib welche ein oder füge sie ein.
classes_namesake = { $name } ({ $letters }…)

classes_secret_link = Geheimer Link
classes_keep_heading = Bewahre den Link zu { $name } auf
classes_keep_warning = Dieser Link ist der einzige Zugang zu deiner Klasse. Wenn du ihn verlierst, kann ihn niemand wiederherstellen.
classes_keep_how = Kopiere ihn jetzt und bewahre ihn privat auf, etwa in einer Notiz oder einer E-Mail an dich selbst. Er funktioniert auf jedem Gerät.
classes_keep_private = Gib ihn nicht den Kindern: Wer ihn hat, kann alles sehen und ändern.
classes_keep_remembered = Dieser Browser merkt sich die Klasse vorerst, aber ein Lesezeichen dieser Seite enthält den geheimen Teil nicht.
classes_not_remembered = Dieser Browser kann sich die Klasse nicht merken. Nach dem Neuladen brauchst du wieder den geheimen Link.
classes_keep_done = Ich habe den Link gesichert
classes_have_one = Klasse von einem anderen Gerät öffnen
classes_paste_link = Füge ihren geheimen Link ein
classes_open = Klasse öffnen
classes_link_cut = Dieser geheime Link ist unvollständig. Kopiere ihn ganz, mit dem Teil nach dem Zeichen #.
classes_old_link = Dieser Link gilt nicht mehr, aber dieser Browser kennt den gültigen. Kopiere ihn unter „Link und Daten“.
classes_no_key = Diese Klasse braucht ihren geheimen Link
classes_no_key_about = Dieser Browser kennt die Klasse nicht, und in der Adresse fehlt der geheime Teil. Nimm den Link, den du aufbewahrt hast, oder kopiere ihn unter „Link und Daten“ auf einem Gerät, auf dem sich die Klasse öffnet.
classes_refused = Dieser Link öffnet keine Klasse
classes_cause_cut = Vielleicht fehlt ein Teil. Kopiere ihn ganz und versuch es noch mal.
classes_cause_replaced = Vielleicht wurde er ersetzt. Der neue Link steht unter „Link und Daten“ auf dem Gerät, das ihn ersetzt hat.
classes_cause_deleted = Vielleicht wurde die Klasse gelöscht, von einer Lehrkraft oder nach 400 Tagen ohne Nutzung.

classes_link_heading = Der geheime Link
classes_link_about = Er öffnet diese Klasse auf jedem Gerät. Zeig ihn nur an, wenn kein Kind deinen Bildschirm sieht, und ersetze ihn, falls ihn jemand gesehen hat.
classes_show_link = Link anzeigen
classes_replace = Link ersetzen
classes_replace_question = Den geheimen Link ersetzen?
classes_replace_warning = Der alte Link wird sofort ungültig, auf allen anderen Geräten. Codes und Arbeiten der Kinder bleiben, wie sie sind.
classes_replace_answer = Ersetzen
classes_device_heading = Dieses Gerät
classes_device_about = Alle, die diesen Browser nutzen, können die Klasse öffnen. Lass einen geteilten Computer sie vergessen, bevor du gehst.
classes_forget = Auf diesem Gerät vergessen
classes_forget_question = { $name } auf diesem Gerät vergessen?
classes_forget_warning = Nichts wird gelöscht, aber zum Öffnen der Klasse brauchst du wieder den geheimen Link. Vergewissere dich, dass du ihn hast. Wenn du ihn hier geöffnet hast, lösche ihn auch aus dem Browserverlauf.
classes_forget_answer = Vergessen
classes_data_heading = Die Klasse und ihre Daten
classes_data_about = Der Server speichert die eingegebenen Namen, die Codes der Kinder, die Hausaufgaben, die abgegebenen Antworten samt Hilfen und wann jedes Kind zuletzt gearbeitet hat. Eine Klasse, die 400 Tage niemand nutzt, wird gelöscht.
classes_rename_class = Klasse umbenennen
classes_new_name = Neuer Name
classes_delete = Klasse löschen
classes_delete_question = { $name } löschen?
classes_delete_warning = Alle Namen, Hausaufgaben und Arbeiten werden endgültig gelöscht, und die Karten werden ungültig. Das lässt sich nicht rückgängig machen.
classes_delete_answer = Alles löschen

classes_pupils_about = Wähle ein Kind, um seine Arbeit zu sehen, seine Karte zu drucken, es umzubenennen oder ihm einen neuen Code zu geben.
classes_add_heading = Neue Kinder
classes_add = Kinder hinzufügen
classes_added =
    { $count ->
        [one] { $count } Kind hinzugefügt. Es braucht noch eine Karte.
       *[other] { $count } Kinder hinzugefügt. Sie brauchen noch Karten.
    }
classes_rename = Umbenennen
classes_rename_pupil = { $name } umbenennen
classes_recode = Neuer Code
classes_recode_question = { $name } einen neuen Code geben?
classes_recode_warning = Die alte Karte wird ungültig, und das Kind wird auf allen Geräten abgemeldet. Seine Arbeit bleibt erhalten.
classes_recode_answer = Neuen Code erstellen
classes_recoded = { $name } hat einen neuen Code. Drucke diese Karte aus.
classes_remove = Entfernen
classes_remove_question = { $name } entfernen?
classes_remove_warning = Alle Arbeiten des Kindes werden endgültig gelöscht, und seine Karte wird ungültig.
classes_remove_answer = Kind entfernen
classes_removed = { $name } wurde entfernt.
classes_pupil_gone = Dieses Kind ist nicht in der Klasse. Vielleicht wurde es entfernt.
classes_weeks = Im Lauf der Wochen
classes_no_homework = Es gab noch keine Hausaufgaben.
classes_found_count = { $count } von { $words } auf Anhieb richtig
classes_helped_count = { $count } mit Hilfe oder mehreren Versuchen
classes_missed_count = { $count } verpasst
classes_status =
    { $status ->
       *[not_started] Nicht begonnen
        [started]
            { $late ->
                [yes] Begonnen, verspätet
               *[no] Begonnen
            }
        [done]
            { $late ->
                [yes] Fertig, verspätet
               *[no] Fertig
            }
    }

classes_card = Karte
classes_print_cards = Karten drucken
classes_all_cards = Alle Karten
classes_cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
classes_cards_about = Schneide an den gestrichelten Linien. Eine Karte gilt das ganze Jahr, egal wer sie hat. Zeig diese Seite also nicht vor der Klasse.
classes_card_qr = QR-Code für { $name }
classes_card_how = Scanne das Quadrat oder gib deinen Code unter { $address } ein

classes_homework = Hausaufgaben
classes_first_steps = Gib die ersten Wörter auf, dann drucke die Karten und verteile sie. Ein Kind scannt seine Karte oder gibt den Code ein und sieht, was zu tun ist.
classes_set = Hausaufgabe stellen
classes_set_heading = Neue Hausaufgabe
classes_set_about = Die Kinder entwirren jedes Wort, ohne Uhr. Sie sehen den Hinweis dazu oder sonst die übliche Bedeutung, falls das Wörterbuch eine hat. Schreib eigene Hinweise zu Namen und zu mehrdeutigen Wörtern.
classes_no_clue = Kein Hinweis für { $words }. Schreib eigene, sonst können sich die Kinder Buchstaben zeigen lassen.
classes_others =
    { $count ->
        [one] { $count } weiteres Wort
       *[other] { $count } weitere Wörter
    }
classes_add_clues = Hinweise ergänzen
classes_too_long = Eine Hausaufgabe hat höchstens { $limit } Wörter, diese Liste hat { $count }. Teile sie auf.
classes_edit_heading = Hausaufgabe bearbeiten
classes_was_set = { $title } ist aufgegeben. Die Kinder können anfangen.
classes_begun = Die Kinder haben schon begonnen, daher lassen sich die Wörter und „Genaue Schreibweise“ nicht mehr ändern. Stell für andere Wörter eine neue Hausaufgabe.
classes_title = Titel (optional)
classes_untitled = Wörter bis { $date }
classes_due = Abgabetermin
classes_due_means = Was nach dem Abgabetag ({ $date }) erledigt wird, zählt noch, gilt aber als verspätet.
classes_due_passed = { $date } ist vorbei, also gilt ab jetzt jede Arbeit als verspätet.
classes_due_on = Bis { $date }
classes_due_in_zone = Bis { $date } ({ $zone })
classes_past = Termin vorbei
classes_done_count = { $done } von { $count } fertig
classes_strict_means = Nur das Wort aus der Liste ist richtig, mit Umlauten und Akzenten. Ist das ausgeschaltet, zählt jedes echte Wort aus denselben Buchstaben.
classes_speech = Kinder dürfen das Wort anhören
classes_speech_means = Ein Knopf liest das Wort vor, wenn das Gerät eine passende Stimme hat. Das zählt als Hilfe.
classes_is_strict =
    { $strict ->
       *[yes] Genaue Schreibweise
        [no] Jedes echte Wort zählt
    }
classes_is_spoken = Anhören erlaubt
classes_edit = Bearbeiten
classes_copy = Erneut stellen
classes_copy_heading = Hausaufgabe erneut stellen
classes_copy_to = Für die Klasse
classes_copy_elsewhere = Um sie einer anderen Klasse zu stellen, öffne diese zuerst auf diesem Gerät.
classes_drop = Löschen
classes_drop_question = { $title } löschen?
classes_drop_warning = Der Bericht und alle Arbeiten der Kinder dazu werden endgültig gelöscht.
classes_drop_answer = Hausaufgabe löschen

classes_live = Immer aktuell: ändert sich, während die Kinder arbeiten.
classes_connection_lost = Die Verbindung ist abgebrochen. Stand des Berichts: { $time }. Neuer Versuch …
classes_as_of = Stand: { $time }
classes_save_csv = Als CSV speichern
classes_group =
    { $status ->
       *[not_started] Nicht begonnen: { $count }
        [started] Begonnen: { $count }
        [done] Fertig: { $count }
    }
classes_late_pupil = { $who } (verspätet)
classes_hardest = Schwerste Wörter
classes_word = Wort
classes_trouble_count =
    { $count ->
        [one] { $count } von { $asked } hatte Mühe
       *[other] { $count } von { $asked } hatten Mühe
    }
classes_no_answers = Noch hat niemand ein Wort fertig.
classes_no_trouble = Bisher war jedes Wort auf Anhieb richtig.
classes_make_list = Als Liste speichern
classes_list_made = Unter „Eigene Wörter“ als { $list } gespeichert.
classes_set_hardest = Als Hausaufgabe stellen
classes_hardest_heading = Die schwersten Wörter aufgeben
classes_hardest_title = Schwerste Wörter: { $title }
classes_by_word = Jedes Kind, jedes Wort
