hints_offer =
    { $count ->
        [one] Die Bedeutung eines fehlenden Wortes, für { $count } Punkt.
       *[other] Die Bedeutung eines fehlenden Wortes, für { $count } Punkte.
    }
hints_clue = Hinweis
hints_clues = Hinweise
hints_table = Tabelle
hints_initials = Fehlende Wörter nach Anfangsbuchstaben (gratis)
hints_no_more = Keine Hinweise mehr.
hints_meanings = Bedeutungen deiner Wörter
hints_length = Länge
