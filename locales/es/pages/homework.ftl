homework_motif = hola
homework_who = ¿A quién le toca?
homework_scan_or_type = Escanea tu tarjeta o escribe su código.
homework_code = Tu código
homework_go = Entrar
homework_for_teachers = Para docentes
homework_wrong_code = Ese código no funciona. Revisa cada letra o pide ayuda a tu profe.
homework_wrong_length = Un código tiene { $letters } letras, y escribiste { $count }. Mira tu tarjeta otra vez.
homework_wrong_card = Esa tarjeta ya no funciona. Pídele una nueva a tu profe.
homework_code_ended = Tu código dejó de funcionar aquí. Prueba otra vez con tu tarjeta o pídele una nueva a tu profe.
homework_needs_cookies = Las tareas necesitan cookies, y este navegador las bloquea. Pide a una persona adulta que las permita.

homework_moment = Un momento…
homework_needs_connection = Las tareas necesitan conexión
homework_carries_on = Todo seguirá cuando vuelva la conexión. Si no, pide a una persona adulta que revise el wifi.
homework_door_offline = Las tareas necesitan conexión, y ahora no hay.
homework_waiting = Las tareas necesitan conexión. Esperando para seguir…

homework_next_pupil = Pasar el turno
homework_handed_on = Ahora le toca a otra persona en este dispositivo.
homework_unsent_question = Tu última respuesta aún no se envió
homework_unsent_warning = Necesita conexión. Si sales ahora, quizá te toque esa palabra la próxima vez. El resto de tu trabajo está guardado.
homework_unsent_wait = Esperar
homework_unsent_leave = Salir ahora

homework_hello = Hola, { $name }
homework_to_do = Por hacer
homework_done = Hechas
homework_none = Aún no hay tareas. ¡Vuelve otro día!
homework_all_done = Terminaste todas tus tareas. ¡Bravo!
homework_taken_away = Tu profe quitó esa tarea, así que no tienes que hacerla.
homework_untitled = Palabras para el { $date }
homework_due =
    { $overdue ->
        [yes] Era para el { $date }. Todavía puedes hacerla.
       *[no] Para el { $date }
    }
homework_words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
homework_reached =
    { $count ->
        [one] Llevas { $reached } de { $count } palabra
       *[other] Llevas { $reached } de { $count } palabras
    }
homework_only_returns = ¡Ya casi! Prueba otra vez con las que no salieron.
homework_open =
    { $status ->
       *[not_started] Empezar
        [started] Seguir
        [done] Ver mis palabras
    }

homework_back = Mis tareas
homework_pupil = Estudiante
homework_another_go = Repaso
homework_tries_left = Intentos
homework_letter = Una letra
homework_check = Revisar
homework_does_check = revisar, o siguiente palabra
homework_spell_first = Primero forma la palabra.
homework_letters_left = Hay casillas vacías. Llénalas o pulsa Revisar otra vez.
homework_you_tried = Probaste: { $word }
homework_hear = Escuchar
homework_counts_as_help = cuenta como ayuda
homework_heard = Escuchaste la palabra. Eso cuenta como ayuda.
homework_voice_failed = Este dispositivo no pudo decir la palabra.
homework_show = Verla
homework_show_question = ¿Quieres ver la palabra?
homework_show_warning =
    { $is_return ->
        [yes] Es tu última oportunidad con ella.
       *[no] No contará como acierto, y volverá al final para que pruebes otra vez.
    }
homework_show_agree = Ver la palabra
homework_keep_trying = Seguir probando
homework_praise = ¡Muy bien!
homework_look = Mira cómo se escribe.
homework_moved_on = Seguiste en otro lugar. Ahora vas por aquí.
homework_finish = Terminar

homework_done_motif = fin
homework_well_done = ¡Muy bien, { $name }!
homework_perfect =
    { $count ->
        [one] Escribiste bien tu palabra a la primera.
       *[other] Escribiste bien las { $count } palabras a la primera.
    }
homework_spelled =
    { $count ->
        [one] Escribiste bien { $right } de { $count } palabra.
       *[other] Escribiste bien { $right } de { $count } palabras.
    }
homework_worked_through =
    { $count ->
        [one] Era una palabra difícil, y no te rendiste.
       *[other] Eran { $count } palabras difíciles, y no te rendiste.
    }
homework_handed_in = Tu profe ya tiene tu trabajo.
homework_to_practise = Palabras para practicar
homework_got = Palabras que acertaste
