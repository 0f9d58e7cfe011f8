play_score = Pontos
play_word = Palavra
play_words = Palavras
play_round = { $round } de { $rounds }
play_streak = Sequência
play_hints_left = Dicas
play_to_beat = A superar
play_submit = Enviar
play_shuffle = Misturar
play_hint = Dica
play_pause = Pausa
play_resume = Retomar
play_finish = Terminar
play_next_word = Próxima
play_sound = Som
play_give_up = Desistir
play_end_question = Terminar este jogo?
play_end_warning = Você vai ver as respostas e não poderá continuar.
play_end = Terminar
play_keep_playing = Continuar
play_price = Pontos: { $price }
play_unranked = Sem conexão: o próximo jogo não conta para o ranking.

play_key_enter = Enter
play_key_space = Espaço
play_key_tab = Tab
play_key_esc = Esc
play_does_submit = enviar
play_does_shuffle = misturar
play_does_hint = dica
play_does_hints = dicas
play_does_next = próxima palavra
play_does_pause = pausar ou retomar

play_accept = Aceitar esta palavra
play_accepted_later = Ela vai valer nos próximos jogos, menos nos de ranking ou compartilhados.
play_time_left = Tempo restante
play_seconds_left =
    { $count ->
        [0] Faltam { $count } segundos.
        [one] Falta { $count } segundo.
       *[other] Faltam { $count } segundos.
    }
play_your_word = Sua palavra
play_clear = Limpar
play_delete = Apagar
play_tap_letters =
    { $wheel ->
        [yes] Deslize ou toque nas letras
       *[no] Toque nas letras
    }
play_type_letters =
    { $wheel ->
        [yes] Digite ou arraste pelas letras
       *[no] Digite as letras
    }
play_swipe_this = Deslize e forme { $word }
play_every_letter = Todas as letras!
play_new_rank = { $rank }!
play_free_help = Uma dica grátis!
play_rack = Letras
play_hidden_letter = Letra oculta
play_blank = em branco
play_space = espaço
play_clue_and_letters = Pista: { $clue }. Letras: { $letters }
play_hint_is = Dica: { $letters }
play_waiting =
    { $count ->
        [0] Aguardando para enviar sua jogada…
       *[other] Aguardando para enviar: { $words }
    }
play_too_late = Tarde demais para valer: { $words }
play_bad_link = Neste link, { $name } não pode ser “{ $value }”. Use um valor como { $choices }, ou toque em Começar para jogar sem ele.
play_other_game = Esse link é de outro jogo.
play_ready = vamos
play_letters_are = Letras: { $letters }
play_no_rank = Aquecimento
play_hints = Dicas
play_next_rank = { $count } para { $rank }
play_claimed_by = , capturada por { $name }

play_found =
    { $count ->
        [one] { $found } de { $count } palavra encontrada.
       *[other] { $found } de { $count } palavras encontradas.
    }
play_rank = Título: { $rank }.
play_length_group =
    { $count ->
        [one] { $count } letra · { $found }/{ $possible }
       *[other] { $count } letras · { $found }/{ $possible }
    }
play_marks = ✓ encontrada · ** a palavra original
play_bonus_words = Palavras extras
play_result = Resultado
play_again = Jogar de novo
play_all_games = Todos os jogos
play_invite = Desafiar alguém
play_your_words = Suas palavras
play_high_score = Novo recorde!
play_game_over = Fim de jogo
play_well_played = Bom jogo
play_perfect = Rodada perfeita!
play_found_all = Você encontrou todas
play_time_up = Acabou o tempo
play_ended = { $title }. { $line }
play_with_stars =
    { $count ->
        [0] { $count } estrelas. { $line }
        [one] { $count } estrela. { $line }
       *[other] { $count } estrelas. { $line }
    }
play_ended_with =
    { $count ->
        [0] { $title }. { $count } pontos. { $line }
        [one] { $title }. { $count } ponto. { $line }
       *[other] { $title }. { $count } pontos. { $line }
    }
play_challenge_won =
    { $count ->
        [0] Você superou o desafio de { $count } pontos.
        [one] Você superou o desafio de { $count } ponto.
       *[other] Você superou o desafio de { $count } pontos.
    }
play_challenge_tied =
    { $count ->
        [0] Você igualou o desafio de { $count } pontos.
        [one] Você igualou o desafio de { $count } ponto.
       *[other] Você igualou o desafio de { $count } pontos.
    }
play_challenge_lost =
    { $count ->
        [0] Você não superou o desafio de { $count } pontos.
        [one] Você não superou o desafio de { $count } ponto.
       *[other] Você não superou o desafio de { $count } pontos.
    }
play_answer =
    { $found ->
        [yes] { $word }, encontrada
       *[no] { $word }, não encontrada
    }
play_original_answer =
    { $found ->
        [yes] { $word }, a original, encontrada
       *[no] { $word }, a original, não encontrada
    }
play_solved =
    { $count ->
        [0] { $right } de { $count } palavras decifradas.
        [one] { $right } de { $count } palavra decifrada.
       *[other] { $right } de { $count } palavras decifradas.
    }
