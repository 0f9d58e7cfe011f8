drill_title = Drill
drill_menu = Scrabble-Drill
menu_about_drill = Lerne die Buchstabensätze, die du aus einem englischen Scrabble-Beutel am ehesten ziehst. Finde alle ihre Wörter und sieh ihre Verlängerungen. Jeder Satz kommt wieder, wenn er fällig ist.
drill_length = Buchstaben
drill_places = Plätze
drill_places_advice = Gib einen Bereich ein, etwa 101-200. 1 ist am häufigsten.
drill_advice = Finde jedes Wort aus allen diesen Buchstaben.
drill_place = Satz { $number } von { $racks }
drill_place_in_misses = Verpasste Sätze, noch { $left }
drill_progress = { $found } von { $count } gefunden
drill_found = { $word }: ja. Noch { $left }.
drill_repeated = { $word } hast du schon.
drill_not_a_word = { $word } steht nicht in der Wortliste.
drill_other_letters = { $word } hat nicht genau diese Buchstaben.
drill_blocked = Dieses Wort ist hier nicht gefragt.
drill_right = Richtig: Das sind alle.
drill_missed = Verpasst. Dieser Satz kommt am Ende wieder.
drill_done = Drill geschafft
drill_tally = Auf Anhieb richtig: { $right } von { $asked }.
drill_kept = Beantwortete Sätze bleiben fürs Training gespeichert.
drill_cut_short = Die Buchstabensätze der Länge { $length } enden bei Platz { $total }, also endet der Bereich dort.
drill_button_show = Wörter zeigen
drill_button_next = Weiter
drill_button_due = Fällige üben
drill_line_menu = r. Buchstabensätze für Scrabble üben.
drill_line_which =
    Gib eine Länge und einen Bereich von Plätzen ein, etwa 7 101-200, oder q für zurück. { $due ->
        [0] Die Eingabetaste wählt 7 1-100.
       *[other] Die Eingabetaste wählt die fälligen Sätze: { $due }.
    }
drill_line_help = Gib jedes Wort aus allen Buchstaben ein. /skip zeigt die Wörter, /found deine Funde, und /quit beendet.
drill_line_rack =
    { $place }: { $letters }. { $count ->
        [one] { $count } Wort.
       *[other] { $count } Wörter.
    }
drill_line_finds =
    { $count ->
        [0] Noch nichts gefunden.
       *[other] Gefunden: { $words }.
    }
drill_line_word =
    { $was_found ->
        [yes] { $word }.
       *[no] { $word }, verpasst.
    }
drill_line_front = Davor passt: { $letters }.
drill_line_back = Dahinter passt: { $letters }.
deck_title = Dein Stapel: { $due } von { $racks } jetzt fällig
deck_summary = Fällige Buchstabensätze: { $due } von { $racks }. Übe sie mit: wordtwirl practice --deck racks{ $flags }
deck_count = { $name }: { $count } fällig
deck_later_today = Heute noch
deck_tomorrow = Morgen
deck_is_empty = Zu diesen Wörtern hast du noch keinen Buchstabensatz geübt. Beginne mit wordtwirl drill.
deck_has_none_due = In diesem Stapel ist gerade nichts fällig. wordtwirl practice --forecast zeigt die nächsten Tage.
deck_racks_gone = Die fälligen Sätze ({ $count }) ergeben in dieser Liste nichts mehr. Prüfe, ob es die Liste ist, die du geübt hast.
deck_not_of_words = --words und --forecast gelten für geübte Buchstabensätze. Nutze sie mit --deck racks.
