hints_offer =
    { $count ->
        [one] Le sens d’un mot à trouver, pour { $count } point.
       *[other] Le sens d’un mot à trouver, pour { $count } points.
    }
hints_offer_clue =
    { $count ->
        [one] Un indice sur un mot à trouver, pour { $count } point.
       *[other] Un indice sur un mot à trouver, pour { $count } points.
    }
hints_offer_letter =
    { $count ->
        [one] Une lettre d’un mot à trouver, pour { $count } point.
       *[other] Une lettre d’un mot à trouver, pour { $count } points.
    }
hints_clue = Indice
hints_letter = Lettre
hints_clues = Indices
hints_table = Tableau
hints_initials = Mots restants, par initiale (gratuit)
hints_no_more = Il ne reste plus d’indice.
hints_meanings = Le sens de vos mots
hints_length = Lettres
