weave_aim = Llena el crucigrama usando estas letras.
weave_tip = Tres palabras extra dan una ayuda gratis.

weave_stars = Estrellas
weave_stars_at_stake =
    { $count ->
        [one] { $count } estrella si terminas
       *[other] { $count } estrellas si terminas
    }
weave_bonus = Extra { $count }
weave_to_next_help =
    { $count ->
        [one] Con { $count } palabra extra más ganas una ayuda gratis.
       *[other] Con { $count } palabras extra más ganas una ayuda gratis.
    }
weave_free_helps = { $count } gratis
weave_won = Crucigrama completo
weave_over = Estas son las palabras

weave_entries = Las palabras del crucigrama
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
weave_clue_is_for = Una pista para la { $entry }.

weave_cell = { $entry }, letra { $position } de { $count }
weave_previous_cell = Letra oculta anterior
weave_next_cell = Letra oculta siguiente
weave_show_chosen = Ver esta letra
weave_show_any = Cualquier letra
weave_give_clue = Una pista
weave_help_is_free =
    { $count ->
        [one] Tienes { $count } ayuda gratis.
       *[other] Tienes { $count } ayudas gratis.
    }
weave_help_costs_points =
    { $count ->
        [one] Una ayuda cuesta { $count } punto.
       *[other] Una ayuda cuesta { $count } puntos.
    }
weave_help_costs_stars =
    { $paid ->
        [0] Esta ayuda cuesta una estrella.
        [1] Esta ayuda no cuesta estrellas. La próxima, sí.
        [2] Esta ayuda cuesta otra estrella.
       *[other] Las ayudas ya no cuestan estrellas.
    }
