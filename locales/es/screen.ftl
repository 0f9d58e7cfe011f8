screen_too_small = Agranda la ventana a { $width }×{ $height } o más, o usa --plain.

key_enter = Intro
key_escape = Esc
key_space = Espacio
key_tab = Tab
key_backspace = Retroceso
key_backspace_short = Retr
key_control = Ctrl+{ $letter }
key_mouse = Ratón

button_back = Volver
button_cancel = Cancelar
button_change = Cambiar
button_choose = Elegir
button_clear = Borrar
button_close = Cerrar
button_exit = Salir
button_help = Guía
button_open = Abrir
button_play = Jugar
button_quit = Salir
button_reset = Borrar
button_save = Guardar
button_scroll = Mover
button_start = Empezar
button_undo = Deshacer
button_game = Juego
button_keep_them = Conservar
button_chart = Gráfico
button_days = Por día
button_weeks = Por semana
button_chapter = Capítulo
button_past_days = Otros días
button_other_saved_games = Otras guardadas
button_next_field = Campo
button_names = Nombres
button_no_names = Sin nombres
button_hooks = Ganchos
button_no_hooks = Sin ganchos
button_all_words = Todas
button_only_common = Solo comunes

button_submit = Enviar
button_hint = Ayuda
button_shuffle = Mezclar
button_skip = Saltar
button_pause = Pausa
button_resume = Seguir
button_level = Nivel
button_reveal = Letra
button_reveal_it = Mostrarla
button_choose_for_me = Elige por mí
button_use_help = Sí, ayúdame
button_end_it = Terminar
button_save_for_later = Guardar
button_give_up = Rendirme
button_keep_playing = Seguir
button_new_game = Otra vez
button_next_level = Siguiente
button_try_again = Reintentar
button_replay = Repetir
button_map = Mapa
button_meanings = Definir
button_share = Compartir
button_never_ask = No pedir
button_never_ask_it = No pedirla
button_menu = Menú

button_clue = Pista
button_letter = Letra
button_table = Tabla
button_define = Def.

button_play_again = Otra vez
button_answers = Respuestas
button_standings = Puestos
button_end_the_race = Terminar carrera
button_leave_the_room = Dejar la sala
button_stay = Quedarme
button_make_room = Crear una sala
button_join_room = Entrar en una sala
button_this_computer = Este equipo
button_change_race = Cambiar juego
button_players = Jugadores
button_do_it = Confirmar

title_help = Guía
title_note = Nota
title_exit = Salir
title_reset = Borrar
title_settings = Ajustes
title_statistics = Estadísticas
title_corrections = Mis correcciones
title_journey = Viaje
title_challenge = Desafío
title_standings = Posiciones
title_board = 10 mejores
title_words = Palabras
title_meanings = Significados
title_initials = Por encontrar
title_share = Compartir (selecciona con Mayús)
title_noted = Anotado
title_never = No pedirme más
title_name = Récord
list_has_more = { $arrows } más

help_start_game = Empezar ese juego al instante
help_choose_item = Elegir en el menú, o hacer doble clic
help_change_option = Cambiar el nivel, la categoría o el reloj del juego elegido
help_pack = Jugar con un paquete: consulta wordtwirl words add --help
help_leave = Salir en cualquier momento; la partida en curso se guarda
help_submit = Enviar la palabra
help_shuffle = Mezclar las fichas
help_pause = Pausar o seguir
help_aids = Comprar una pista por 2 puntos; ver gratis cuántas faltan
help_take_back = Borrar una letra; Ctrl+U las borra todas
help_meanings = Ver significados (o clic en la palabra); compartir al terminar
help_corrections = Aceptar la palabra rechazada; que no se pida más una respuesta
help_exit = Terminar la partida o guardarla para después
help_mouse = Clic en una ficha para escribirla, o en una tecla de abajo
help_choose_setting = Elegir un ajuste
help_change_setting = Cambiarlo
help_other_values = Para otros valores: wordtwirl settings set hunt.timer 200
help_other_game = Mostrar otro juego
help_reset_game = Borrar las estadísticas de este juego
help_chart = Ver el gráfico de palabras, partidas o puntos
help_chart_weeks = Una barra por día, o por semana
help_choose_level = Elegir un nivel ya alcanzado, o hacer clic en él
help_play_level = Jugarlo. Solo cuenta tu récord de estrellas
help_chapter = Ir a otro capítulo
help_words_learned = Ver las palabras del capítulo con sus significados
help_choose_word = Elegir una palabra
help_undo = Dejar que el diccionario vuelva a decidir

menu_continue = Seguir con { $game }
menu_journey_start = Empezar el viaje
menu_journey = Seguir: nivel { $level }
menu_journey_done = Viaje completado
menu_map = Mapa del viaje
menu_daily = Reto diario
menu_daily_streak = Reto, racha de { $days }
menu_practice = Práctica: { $due }
menu_challenge = Aceptar un desafío
menu_race = Carrera con amigos
menu_more = Buscador y más
menu_solver = Buscar anagramas
menu_pack = Palabras
menu_no_pack = incluidas

menu_game_title = { $game }: { $tagline }
menu_about_saved = Tu partida guardada de { $game }, tal como la dejaste.
menu_saved_since = Inicio: { $date }, { $time }.
menu_about_journey = { $levels } niveles de { $game }, desde tres letras. Cada uno abre el siguiente.
menu_journey_state = Nivel { $level }, en { $chapter }. Llevas { $stars }.
menu_about_map = Tus capítulos, estrellas y palabras. Juega cualquier nivel ya alcanzado.
menu_about_daily = Una partida de { $game } al día, la misma para todos.
menu_daily_unplayed = aún sin jugar
menu_about_practice = Lo que se te escapó vuelve desordenado, cada vez menos según lo aprendes.
menu_about_race = Crea una sala o entra en una con su código. Todos reciben las mismas letras, en teléfonos o en terminales.
menu_about_challenge = Juega con las letras de la partida de otra persona y supera su marca.
menu_about_solver = Las palabras de unas letras, y las frases de un nombre.
menu_about_statistics = Tus récords y totales en cada juego, y un gráfico de tus días.
menu_about_settings = Relojes, sonidos, repeticiones y más.
menu_about_corrections = Las palabras que hiciste aceptar, o que no quieres que se te pidan.
menu_code_question = Escribe o pega el código, o su enlace.

screen_settings_saved = Los cambios se guardan al momento
screen_languages = Idioma
screen_language_of_screens = Pantallas
screen_language_of_words = Palabras
screen_all_games = General
screen_line_mode = Modo líneas
screen_extra_pack = Paquete { $name }
screen_no_packs = ninguno
screen_reset_all = Borrar estadísticas
screen_reset_asked = confirma con s
screen_reset_done = hecho
value_on = sí
value_off = no
value_by_level = según el nivel
value_never = nunca
value_auto = automático
value_auto_language = auto ({ $name })
value_random = al azar
value_seconds = { $seconds } s

screen_statistics_off = Desactivadas en los ajustes
screen_reset_question = ¿Borrar tus estadísticas y récord de { $game }?
screen_chart_title =
    { $measure ->
        [games] { $weekly ->
            [yes] Partidas por semana
           *[no] Partidas por día
        }
        [points] { $weekly ->
            [yes] Puntos por semana
           *[no] Puntos por día
        }
       *[words] { $weekly ->
            [yes] Palabras por semana
           *[no] Palabras por día
        }
    }
screen_chart_first =
    { $weekly ->
        [yes] hace { $count } semanas
       *[no] hace { $count } días
    }
screen_chart_last =
    { $weekly ->
        [yes] últimos 7 días
       *[no] hoy
    }
screen_corrections_remark = No en clasificatorias ni compartidas
screen_no_corrections = Aún no hay. Pulsa + tras un rechazo, o - al terminar.

screen_solver = Buscar
screen_solver_words = Palabras
screen_solver_phrases = Frases
screen_type_letters = Escribe letras. ? es un comodín (en mayúscula). Añade /s_l como patrón.
screen_type_phrase = Escribe un nombre o unas palabras.
screen_solver_match = Patrón
screen_include = Incluir
screen_exclude = Excluir
screen_shape = Largos o patrón
screen_type_include = Escribe palabras que toda frase deba tener.
screen_type_exclude = Escribe las palabras que quieras excluir.
screen_type_shape = Escribe largos como 4,5 o un patrón como c_s_ n____
screen_type_pattern = Escribe un patrón: _ es una letra y * cualquier cantidad, como en c_s*
screen_letters_left = Letras restantes: { $letters }
screen_all_phrases =
    { $count ->
        [one] { $count } frase
       *[other] { $count } frases, las mejores primero
    }
screen_best_phrases =
    { $count ->
        [one] La mejor frase
       *[other] Las { $count } mejores frases
    }
screen_hurried_phrases = Búsqueda rápida: { $count }. Incluye una palabra para buscar mejor
screen_matches =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados, los más comunes primero
    }
screen_first_matches = Los { $shown } más comunes de { $total }
screen_first_words =
    { $count ->
        [one] Las primeras { $shown } de { $count } palabra
       *[other] Las primeras { $shown } de { $count } palabras
    }

screen_level = Nivel { $level }
screen_chapter = Capítulo { $number }: { $name }
screen_words_of_chapter = Palabras aprendidas en { $name }
screen_level_not_won = Supera este nivel para guardar aquí sus palabras.
screen_best_stars = Récord { $stars }
screen_lesson_spell = Las letras de arriba forman { $word }. Escríbela, o haz clic en ellas en orden.
screen_lesson_submit = Ahora pulsa Intro.
screen_lesson_again = ¡Esa está! Las mismas letras forman otra palabra. Llena todas las casillas y ganas.

screen_daily = Reto { $date }
screen_practice = Práctica
screen_progress =
    { $possible ->
        [one] { $found } de { $possible } palabra
       *[other] { $found } de { $possible } palabras
    }
screen_round = palabra { $round }
screen_round_of = palabra { $round } de { $rounds }
screen_score = Puntos { $score }
screen_to_beat = Meta { $score }
screen_high_score = Récord { $score }
screen_place = Puesto { $place }

screen_paused = P A U S A
screen_right = Correcto
screen_wrong = Incorrecto
screen_longest_word = ¡La más larga!
screen_new_rank = ¡Nuevo rango: { $rank }!
screen_accept = Aceptar { $word }
screen_answers = Estas letras forman: { $words }
screen_hints_left =
    { $count ->
        [one] Queda { $count } ayuda
       *[other] Quedan { $count } ayudas
    }
screen_clue = Pista: { $clue }
screen_length = Letras

screen_current = Partida
screen_cumulative = Histórico
screen_cumulative_off = Desactivado en Ajustes
screen_rank = Rango
screen_no_rank = ninguno
screen_next = Próximo
screen_next_rank = { $rank } en { $count }
screen_bonus_words = Palabras extra
screen_letters =
    { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }

screen_stars = Estrellas
screen_free_helps = Ayudas gratis
screen_next_help = Otra en
screen_bonus_words_to_go =
    { $count ->
        [one] { $count } palabra extra
       *[other] { $count } palabras extra
    }
screen_choose_cell = Elige qué letra mostrar.
screen_clue_given = Pista de la { $entry }, marcada con ?
screen_clue_label = { $entry }:
screen_help_costs_stars = Sin ayudas gratis, esta puede costar una estrella.
screen_stars_rule = Con una o dos así quedan ★★☆; con más, ★☆☆.
screen_help_costs_points =
    { $points ->
        [one] Sin ayudas gratis, esta cuesta { $points } punto.
       *[other] Sin ayudas gratis, esta cuesta { $points } puntos.
    }
screen_legend_missed = ✗ faltó, ✓ hallada
screen_legend_missed_taken = ✗ faltó, ✓ tuya, × ajena

screen_give_up_question = ¿Terminar la partida y ver las respuestas?
screen_exit_question = ¿Terminar y ver las respuestas, o guardar?
screen_exit_kept_question = ¿Guardar la partida para después, o rendirte?
screen_never_question = ¿Qué palabra te pareció injusta?
screen_never_footnote = Seguirá puntuando como palabra extra.
screen_name_question = Tienes el puesto { $rank }. ¿Tu nombre?
screen_name_countdown = Se guarda como { $name } en { $seconds } s

screen_won = GANASTE
screen_perfect = PERFECTO
screen_well_played = BIEN JUGADO
screen_finished = TERMINADO
screen_time_up = SE ACABÓ EL TIEMPO
screen_game_over = FIN DEL JUEGO
screen_final_score = Puntuación { $score }
screen_final_rank = Rango: { $rank }
screen_solved = Resolviste { $solved } de { $rounds }
screen_original = Las letras venían de { $word }
screen_best_missed = Mejores sin hallar: { $words }
screen_last_answers = Las últimas letras dan: { $words }
screen_length_progress =
    { $length ->
        [one] { $length } letra: { $found } de { $possible }
       *[other] { $length } letras: { $found } de { $possible }
    }
screen_answers_title = Respuestas ({ $legend })
screen_legend = ✓ hallada, ** original
screen_legend_taken = ✓ tuya, × ajena, ** original

screen_room = Sala { $code }
screen_members = En la sala: { $count }
screen_you_stand_in = Sin anfitrión, tú inicias y terminas las carreras.
screen_time_left = Quedan { $clock }
screen_others_racing = Esperando a los demás
screen_winner = Ganó { $name }
screen_tie = Empate
screen_leave_question = La sala sigue sin ti.
screen_waiting = Por enviar: { $words }
screen_offline = Se perdió la conexión. Reintentando…
screen_answer_seat = Pulsa Esc y luego p.
screen_entrance_name = Tu nombre
screen_entrance_room = Código o enlace
screen_entrance_server = Servidor
screen_entrance_name_advice = Los demás ven este nombre. Con el mismo nombre vuelves a tu lugar.
screen_entrance_room_advice = Escribe las seis letras de la sala o pega su enlace.
screen_entrance_join_advice = Escribe la dirección con la que empieza el enlace de la sala, como 192.168.1.5:8080.
screen_entrance_make_advice = Déjalo vacío y este equipo ofrecerá el juego a tu red hasta que salgas. O escribe la dirección de un servidor, como 192.168.1.5:8080.
