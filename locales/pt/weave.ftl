weave_revealed =
    A letra { $position } da { $number } { $direction ->
        [down] vertical
       *[across] horizontal
    } é { $letter }.
weave_word_is_full = Isso completa { $word }.
weave_no_such_cell = A grade não tem casa aí. Escolha uma oculta.
weave_cell_shows = Essa letra já aparece. Escolha uma oculta.
weave_half_a_cell = Indique a linha e a coluna, ou nenhuma das duas.

weave_find_fills = { $scored }, que completa { $word }
weave_help_earned = { $scored }, e uma ajuda grátis

weave_length_help = De 3 a 7 letras, ou "random" para 5 a 7

weave_summary = palavras cruzadas em miniatura
weave_rule_aim = Preencha a grade com palavras de 3 letras ou mais. Cada letra vale 1 ponto.
weave_rule_costs = Letras e pistas custam estrelas. A cada 3 palavras extras, uma é grátis.
weave_rule_race = Uma letra ou pista custa 2. A cada 3 palavras extras, uma é grátis.
weave_rule_claim = Só pontua quem encontra a palavra primeiro. Uma letra ou pista custa 2.
weave_commands = /grid, /shuffle, /reveal, /reveal 3 down, /clue, /quit
weave_help_reveal = Revelar uma letra: escolha a casa com as setas, ou clique nela
weave_help_clue = Pedir uma pista. Se não for grátis, você confirma antes
