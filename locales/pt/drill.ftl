drill_bad_places = { $places } não é um intervalo de posições. Indique a primeira e a última, contando a partir de 1, como em 1-500.
drill_no_words = Aqui não há palavras de comprimento { $length }. Escolha outro comprimento.
drill_past_end = Os conjuntos de comprimento { $length } terminam na posição { $total }, por isso não há nenhum na { $first }. Escolha um intervalo anterior.
drill_too_long = Aqui um exercício tem no máximo { $most } conjuntos. Escolha um intervalo mais curto.
drill_is_over = Este exercício não tem mais conjuntos. Comece outro.
