hints_offer =
    { $count ->
        [one] Una pista de una palabra que te falta, por { $count } punto.
       *[other] Una pista de una palabra que te falta, por { $count } puntos.
    }
hints_clue = Pista
hints_clues = Pistas
hints_table = Tabla
hints_initials = Palabras que faltan, por inicial (gratis)
hints_no_more = No hay más pistas.
hints_meanings = Significados de tus palabras
hints_length = Letras
