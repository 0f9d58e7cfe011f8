play_score = Puntos
play_word = Palabra
play_words = Palabras
play_round = { $round } de { $rounds }
play_streak = Racha
play_hints_left = Ayudas
play_to_beat = Meta
play_submit = Enviar
play_shuffle = Mezclar
play_hint = Ayuda
play_pause = Pausa
play_resume = Seguir
play_finish = Terminar
play_next_word = Siguiente
play_sound = Sonido
play_give_up = Rendirme
play_end_question = ¿Terminar esta partida?
play_end_warning = Verás las respuestas y no podrás seguir jugando.
play_end = Terminar
play_keep_playing = Seguir jugando
play_price = Puntos: { $price }
play_unranked = Sin conexión: la próxima partida no cuenta para la clasificación.

play_key_enter = Intro
play_key_space = Espacio
play_key_tab = Tab
play_key_esc = Esc
play_does_submit = enviar
play_does_shuffle = mezclar
play_does_hint = ayuda
play_does_hints = ayudas
play_does_next = siguiente palabra
play_does_pause = pausar o seguir

play_accept = Aceptar esta palabra
play_accepted_later = Valdrá en próximas partidas, salvo en las clasificatorias o compartidas.
play_time_left = Tiempo restante
play_seconds_left =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
play_your_word = Tu palabra
play_clear = Limpiar
play_delete = Borrar
play_tap_letters =
    { $wheel ->
        [yes] Une o toca las letras
       *[no] Toca las letras
    }
play_type_letters =
    { $wheel ->
        [yes] Escribe, o arrastra por las letras
       *[no] Escribe las letras
    }
play_swipe_this = Desliza y forma { $word }
play_every_letter = ¡Todas las letras!
play_new_rank = ¡{ $rank }!
play_free_help = ¡Una ayuda gratis!
play_rack = Letras
play_hidden_letter = Letra oculta
play_blank = en blanco
play_space = espacio
play_clue_and_letters = Pista: { $clue }. Letras: { $letters }
play_hint_is = Ayuda: { $letters }
play_waiting =
    { $count ->
        [0] Esperando para enviar tu jugada…
       *[other] Por enviar: { $words }
    }
play_too_late = Fuera de tiempo: { $words }
play_bad_link = En este enlace, { $name } no puede ser «{ $value }». Usa un valor como { $choices }, o pulsa Empezar para jugar sin él.
play_other_game = Ese enlace es de otro juego.
play_ready = vamos
play_letters_are = Letras: { $letters }
play_no_rank = Calentando
play_hints = Ayudas
play_next_rank = { $count } para { $rank }
play_claimed_by = , capturada por { $name }

play_found =
    { $count ->
        [one] Encontraste { $found } de { $count } palabra.
       *[other] Encontraste { $found } de { $count } palabras.
    }
play_rank = Rango: { $rank }.
play_length_group =
    { $count ->
        [one] { $count } letra · { $found }/{ $possible }
       *[other] { $count } letras · { $found }/{ $possible }
    }
play_marks = ✓ encontrada · ** la palabra original
play_bonus_words = Palabras extra
play_result = Resultado
play_again = Jugar otra vez
play_all_games = Todos los juegos
play_invite = Desafiar a alguien
play_your_words = Tus palabras
play_high_score = ¡Nuevo récord!
play_game_over = Fin de la partida
play_well_played = Bien jugado
play_perfect = ¡Ronda perfecta!
play_found_all = Las encontraste todas
play_time_up = Se acabó el tiempo
play_ended = { $title }. { $line }
play_with_stars =
    { $count ->
        [one] { $count } estrella. { $line }
       *[other] { $count } estrellas. { $line }
    }
play_ended_with =
    { $count ->
        [one] { $title }. { $count } punto. { $line }
       *[other] { $title }. { $count } puntos. { $line }
    }
play_challenge_won =
    { $count ->
        [one] Superaste el desafío de { $count } punto.
       *[other] Superaste el desafío de { $count } puntos.
    }
play_challenge_tied =
    { $count ->
        [one] Igualaste el desafío de { $count } punto.
       *[other] Igualaste el desafío de { $count } puntos.
    }
play_challenge_lost =
    { $count ->
        [one] No superaste el desafío de { $count } punto.
       *[other] No superaste el desafío de { $count } puntos.
    }
play_answer =
    { $found ->
        [yes] { $word }, encontrada
       *[no] { $word }, no encontrada
    }
play_original_answer =
    { $found ->
        [yes] { $word }, la original, encontrada
       *[no] { $word }, la original, no encontrada
    }
play_solved =
    { $count ->
        [one] Resolviste { $right } de { $count } palabra.
       *[other] Resolviste { $right } de { $count } palabras.
    }
