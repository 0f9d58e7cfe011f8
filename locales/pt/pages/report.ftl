report_table = Palavras que faltaram
report_not_found = Não encontrada
report_who = Quem
report_count = { $missed } de { $asked }
report_mark =
    { $mark ->
        [helped] Com ajuda ou mais tentativas:
        [given_up] Desistência:
        [stuck] Sem resposta no fim:
        [not_reached] Sem chegar a ela:
       *[missed] Sem acertar:
    }
report_everyone = todos
report_who_typed = { $who } ({ $typed })
report_who_stuck = { $who } ({ $seconds } s)
report_not_words = Tentativas que não são palavras:
report_undealt = Ninguém chegou a:
report_no_trouble = Ninguém falhou nenhuma palavra.
report_no_players = Ninguém jogou até o fim.

report_grid = Resultados das palavras { $first } a { $last }
report_first_time = De primeira
report_score = { $found }/{ $count }
report_sign =
    { $mark ->
        [found] Acertou de primeira
        [helped] Acertou com ajuda ou mais tentativas
        [not_reached] Não chegou a ela
       *[missed] Não acertou
    }
report_word_typed = { $word }: { $typed }
report_heard = ouviu a palavra
report_shown = pediu para ver
report_corrected = acertou quando ela voltou
