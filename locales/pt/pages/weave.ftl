weave_aim = Preencha a grade com palavras destas letras.
weave_tip = Três palavras extras dão uma dica grátis.
weave_stars = Estrelas
weave_stars_at_stake =
    { $count ->
        [one] { $count } estrela se você terminar
       *[other] { $count } estrelas se você terminar
    }
weave_bonus = Extras { $count }
weave_to_next_help =
    { $count ->
        [one] Mais { $count } palavra extra dá uma dica grátis.
       *[other] Mais { $count } palavras extras dão uma dica grátis.
    }
weave_free_helps = { $count } grátis
weave_won = Grade completa
weave_over = Aqui estão as palavras

weave_entries = As palavras da grade
weave_entry =
    { $direction ->
        [down] { $number } vertical
       *[across] { $number } horizontal
    }
weave_entry_found = { $entry }, encontrada: { $word }
weave_entry_open =
    { $count ->
        [one] { $entry }, { $count } letra: { $letters }
       *[other] { $entry }, { $count } letras: { $letters }
    }
weave_entry_clued = { $open }. Pista: { $clue }
weave_clue_is_for = Uma pista para a { $entry }.

weave_cell = { $entry }, letra { $position } de { $count }
weave_previous_cell = Letra oculta anterior
weave_next_cell = Próxima letra oculta
weave_show_chosen = Mostrar esta letra
weave_show_any = Qualquer letra
weave_give_clue = Uma pista
weave_help_is_free =
    { $count ->
        [one] Você tem { $count } dica grátis.
       *[other] Você tem { $count } dicas grátis.
    }
weave_help_costs_points =
    { $count ->
        [one] Uma dica custa { $count } ponto.
       *[other] Uma dica custa { $count } pontos.
    }
weave_help_costs_stars =
    { $paid ->
        [0] Esta dica custa uma estrela.
        [1] Esta dica não custa estrela. A próxima, sim.
        [2] Esta dica custa outra estrela.
       *[other] As dicas não custam mais estrelas.
    }
