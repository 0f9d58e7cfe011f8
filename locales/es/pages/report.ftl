report_table = Palabras no acertadas
report_not_found = Sin encontrar
report_who = Quién
report_count = { $missed } de { $asked }
report_mark =
    { $mark ->
        [helped] Con ayuda o más intentos:
        [given_up] Se rindieron:
        [stuck] Sin resolver al final:
        [not_reached] No llegaron:
       *[missed] No acertaron:
    }
report_everyone = todos
report_who_typed = { $who } ({ $typed })
report_who_stuck = { $who } ({ $seconds } s)
report_not_words = Intentos que no son palabras:
report_undealt = Nadie llegó a:
report_no_trouble = A nadie se le escapó ninguna palabra.
report_no_players = Nadie jugó hasta el final.

report_grid = Resultados de las palabras { $first } a { $last }
report_first_time = A la primera
report_score = { $found }/{ $count }
report_sign =
    { $mark ->
        [found] Bien a la primera
        [helped] Bien con ayuda o más intentos
        [not_reached] No llegó
       *[missed] No acertó
    }
report_word_typed = { $word }: { $typed }
report_heard = la escuchó
report_shown = pidió verla
report_corrected = acertó en el repaso
