homework_right = ¡Muy bien! { $word }
homework_wrong =
    { $tries ->
        [one] Aún no. Te queda un intento.
       *[other] Aún no. Te quedan { $tries } intentos.
    }
homework_word_shown =
    { $returns ->
        [yes] La palabra es «{ $word }». Volverá al final.
       *[no] La palabra es «{ $word }».
    }
homework_word_returns = Esta ya la viste. ¿Puedes escribirla ahora?
homework_word_spoken = Escucha y luego forma la palabra.
homework_lacks_move = Eso no se puede hacer en esta tarea.

spreadsheet_status = estado
spreadsheet_not_started = sin empezar
spreadsheet_started = empezada
spreadsheet_done = hecha
spreadsheet_late = con retraso
spreadsheet_first_time = bien a la primera
spreadsheet_helped = bien con ayuda o más intentos
