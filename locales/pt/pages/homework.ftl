homework_motif = olá
homework_who = De quem é a vez?
homework_scan_or_type = Aponte a câmera para o cartão, ou digite o código.
homework_code = Seu código
homework_go = Entrar
homework_for_teachers = Para professores
homework_wrong_code = Esse código não funciona. Confira cada letra, ou peça ajuda ao professor.
homework_wrong_length = Um código tem { $letters } letras, e você escreveu { $count }. Olhe de novo o seu cartão.
homework_wrong_card = Esse cartão já não funciona. Peça um novo ao professor.
homework_code_ended = Seu código deixou de funcionar aqui. Tente o cartão de novo, ou peça um novo ao professor.
homework_needs_cookies = As tarefas precisam de cookies, e este navegador não deixa. Peça a um adulto para permitir.

homework_moment = Um momento…
homework_needs_connection = As tarefas precisam de internet
homework_carries_on = Tudo continua sozinho quando a internet voltar. Se não continuar, peça a um adulto para ver o Wi-Fi.
homework_door_offline = As tarefas precisam de internet, e agora não há.
homework_waiting = As tarefas precisam de internet. Esperando para continuar…

homework_next_pupil = Próximo aluno
homework_handed_on = Agora é a vez de outra pessoa neste aparelho.
homework_unsent_question = Sua última resposta ainda não foi enviada
homework_unsent_warning = Ela precisa de internet. Se você sair agora, essa palavra pode voltar da próxima vez. O resto do seu trabalho está guardado.
homework_unsent_wait = Esperar
homework_unsent_leave = Sair agora

homework_hello = Olá, { $name }
homework_to_do = Para fazer
homework_done = Feitas
homework_none = Ainda não há tarefas. Volte outro dia!
homework_all_done = Você fez todas as tarefas. Viva!
homework_taken_away = O professor retirou essa tarefa. Você não precisa fazê-la.
homework_untitled = Palavras para { $date }
homework_due =
    { $overdue ->
        [yes] Era para { $date }. Você ainda pode fazer.
       *[no] Para { $date }
    }
homework_words =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
homework_reached =
    { $count ->
        [one] { $reached } de { $count } palavra feita
       *[other] { $reached } de { $count } palavras feitas
    }
homework_only_returns = Falta pouco! Tente de novo o que você não acertou.
homework_open =
    { $status ->
       *[not_started] Começar
        [started] Continuar
        [done] Ver as palavras
    }

homework_back = Minhas tarefas
homework_pupil = Nome
homework_another_go = De novo
homework_tries_left = Tentativas
homework_letter = Uma letra
homework_check = Conferir
homework_does_check = conferir, ou próxima palavra
homework_spell_first = Escreva a palavra primeiro.
homework_letters_left = Há quadrados vazios. Preencha-os, ou toque de novo em Conferir.
homework_you_tried = Você tentou: { $word }
homework_hear = Ouvir
homework_counts_as_help = conta como ajuda
homework_heard = Você ouviu a palavra. Isso conta como ajuda.
homework_voice_failed = Este aparelho não conseguiu dizer a palavra.
homework_show = Mostrar
homework_show_question = Quer ver a palavra?
homework_show_warning =
    { $is_return ->
        [yes] Esta é a sua última chance com ela.
       *[no] Ela conta como erro e volta no fim, para você tentar de novo.
    }
homework_show_agree = Mostrar a palavra
homework_keep_trying = Tentar mais
homework_praise = Certo!
homework_look = Veja como se escreve.
homework_moved_on = Você continuou em outro lugar. Agora está aqui.
homework_finish = Terminar

homework_done_motif = viva
homework_well_done = Muito bem, { $name }!
homework_perfect =
    { $count ->
        [one] Você acertou sua palavra de primeira.
       *[other] Você acertou as { $count } palavras de primeira.
    }
homework_spelled =
    { $count ->
        [one] Você acertou { $right } de { $count } palavra.
       *[other] Você acertou { $right } de { $count } palavras.
    }
homework_worked_through =
    { $count ->
        [one] Era uma palavra difícil, e você não desistiu.
       *[other] Eram { $count } palavras difíceis, e você não desistiu.
    }
homework_handed_in = O professor já recebeu seu trabalho.
homework_to_practise = Palavras para treinar
homework_got = Palavras que você acertou
