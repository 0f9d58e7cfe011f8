hints_offer =
    { $count ->
        [one] O significado de uma palavra que falta, por { $count } ponto.
       *[other] O significado de uma palavra que falta, por { $count } pontos.
    }
hints_offer_clue =
    { $count ->
        [one] Uma pista de uma palavra que falta, por { $count } ponto.
       *[other] Uma pista de uma palavra que falta, por { $count } pontos.
    }
hints_offer_letter =
    { $count ->
        [one] Uma letra de uma palavra que falta, por { $count } ponto.
       *[other] Uma letra de uma palavra que falta, por { $count } pontos.
    }
hints_clue = Pista
hints_letter = Letra
hints_clues = Pistas
hints_table = Tabela
hints_initials = Palavras que faltam, pela inicial (grátis)
hints_no_more = Não há mais pistas.
hints_meanings = Significados das suas palavras
hints_length = Tamanho
