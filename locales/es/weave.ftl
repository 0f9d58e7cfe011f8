weave_revealed =
    La letra { $position } de la { $number } { $direction ->
        [down] vertical
       *[across] horizontal
    } es la { $letter }.
weave_word_is_full = Con eso se completa { $word }.
weave_no_such_cell = Ahí no hay ninguna casilla. Elige una oculta.
weave_cell_shows = Esa letra ya se ve. Elige una oculta.
weave_half_a_cell = Indica la fila y la columna, o ninguna de las dos.

weave_find_fills = { $scored }, que completa { $word }
weave_help_earned = { $scored }, y una ayuda gratis

weave_length_help = De 3 a 7 letras, o "random" para entre 5 y 7

weave_summary = llena un minicrucigrama
weave_rule_aim = Llena el crucigrama con palabras de 3 letras o más. Cada letra da un punto.
weave_rule_costs = Las letras y pistas cuestan estrellas. Cada 3 palabras extra, una es gratis.
weave_rule_race = Una letra o una pista cuesta 2. Cada 3 palabras extra, una es gratis.
weave_rule_claim = Solo puntúa quien encuentra antes la palabra. Una letra o pista cuesta 2.
weave_commands = /grid, /shuffle, /reveal, /reveal 3 down, /clue, /quit
weave_help_reveal = Ver una letra: elige su casilla con las flechas o con un clic
weave_help_clue = Pedir una pista. Si no es gratis, se te pregunta antes
