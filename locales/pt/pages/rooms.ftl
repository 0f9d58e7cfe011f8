rooms_socket_refused = A sala tem conexões demais, ou esta rede bloqueia WebSockets.

rooms_make = Criar uma sala
rooms_host = Organizar uma corrida
rooms_about = De 2 a 50 jogadores recebem as mesmas letras ao mesmo tempo.
rooms_only_watch = Só assistir, como em um projetor
rooms_join_heading = Entrar em uma corrida
rooms_code = Código da sala
rooms_find = Procurar sala
rooms_named = Sala { $code }
rooms_players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
rooms_racing_now = Corrida em curso
rooms_join = Entrar
rooms_just_watch = Só assistir
rooms_closed = Esta sala fechou
rooms_removed = O anfitrião removeu você
rooms_removed_why = Se foi engano, peça para voltar e fique nesta página.
rooms_another = Outra corrida
rooms_invitation = Convite
rooms_qr = O link em código QR
rooms_join_at = Entre em { $address }
rooms_in_terminal = Em um terminal: { $command }
rooms_code_is = Código da sala: { $letters }

rooms_waiting = Esperando o anfitrião começar.
rooms_waiting_for = Esperando { $host } começar.
rooms_you_stand_in = O anfitrião está ausente: você começa e termina as corridas.
rooms_next_race = Próxima corrida
rooms_claim = Captura
rooms_hosts_words = Palavras do anfitrião
rooms_claim_tip = Só pontua quem encontra a palavra primeiro.
rooms_game = Jogo
rooms_claim_option = Captura: só pontua quem acha primeiro
rooms_built_in = Usar as palavras do jogo
rooms_list_in_use = Suas palavras: em uso
rooms_list_check = Confira a lista primeiro. Se estiver certa, toque de novo no botão.

rooms_join_in = Participar
rooms_leave = Sair
rooms_leave_question = Sair desta sala?
rooms_leave_confirm = Sair da sala
rooms_remove = Remover
rooms_is_you = você
rooms_is_host = anfitrião
rooms_stands_in = suplente
rooms_is_watching = assistindo
rooms_is_away = ausente
rooms_remove_question =
    { $claims ->
        [yes] Remover { $name } e soltar suas palavras?
       *[no] Remover { $name }?
    }
rooms_remove_named = Remover { $name }
rooms_removed_count = Removidos: { $count }
rooms_readmit = Deixar voltar
rooms_readmit_named = Deixar voltar: { $name }
rooms_joined = { $name } entrou.

rooms_seat_is_away = { $name } está ausente. É você, em outro aparelho?
rooms_seat_ask = Pedir meu lugar de volta
rooms_seat_asked = Esperando o anfitrião dar o lugar a você. Diga que seu número é { $number }.
rooms_seat_not_given = Você não recebeu o lugar.
rooms_seat_requests = Pedidos de lugar
rooms_seat_request = O número { $number } pede o lugar de { $name }, de outro aparelho.
rooms_seat_wanted =
    { $in_dialog ->
        [yes] Alguém pede o lugar de { $name }. Responda em Sala.
       *[no] Alguém pede o lugar de { $name }.
    }
rooms_seat_give = Dar o lugar
rooms_seat_refuse = Recusar

rooms_freed =
    { $count ->
        [one] Um jogador foi removido, e { $count } palavra está livre de novo.
       *[other] Um jogador foi removido, e { $count } palavras estão livres de novo.
    }
rooms_claimed = { $name } capturou { $word }.
rooms_about_to_start = A corrida já vai começar.
rooms_yours = Suas
rooms_left = Faltam
rooms_give_up_question = Desistir desta corrida?
rooms_give_up_confirm = Desistir agora
rooms_you_are_done = Você terminou. Os outros ainda estão na corrida.
rooms_claims = Últimas capturas
rooms_no_claims = Nenhuma palavra capturada ainda.
rooms_late_code = Código { $code }
rooms_room = Sala
rooms_end = Encerrar corrida
rooms_end_question = Encerrar para todos?
rooms_end_confirm = Encerrar agora
rooms_standings = Classificação
rooms_done = terminou

rooms_no_finds = Ninguém encontrou palavras
rooms_you_win = Você venceu
rooms_place =
    { $count ->
        [0] Você ficou em { $place } lugar entre { $players }, com { $count } pontos.
        [one] Você ficou em { $place } lugar entre { $players }, com { $count } ponto.
       *[other] Você ficou em { $place } lugar entre { $players }, com { $count } pontos.
    }
rooms_many_tie =
    { $count ->
        [one] { $count } jogador empata em primeiro
       *[other] { $count } jogadores empatam em primeiro
    }
rooms_wins = { $name } venceu
rooms_two_tie = { $first } e { $second } empataram
rooms_ordinal =
    { $form ->
        [ordinal_one] { $rank }º
        [ordinal_two] { $rank }º
        [ordinal_few] { $rank }º
       *[ordinal_other] { $rank }º
    }
rooms_answers = As respostas
rooms_choose_word = Escolha uma palavra para ver o significado.
rooms_rivals = Dos rivais
rooms_unclaimed = Livres
rooms_report = O que faltou a quem
rooms_report_of = Relatório de
rooms_report_race = Corrida { $race }
rooms_report_save = Guardar em CSV
