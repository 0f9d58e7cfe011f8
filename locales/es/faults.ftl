not_a_game = { $given } no es un juego. Usa { $choices }.
not_a_level = { $given } no es un nivel. Usa { $choices }.
not_a_category = { $given } no es una categoría. Usa { $choices }.
not_a_requirement = { $given } no es un tipo de palabra que se pueda pedir. Usa { $choices }.
not_a_move = { $given } no es una jugada. Usa { $choices }.
not_a_phase = { $given } no es una fase. Usa { $choices }.
not_an_outcome = { $given } no es un desenlace. Usa { $choices }.
not_a_result = { $given } no es un resultado. Usa { $choices }.
not_a_timer = { $given } no es un valor de reloj. Usa segundos enteros, auto u off.
not_a_direction = { $given } no es una dirección. Usa { $choices }.
not_a_length = { $given } no es una longitud. Usa un número de letras, o random.

record_is_newer = esta partida la guardó un Wordtwirl más reciente (formato { $format }). Actualiza para abrirla.
record_is_damaged = el registro de esta partida está dañado en el evento { $event }. Usa otra copia.
profile_of_other_format = tiene otro formato
profile_cut_short = está cortado
profile_unreadable_at = está dañado en la línea { $line }, columna { $column }
profile_has_bad_name = un nombre es demasiado largo o lleva caracteres de control
profile_has_bad_score = una puntuación está fuera de rango
profile_has_bad_list = se alteraron el nombre o las palabras de una lista
profile_has_bad_level = un nivel o sus estrellas están fuera de rango
profile_has_long_key = un identificador o una palabra tiene demasiados caracteres

left_out_game = la partida { $id }
left_out_rows =
    { $count ->
        [one] una parte
       *[other] { $count } partes
    } de la tabla «{ $table }»
left_out_settings = los ajustes ({ $cause })

settings_lack_field = campo desconocido { $name }
section_lacks_field = campo desconocido { $name }; { $game } tiene { $known }
setting_is_null = { $name } no puede ser null
body_not_an_object = no es un objeto JSON
body_broken_off = se interrumpió
body_has_unknown_option = no hay ninguna opción llamada { $name }

socket_room_closed = La sala se cerró.
socket_database_unavailable = La base de datos no está disponible.
socket_needs_text = Envía texto.
socket_frame_refused = Envía UTF-8, sin superar el límite de 16 KiB.
socket_unreadable = No se puede leer ese mensaje.

the_database = La base de datos
the_postgres_database = La base de datos PostgreSQL
the_postgres_database_on = La base de datos PostgreSQL de { $host }
store_lacks_number = falta un número
store_lacks_text = falta un texto
store_has_foreign_tables = contiene tablas de otro programa
store_file_moved = su archivo se movió o se eliminó
store_file_unopened = no se puede abrir su archivo
store_too_slow = no respondió en 10 segundos
store_connection_lost = se perdió la conexión
store_not_utf8 = su codificación no es UTF8; crea una con createdb --encoding UTF8
store_request_failed = falló una solicitud
store_server_stopping = el servidor se está deteniendo
store_written_twice = eso ya estaba guardado
postgres_url_unreadable = No se puede leer la URL de PostgreSQL. Escríbela como postgres://USUARIO:CLAVE@HOST:PUERTO/NOMBRE, con %40 por cada @ de la clave.
cannot_save = Puedes jugar, pero Wordtwirl no puede guardar. { $cause }

download_damaged = Un archivo del juego se dañó en el camino. Recarga la página.
device_request_unreadable = Eso no se puede jugar: { $cause }. Revisa el enlace.

file_unwritable = No se puede escribir { $path }: { $cause }. Revisa su carpeta y el disco.
file_unremovable = No se puede eliminar { $path }: { $cause }. Revisa su carpeta.
fault_in_file = { $path }: { $fault }
fault_on_line = { $path }, línea { $line }: { $fault }
no_board_files = { $folder } no contiene ningún <clasificación>/{ $file }. Indica la carpeta que contiene las de las clasificaciones.
board_file_unreadable = { $cause }. El archivo debe ser una matriz JSON de name, score y date.
bad_moment = Eso no es una fecha con hora. Escríbela como 2026-01-31T09:30:00Z.
board_file_bad_date = { $date } no es una fecha. Escríbela como 2026-01-31.

settings_line_unreadable = { $line }: { $cause }. Corrige la línea o bórrala.
fault_in_setting = { $name }: { $fault }
no_such_setting = ese ajuste no existe. Consulta `wordtwirl settings`.
no_such_setting_but = ese ajuste no existe. ¿Quisiste decir { $near }?
