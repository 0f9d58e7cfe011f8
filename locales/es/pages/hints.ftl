hints_offer =
    { $count ->
        [one] El significado de una palabra que te falta, por { $count } punto.
       *[other] El significado de una palabra que te falta, por { $count } puntos.
    }
hints_offer_clue =
    { $count ->
        [one] Una pista de una palabra que te falta, por { $count } punto.
       *[other] Una pista de una palabra que te falta, por { $count } puntos.
    }
hints_offer_letter =
    { $count ->
        [one] Una letra de una palabra que te falta, por { $count } punto.
       *[other] Una letra de una palabra que te falta, por { $count } puntos.
    }
hints_clue = Pista
hints_letter = Letra
hints_clues = Pistas
hints_table = Tabla
hints_initials = Palabras que faltan, por inicial (gratis)
hints_no_more = No hay más pistas.
hints_meanings = Significados de tus palabras
hints_length = Letras
