rooms_socket_refused = La sala tiene demasiadas conexiones, o esta red bloquea los WebSockets.

rooms_make = Crear una sala
rooms_host = Organiza una carrera
rooms_about = De 2 a 50 personas reciben las mismas letras al mismo tiempo.
rooms_only_watch = Solo mirar, como en un proyector
rooms_join_heading = Únete a una carrera
rooms_code = Código de la sala
rooms_find = Buscar sala
rooms_named = Sala { $code }
rooms_players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
rooms_racing_now = Carrera en marcha
rooms_join = Unirme
rooms_just_watch = Solo mirar
rooms_closed = Esta sala se cerró
rooms_removed = El anfitrión te sacó de la sala
rooms_removed_why = Si fue un error, pídele que te deje volver y quédate en esta página.
rooms_another = Otra carrera
rooms_invitation = Invitación
rooms_qr = El enlace como código QR
rooms_join_at = Únete en { $address }
rooms_in_terminal = En una terminal: { $command }
rooms_code_is = Código de la sala: { $letters }

rooms_waiting = Esperando a que el anfitrión dé la salida.
rooms_waiting_for = Esperando a que { $host } dé la salida.
rooms_you_stand_in = El anfitrión no está, así que tú inicias y terminas las carreras.
rooms_next_race = Próxima carrera
rooms_claim = Captura
rooms_hosts_words = Palabras del anfitrión
rooms_claim_tip = Solo puntúa quien encuentra antes la palabra.
rooms_game = Juego
rooms_claim_option = Captura: solo puntúa quien llega antes
rooms_built_in = Usar el diccionario
rooms_list_in_use = Tus palabras: en uso
rooms_list_check = Revisa antes la lista. Si está bien, pulsa el botón otra vez.

rooms_join_in = Participar
rooms_leave = Salir
rooms_leave_question = ¿Salir de esta sala?
rooms_leave_confirm = Salir de la sala
rooms_remove = Sacar
rooms_is_you = tú
rooms_is_host = organiza
rooms_stands_in = suplente
rooms_is_watching = mirando
rooms_is_away = ausente
rooms_remove_question =
    { $claims ->
        [yes] ¿Sacar a { $name } y liberar sus palabras?
       *[no] ¿Sacar a { $name }?
    }
rooms_remove_named = Sacar a { $name }
rooms_removed_count = Fuera de la sala: { $count }
rooms_readmit = Dejar volver
rooms_readmit_named = Dejar volver a { $name }
rooms_joined = { $name } se unió.

rooms_seat_is_away = { $name } está ausente. ¿Eres tú, desde otro dispositivo?
rooms_seat_ask = Pedir mi lugar
rooms_seat_asked = Esperando a que el anfitrión te dé el lugar. Dile que tu número es el { $number }.
rooms_seat_not_given = No te dieron el lugar.
rooms_seat_requests = Solicitudes de lugar
rooms_seat_request = El número { $number } pide el lugar de { $name } desde otro dispositivo.
rooms_seat_wanted =
    { $in_dialog ->
        [yes] Alguien pide el lugar de { $name }. Responde en Sala.
       *[no] Alguien pide el lugar de { $name }.
    }
rooms_seat_give = Dar el lugar
rooms_seat_refuse = Rechazar

rooms_freed =
    { $count ->
        [one] Sacaron a alguien, así que { $count } palabra vuelve a estar libre.
       *[other] Sacaron a alguien, así que { $count } palabras vuelven a estar libres.
    }
rooms_claimed = { $name } capturó { $word }.
rooms_about_to_start = La carrera está por empezar.
rooms_yours = Tuyas
rooms_left = Quedan
rooms_give_up_question = ¿Te rindes en esta carrera?
rooms_give_up_confirm = Rendirme ya
rooms_you_are_done = Terminaste. Los demás siguen en carrera.
rooms_claims = Últimas capturas
rooms_no_claims = Aún no hay palabras capturadas.
rooms_late_code = Código { $code }
rooms_room = Sala
rooms_end = Terminar carrera
rooms_end_question = ¿Terminarla para todos?
rooms_end_confirm = Terminar ya
rooms_standings = Posiciones
rooms_done = terminó

rooms_no_finds = Nadie encontró ninguna palabra
rooms_you_win = Ganaste
rooms_place =
    { $count ->
        [one] Quedaste en el puesto { $place } de { $players }, con { $count } punto.
       *[other] Quedaste en el puesto { $place } de { $players }, con { $count } puntos.
    }
rooms_many_tie =
    { $count ->
        [one] { $count } participante empata en primer lugar
       *[other] { $count } participantes empatan en primer lugar
    }
rooms_wins = Gana { $name }
rooms_two_tie = Empate entre { $first } y { $second }
rooms_ordinal =
    { $form ->
        [ordinal_one] { $rank }
        [ordinal_two] { $rank }
        [ordinal_few] { $rank }
       *[ordinal_other] { $rank }
    }
rooms_answers = Las respuestas
rooms_choose_word = Elige una palabra para ver qué significa.
rooms_rivals = De rivales
rooms_unclaimed = Sin capturar
rooms_report = Qué le faltó a quién
rooms_report_of = Informe de
rooms_report_race = Carrera { $race }
rooms_report_save = Guardar como CSV
