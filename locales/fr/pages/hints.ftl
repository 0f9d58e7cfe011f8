hints_offer =
    { $count ->
        [one] Un indice sur un mot à trouver, pour { $count } point.
       *[other] Un indice sur un mot à trouver, pour { $count } points.
    }
hints_clue = Indice
hints_clues = Indices
hints_table = Tableau
hints_initials = Mots restants, par initiale (gratuit)
hints_no_more = Il ne reste plus d’indice.
hints_meanings = Le sens de vos mots
hints_length = Lettres
