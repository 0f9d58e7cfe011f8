line_welcome = Te damos la bienvenida a Wordtwirl.
line_goodbye = Hasta pronto.
line_menu_continue = c. Seguir tu partida guardada de { $game }.
line_menu_game = { $number }. { $game }: { $tagline }.
line_menu_game_terse = { $number }. { $game }.
line_menu_journey_start = j. Empezar el viaje, en el nivel 1.
line_menu_journey = j. Seguir el viaje: nivel { $level }, { $chapter }. l para ver el mapa.
line_menu_journey_done = l. El mapa de tu viaje terminado.
line_menu_daily =
    { $days ->
        [one] d. El reto de hoy, o d y una fecha. Racha: { $days } día.
       *[other] d. El reto de hoy, o d y una fecha. Racha: { $days } días.
    }
line_menu_practice =
    { $due ->
        [one] p. Práctica: { $due } palabra por repasar.
       *[other] p. Práctica: { $due } palabras por repasar.
    }
line_menu_challenge = e y un código. Aceptar un desafío.
line_menu_race = f. Carrera con amigos.
line_menu_solver = a. El buscador de anagramas.
line_menu_records = l. El mapa del viaje. t. Estadísticas. m. Mis correcciones.
line_menu_packs = w. Jugar con un paquete de palabras: { $packs }.
line_menu_question = Escribe un número para jugar, o para el buscador y más, s para ajustes, q para salir.
line_menu_again = Intro para jugar otra vez a { $game }.
line_menu_unknown = Eso no está en el menú. Escribe uno de sus números o letras, o h para oírlo de nuevo.
line_choose = { $label }: ¿{ $choices }? Intro elige { $usual }.
line_choose_again = Esa no es una opción. Escribe { $choices }.
line_choose_usual = Intro elige { $usual }.
line_way_back = Escribe /back para volver.
line_label_words = Palabras
line_label_seconds = Segundos
line_built_in_words = el diccionario incluido

line_no_totals = { $game }: aún no hay partidas.
line_totals = { $game }. { $facts }
line_fact = { $label }: { $value }.
line_settings_question = Escribe un ajuste y su valor, como hunt.timer 240, o pulsa Intro para volver.
line_settings_screens = Para el idioma de las pantallas, escribe locale y luego auto, { $choices }.
line_settings_words = Para el idioma de las palabras, escribe language y luego { $choices }.
line_language = { $code } para { $name }
line_setting_changed = { $name } ahora es { $value }.
line_corrections_question = Escribe una palabra para deshacer su corrección, /never PALABRA o /accept PALABRA, o pulsa Intro para volver.

line_game = { $game }: { $tagline }.
line_how_to_play = Escribe una palabra, o { $commands } o /help.
line_daily = El reto del { $date }. /quit lo guarda para después; con /solve te rindes.
line_score_to_beat = Puntuación por superar: { $score }.
line_practice = Práctica: palabras que se te escaparon antes.
line_practice_help = Escribe la palabra, o /hint, /skip para verla, o /quit.
line_help_moves = Jugadas: { $commands }.
line_help_free = Gratis en todo momento: /letters, /found, /time, /define PALABRA, /help.
line_help_back = /back guarda la partida para después.
line_game_kept = La partida queda guardada. En el menú, c la continúa.
line_help_letters = /score dice la puntuación. /letters sorted y /letters phonetic deletrean de otras formas.
line_help_found = /found 5 dice tus palabras de cinco letras.
line_help_slots = /slots dice el lugar de cada palabra, en orden alfabético.
line_help_grid = /grid dice las entradas que faltan; /grid all, todas; y /grid 3 down, solo la 3 vertical (across es horizontal). /reveal 3 down muestra su primera letra oculta, y /reveal 3 down 2, su segunda letra.
line_help_corrections = /accept admite la palabra recién rechazada. /never PALABRA hace que no se pida más.

line_level = Nivel { $level }, { $chapter }.
line_lesson_words = Cada entrada de abajo es una palabra que se forma con las letras. Una es { $word }: escríbela y pulsa Intro. Encuéntralas todas para ganar.
line_lesson_commands = Si no te sale, /reveal muestra una letra. /grid repite las entradas, /help explica más y /quit guarda el nivel para después.
line_level_leaving = /quit guarda el nivel para después; con /solve te rindes.
line_level_kept = El nivel queda guardado para después.
line_next_level = Pulsa Intro para ir al nivel { $level }.
line_try_again = Pulsa Intro para reintentar.
line_after_level = Escribe r para repetir, l para el mapa, /define PALABRA, o q para parar.
line_level_is_over = Este nivel terminó.
line_map_help = Escribe l y el número de un capítulo para ver sus niveles y palabras, o j y el número de un nivel para jugarlo.
line_journey_number = Falta un número, como j 12 para un nivel o l 2 para un capítulo.
line_chapter_locked = El capítulo { $number } aún no está abierto. Escribe j para avanzar hacia él.
line_level_not_won = Nivel { $level }: aún sin superar.
line_level_won = Nivel { $level }, { $stars }: { $words }.

line_no_such_command = Ese comando no existe. Escribe /help para ver la lista.
line_which_word = ¿Qué palabra? Escribe /{ $command } PALABRA.
line_strict_accepts_none = Con ortografía exacta no se aceptan otras palabras.
line_no_meanings = Las palabras de este idioma no tienen significados aquí.
line_which_letters = Escribe /letters y, después, sorted, phonetic, both o plain.
line_which_length = Escribe /found, o /found y un número de letras, como /found 5.
line_no_list_of_finds = Este juego dice sus palabras al terminar.
line_found_of_length =
    { $length ->
        [one] Encontradas, de { $length } letra: { $words }.
       *[other] Encontradas, de { $length } letras: { $words }.
    }
line_none_of_length =
    { $length ->
        [one] No tienes palabras de { $length } letra.
       *[other] No tienes palabras de { $length } letras.
    }
line_progress =
    { $possible ->
        [one] { $found } de { $possible } palabra.
       *[other] { $found } de { $possible } palabras.
    }
line_no_slots = Este juego no tiene huecos.
line_slots = En orden alfabético: { $slots }.
line_empty_slot =
    { $length ->
        [one] hueco de { $length } letra
       *[other] hueco de { $length } letras
    }
line_no_initials = Ahora no hay tabla.
line_initial = { $letter }: { $counts }.
line_initial_count =
    { $length ->
        [one] { $count } de { $length } letra
       *[other] { $count } de { $length } letras
    }
line_quit_question = ¿Salir y ver las respuestas? Escribe s para salir, o pulsa Intro para seguir.
line_look_back = Pulsa Intro para seguir, o escribe /define PALABRA o /never PALABRA.

line_round = Palabra { $round }.
line_round_of = Palabra { $round } de { $rounds }.
line_round_over = Esta ronda terminó.
line_use_all_letters =
    { $count ->
        [one] Usa { $count } letra.
       *[other] Usa las { $count } letras.
    }
line_prompt = Pista: { $prompt }
line_shape = Se escribe así: { $parts }.
line_shape_letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
line_shape_space = espacio
line_shape_hyphen = guion
line_shape_apostrophe = apóstrofo
line_shape_mark = «{ $mark }»
line_letters = Letras: { $letters }
line_letters_and_hint = Letras: { $letters }. Ayuda: { $hint }
line_letters_and_left = { $letters }. { $left }
line_letters_hidden = Las letras se ocultan durante la pausa.
line_resume = Pulsa Intro para seguir.
line_next = Pulsa Intro para la siguiente palabra, o escribe /define o /quit.
line_next_or_level = Pulsa Intro para la siguiente palabra, o escribe /define, /next NIVEL o /quit.
line_score = Puntos: { $score }.
line_clue = Pista: { $clue }.
line_longest_word = ¡La palabra más larga!
line_new_rank = ¡Nuevo rango: { $rank }!
line_next_rank = { $count } más para llegar a { $rank }.

line_phonetic =
    { $letter ->
        [A] Antonio
        [B] Barcelona
        [C] Carmen
        [D] Dolores
        [E] Enrique
        [F] Francia
        [G] Granada
        [H] Historia
        [I] Inés
        [J] José
        [K] Kilo
        [L] Lorenzo
        [M] Madrid
        [N] Navarra
        [O] Oviedo
        [P] París
        [Q] Queso
        [R] Ramón
        [S] Sábado
        [T] Toledo
        [U] Ulises
        [V] Valencia
        [W] Washington
        [X] Xilófono
        [Y] Yegua
        [Z] Zaragoza
       *[other] { $letter }
    }

line_entry =
    { $length ->
        [one] { $entry }, { $length } letra.
       *[other] { $entry }, { $length } letras.
    }
line_entry_with_letters =
    { $length ->
        [one] { $entry }, { $length } letra: { $pattern }.
       *[other] { $entry }, { $length } letras: { $pattern }.
    }
line_blanks =
    { $count ->
        [one] hueco
       *[other] { $count } huecos
    }
line_entry_filled = La { $entry } está completa.
line_stars_at_stake =
    { $stars ->
        [one] Juegas por { $stars } estrella.
       *[other] Juegas por { $stars } estrellas.
    }
line_stars =
    { $stars ->
        [one] { $stars } estrella de 3.
       *[other] { $stars } estrellas de 3.
    }
line_free_helps =
    { $count ->
        [one] { $count } ayuda gratis.
       *[other] { $count } ayudas gratis.
    }
line_next_free_help =
    { $count ->
        [one] Con { $count } palabra extra más ganas una ayuda gratis.
       *[other] Con { $count } palabras extra más ganas una ayuda gratis.
    }
line_no_grid = Este juego no tiene crucigrama.
line_which_entry = Indica una entrada con su número y su dirección, como 3 down (vertical) o 3 across (horizontal).
line_which_direction = ¿Cuál? Escribe { $number } across para la horizontal, o { $number } down para la vertical.
line_no_such_entry = El crucigrama no tiene esa entrada. Escribe /grid para ver las que faltan.
line_entry_is_full = La { $entry } ya está completa. Escribe /grid para ver las entradas que faltan.
line_no_such_letter = La { $entry } tiene las letras 1 a { $length }. Elige una de ellas.

line_no_clock = Este juego no tiene reloj.
line_seconds_left =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
line_minutes_left =
    { $count ->
        [one] Queda { $count } minuto.
       *[other] Quedan { $count } minutos.
    }
line_time_left = Quedan { $minutes } y { $seconds }.

line_no_words_left = No quedan palabras.
line_words_left =
    { $count ->
        [one] Queda { $count } palabra.
       *[other] Quedan { $count } palabras.
    }
line_lengths_left = Por encontrar: { $groups }.
line_length_group =
    { $count ->
        [one] { $count } palabra de { $length } letras
       *[other] { $count } palabras de { $length } letras
    }
line_length =
    { $length ->
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
       *[other] { $length }
    }

line_found = Encontradas: { $words }.
line_bonus_words = Palabras extra: { $words }.
line_answers = Estas letras forman: { $words }.
line_solved = Resueltas: { $words }.
line_not_solved = Sin resolver: { $words }.
line_best_missed = Las mejores que faltaron: { $words }.
line_missed =
    { $length ->
        [one] Faltaron, de { $length } letra: { $words }.
       *[other] Faltaron, de { $length } letras: { $words }.
    }

line_end_of_rounds = Fin de la partida. Resolviste { $solved } de { $rounds }.
line_perfect_rounds = ¡Perfecto! Resolviste { $solved } de { $rounds }.
line_well_played_rounds = ¡Bien jugado! Resolviste { $solved } de { $rounds }.
line_end_of_rack =
    { $possible ->
        [one] Encontraste { $found } de { $possible } palabra.
       *[other] Encontraste { $found } de { $possible } palabras.
    }
line_well_played = ¡Bien jugado!
line_end_of_claims =
    { $possible ->
        [one] Capturaste { $found } de { $possible } palabra.
       *[other] Capturaste { $found } de { $possible } palabras.
    }
line_won = Ganaste: ¡encontraste todas las palabras!
line_rank = Rango: { $rank }.
line_original = Las letras venían de: { $word }.
line_final_score = Puntuación final: { $score }.
line_high_score = Tu récord: { $score }.
line_share_daily =
    { $days ->
        [one] Racha: { $days } día. Para compartir:
       *[other] Racha: { $days } días. Para compartir:
    }
line_made_the_board = Estás entre los 10 mejores. Pulsa Intro.
line_name_question = ¡Tienes el puesto { $rank } de la clasificación! Escribe tu nombre, o pulsa Intro para usar { $name }.
line_standing = { $rank }. { $name }: { $score }.
line_blocked_word = (una palabra bloqueada)

line_room_entered = Estás en la sala { $code }.
line_room_commands = En una sala: /standings, /players, /link, /help, /leave.
line_room_host_commands = Como anfitrión: /start, /end, /game para cambiar el juego y /seats para expulsar a alguien.
line_room_code = El código es { $code }.
line_room_answer_seat = Escribe /seats para responder.
line_room_help = Jugadas: { $commands }. Gratis: /letters, /found, /time.
line_room_no_corrections = En una carrera todos juegan con las mismas palabras.
line_room_members = En la sala: { $names }.
line_room_joined = Llegó { $name }.
line_room_claimed = { $name } capturó { $word }.
line_room_freed = Sacaron a alguien. Libres de nuevo: { $words }.
line_room_stand_in = El anfitrión no está, así que tienes /start y /end.
line_room_offline = Se perdió la conexión. Reintentando.
line_room_online = Volvió la conexión.
line_room_state = { $title }. { $next }
line_room_start = Escribe /start cuando estén todos.
line_race_is_on = La carrera está en marcha.
line_race_starts =
    { $seconds ->
        [one] La carrera { $race } empieza en { $seconds } segundo.
       *[other] La carrera { $race } empieza en { $seconds } segundos.
    }
line_race_done =
    { $score ->
        [one] Terminaste, con { $score } punto. Esperando a los demás.
       *[other] Terminaste, con { $score } puntos. Esperando a los demás.
    }
line_race_over = La carrera terminó.
line_no_race_yet = Aún no hubo ninguna carrera.
line_entrance_question = Escribe n para crear una sala, el código o el enlace de una sala para entrar, o /back.
line_entrance_again = Intro entra en { $room }.
line_entrance_address = Escribe la dirección del servidor, como 192.168.1.5:8080.
line_entrance_enter_serves = O pulsa Intro, y este equipo ofrecerá el juego a tu red hasta que salgas.
line_entrance_here_serves = O escribe here, y este equipo ofrecerá el juego a tu red hasta que salgas.
line_entrance_enter_is_here = Intro es para una sala que alojó este equipo.
line_solver_opening = El buscador tiene tres búsquedas: /words, /phrases y /match. /help explica más y /back sale.
line_solver_words = Escribe letras, con un signo de interrogación por cada comodín.
line_solver_phrases = Escribe un nombre o unas palabras. Después, +PALABRA incluye una, -PALABRA excluye una y 5,4 fija las longitudes.
line_solver_match = Escribe un patrón: un guion bajo es una letra, y un asterisco, cualquier cantidad.
line_solver_help = /common se limita a palabras comunes, /names añade nombres y /hooks da los puntos y los ganchos de cada palabra. Repite uno para deshacerlo. /define PALABRA da un significado. Tras las letras, una barra y un patrón dejan las palabras que encajan.
line_solver_more = { $count } más. Pulsa Intro para seguir.
line_solver_blanks = { $word } (comodín como { $letters })
