study_about = Lerne die Buchstabensätze, die du aus einem englischen Scrabble-Beutel am ehesten ziehst. Finde alle ihre Wörter und sieh ihre Verlängerungen. Jeder Satz kommt wieder, wenn er fällig ist.
study_words = Wörter
study_built_in = { $language }, eingebaut
study_length = Buchstaben
study_range = Wahrscheinlichkeit
study_range_help = Gib einen Bereich ein, etwa 101-200. 1 ist am häufigsten.
study_bring = Wortliste laden
study_bring_help = Die eingebauten Wörter sind keine Turnierliste. Hast du eine als Datei, lade sie: Sie bleibt bei deinen Listen und geht auch offline.
study_reading = { $name } wird gelesen. Eine lange Liste dauert etwas…
study_brought =
    { $count ->
        [one] { $name } ist bereit, mit { $figure } Wort.
       *[other] { $name } ist bereit, mit { $figure } Wörtern.
    }
study_replace_question = Deine Liste { $name } ersetzen?
study_replace_warning = Sie bekommt die Wörter dieser Datei statt ihrer eigenen und behält ihren Stapel.
study_replace = Ersetzen
study_lacks_list = Auf diesem Gerät gibt es keine Liste namens { $name }. Lade eine Datei mit diesem Namen, um sie zu üben.
study_continue = Drill fortsetzen
study_racks_left =
    { $count ->
        [one] noch { $count } Satz
       *[other] noch { $count } Sätze
    }
study_preparing = Die Buchstabensätze werden gewählt…
study_progress = Erledigte Sätze
study_place = Satz { $number } von { $racks }
study_place_in_misses = Verpasste Sätze
study_words_left =
    { $count ->
        [one] { $count } Wort zu finden
       *[other] Noch { $left } von { $count } Wörtern
    }
study_verdict_found = { $word }: ja. Noch { $count }.
study_verdict_repeated = { $word } hast du schon.
study_verdict_not_a_word = { $word } steht nicht in der Wortliste.
study_verdict_other_letters = { $word } hat nicht genau diese Buchstaben.
study_verdict_blocked = Dieses Wort ist hier nicht gefragt.
study_verdict_given_up = Verpasst. Dieser Satz kommt am Ende wieder.
study_right = Richtig: Das sind alle.
study_missed_word = verpasst
study_next = Weiter
study_does_give_up = aufgeben
study_done = Drill geschafft
study_tally = Auf Anhieb richtig: { $right } von { $racks }.
study_kept = Beantwortete Sätze bleiben fürs Training gespeichert.
study_to_learn = Deine verpassten Sätze
study_next_range = Weiter mit { $first }–{ $last }
study_another = Neuer Drill
study_missed_words = Verpasste Wörter
study_words_due =
    { $count ->
        [0] Kein Wort aus deinen Spielen ist fällig.
        [one] { $figure } Wort ist fällig.
       *[other] { $figure } Wörter sind fällig.
    }
study_deck_due =
    { $count ->
        [one] { $due } von { $figure } Satz jetzt fällig
       *[other] { $due } von { $figure } Sätzen jetzt fällig
    }
study_review = Fällige üben
study_forecast = Die nächsten { $count } Tage
study_forecast_empty = In diesen Tagen wird nichts fällig.
study_none_due = In diesem Stapel ist gerade nichts fällig. Das Training zeigt die nächsten Tage.
study_racks_gone = Die fälligen Sätze ergeben in dieser Liste nichts mehr. Prüfe, ob es die Liste ist, die du geübt hast.
