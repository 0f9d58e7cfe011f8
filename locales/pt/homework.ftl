homework_right = Certo! { $word }
homework_wrong =
    { $tries ->
        [one] Ainda não. Você tem mais uma tentativa.
       *[other] Ainda não. Você tem mais { $tries } tentativas.
    }
homework_word_shown =
    { $returns ->
        [yes] A palavra é “{ $word }”. Ela volta no fim.
       *[no] A palavra é “{ $word }”.
    }
homework_word_returns = Você já viu esta. Consegue escrevê-la agora?
homework_word_spoken = Ouça e depois escreva a palavra.
homework_lacks_move = Não dá para fazer isso nesta tarefa.

spreadsheet_status = situação
spreadsheet_not_started = não começou
spreadsheet_started = começou
spreadsheet_done = terminou
spreadsheet_late = com atraso
spreadsheet_first_time = acertou de primeira
spreadsheet_helped = acertou com ajuda ou mais tentativas
