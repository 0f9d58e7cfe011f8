hints_offer =
    { $count ->
        [one] Die Bedeutung eines fehlenden Wortes, für { $count } Punkt.
       *[other] Die Bedeutung eines fehlenden Wortes, für { $count } Punkte.
    }
hints_offer_clue =
    { $count ->
        [one] Ein Hinweis zu einem fehlenden Wort, für { $count } Punkt.
       *[other] Ein Hinweis zu einem fehlenden Wort, für { $count } Punkte.
    }
hints_offer_letter =
    { $count ->
        [one] Ein Buchstabe eines fehlenden Wortes, für { $count } Punkt.
       *[other] Ein Buchstabe eines fehlenden Wortes, für { $count } Punkte.
    }
hints_clue = Hinweis
hints_letter = Buchstabe
hints_clues = Hinweise
hints_table = Tabelle
hints_initials = Fehlende Wörter nach Anfangsbuchstaben (gratis)
hints_no_more = Keine Hinweise mehr.
hints_meanings = Bedeutungen deiner Wörter
hints_length = Länge
