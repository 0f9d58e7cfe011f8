option_of_another_game = La opción { $option } es de { $owners }, no de { $game }. Quítala.
game_has_no_clock = { $game } no tiene reloj. Quita la opción timer.
no_such_timer = { $game } no tiene ese reloj. Usa { $choices }.
timer_of_no_seconds = Un reloj necesita al menos 1 segundo. Para jugar sin reloj, usa off.
no_auto_timer = Solo Caza tiene reloj auto. Usa un número de segundos, u off.
no_such_length = { $game } no reparte grupos de { $length } letras. Usa una longitud de { $lengths }, o random.
category_with_own_list = Tu lista ya es una categoría. Quita la opción category.

no_such_locale = { $given } no es un idioma que Wordtwirl hable. Usa { $choices }.

cannot_deal_blocked = No se puede repartir una palabra bloqueada. Elige otra.
cannot_deal_unknown = No se puede repartir { $word }: no está en el diccionario. Elige otra palabra.
cannot_deal_length = No se puede repartir { $word }: este juego necesita palabras de { $lengths } letras. Elige otra.
cannot_scramble = No se puede repartir { $word }: sus letras forman una palabra en cualquier orden. Elige otra.
nothing_to_deal = No hay nada que repartir: la lista solo tiene palabras bloqueadas o que pediste no recibir. Añade otras.
nothing_of_length =
    No hay nada que repartir: la lista no tiene palabras de { $lengths } letras que se puedan desordenar. { $option ->
        [level] Añade algunas o elige otro nivel.
        [length] Añade algunas o elige otra longitud.
       *[other] Añade algunas.
    }

no_such_game = No tienes esa partida. Empieza una nueva.
game_expired = Esta partida quedó 30 días sin terminar y ya no existe. Empieza una nueva.
game_is_full = Esta partida llegó a su límite de 20 000 jugadas. Empieza una nueva.
game_moved_on = Esta partida ya avanzó. Vuelve a obtenerla y envía seq { $seq }.
round_has_passed = Esa jugada era para una palabra anterior y no se hizo. Juega la que ves ahora.
game_unreadable = No se puede seguir: { $cause }

bad_date = Eso no es una fecha. Escríbela como AAAA-MM-DD; por ejemplo, 2026-01-31.
daily_not_begun = El { $date } aún no empieza en ningún lugar. Revisa la fecha de tu dispositivo o vuelve ese día.
daily_too_early = El primer reto diario es el del { $first }. Elige una fecha posterior.
daily_too_late = Esta versión no tiene reto para el { $date }. Elige una fecha anterior o actualiza.
bad_day_count = Son demasiados días, o muy pocos. Elige de 1 a { $most }.
bad_utc_offset = Eso no es una diferencia con UTC. Indícala en minutos, como 60 o -300.
no_such_level = Ese nivel no existe. Elige uno del 1 al { $last }.
no_such_chapter = Ese capítulo no existe. Elige uno del 1 al { $last }.
level_locked = El nivel { $level } aún no está abierto. Los niveles se abren en orden, y te toca el { $next }.
journey_finished = Ya terminaste el viaje. Elige un nivel del 1 al { $last } para repetirlo.
code_mistyped = Ese código tiene un error. Revisa cada carácter, o pégalo.
code_is_newer = Ese código es de un Wordtwirl más reciente. Actualiza para jugarlo.
nothing_to_practise = No hay nada que practicar ahora. Las palabras que se te escapan se vuelven tarjetas y regresan otros días.
practice_done_today =
    Ya hiciste las diez de hoy. { $count ->
        [one] Queda { $count } palabra más
       *[other] Quedan { $count } palabras más
    } para mañana.

bad_board_name = El nombre de una clasificación tiene de 1 a 64 letras, cifras, - y _, como wordscramble_animals_60s.
game_not_ranked = Esta partida no es clasificatoria. Juega a Ráfaga con el diccionario incluido hasta agotar el reloj.
score_entered_already = La puntuación de esta partida ya se registró. Juega de nuevo para tener otra.
score_too_low = Esta puntuación no está entre las 10 mejores. Juega de nuevo para superarla.
name_too_long = Un nombre tiene como máximo 24 caracteres. Usa uno más corto.
name_has_controls = Un nombre no puede llevar caracteres de control ni de dirección del texto. Escríbelo sin ellos.
name_is_unseen = Ese nombre no tiene nada visible. Escribe uno con alguna letra o signo.
name_is_blocked = Ese nombre contiene una palabra bloqueada. Elige otro.
name_needed = Para jugar hace falta un nombre. Escribe uno.

correction_not_a_word = Eso no es una palabra. Usa de 1 a 64 letras.
correction_is_blocked = Esa palabra está bloqueada. El ajuste block_words decide si se permiten palabras así.
too_many_corrections = Llegaste al límite de 5000 correcciones. Deshaz algunas primero.
no_such_correction = No tienes ninguna corrección de esa palabra. Revisa tu lista de correcciones.

no_such_list = Esa lista de palabras no existe. Revisa el enlace o el código, o añade la lista de nuevo.
no_such_kept_list = Esa lista ya no está entre las tuyas. Quizá se eliminó en otro dispositivo.
bad_list_name = El nombre de una lista tiene de 1 a 60 caracteres, en una línea. Elige otro.
bad_rack_review = Falta el mazo o el grupo de letras. Envía el id del mazo y las letras.
bad_list_key = La clave de una lista tiene de 1 a 64 letras y cifras. Elige otra.
bad_list_table = La tabla no es una matriz JSON de filas. Escríbela como [["gato", "una mascota"], ["perro", ""]].
too_many_kept_lists = Tienes 200 listas, el máximo que se puede guardar. Elimina una primero.
no_such_language = Ese idioma no existe. Consulta los códigos en /api/lists.
no_built_in_words = Ese idioma no tiene diccionario incluido. Elige { $codes }.
no_such_pack = No hay ningún paquete llamado { $name }. Consulta `wordtwirl words packs`.
bad_pack_name = El nombre de un paquete tiene de 1 a 40 letras, cifras, - y _, como semana3.
lists_differ_in_language = Las dos listas están en idiomas distintos. Usa uno solo.
list_is_binary = { $list } es un archivo binario, no una lista de palabras. Usa un archivo de texto simple o CSV.
list_is_spreadsheet = { $list } tiene un formato antiguo o binario de Office, como .xls o .doc. Guarda una copia como .xlsx, .docx o CSV, y usa esa.
list_is_document = { $list } es un tipo de documento o de archivo comprimido que no se puede leer. Guarda una copia como texto simple, CSV, .xlsx o .docx, o pega su texto.
list_is_pdf = { $list } es un PDF, y no se puede leer. Copia sus palabras y pégalas como texto.
list_is_encrypted = { $list } tiene cifrado con contraseña. Guarda una copia sin contraseña y usa esa.
list_is_damaged = { $list } tiene datos dañados o incompletos. Descarga o guarda de nuevo el archivo, como CSV si hace falta, o pega su texto.
list_unpacks_too_large = { $list } es demasiado grande: al descomprimirse supera el límite de { $mebibytes } MiB. Copia solo las palabras en una hoja nueva, o guarda el archivo como CSV.
list_is_bad_json = { $list } no es JSON válido: mira la línea { $line }. Escribe una matriz de cadenas, como ["gato", "perro"].
list_lacks_column = { $list } no tiene la columna «{ $name }». Elige entre { $choices }.
list_lacks_sheet = { $list } no tiene la hoja «{ $name }». Elige entre { $choices }.
no_such_encoding = No hay ninguna codificación llamada «{ $name }». Usa una como utf-8, utf-16, windows-1252 o macintosh.
list_too_long = { $list } supera el límite de 5 millones de palabras. Usa una lista más corta.
list_is_empty = { $list } no tiene palabras que sirvan: no contiene nada. Pon una palabra en cada línea.
list_has_no_words = { $list } no tiene palabras que sirvan, solo entradas como { $examples }. Las palabras solo llevan letras.
bad_word_count = La cantidad debe estar entre 1 y 500.

file_unreadable = No se puede leer { $path }: { $cause }. Revisa la ruta.
file_too_large = { $path } supera el límite de 256 MiB. Usa un archivo más pequeño.
file_not_utf8 = { $path } no es texto UTF-8. Revisa que sea el archivo correcto y guárdalo como UTF-8.

profile_damaged = Esto no es un perfil completo de Wordtwirl: { $cause }. Expórtalo de nuevo y copia el archivo entero.
profile_is_newer = Este perfil es de un Wordtwirl más reciente (formato { $format }). Actualiza para importarlo.
setting_does_not_fit = { $value } no sirve. Usa un valor como { $choices }.
unknown_setting = No hay ningún ajuste llamado { $name }. Consulta sus nombres en /api/me.
bad_sync_part = Una parte nombra su dispositivo con 1 a 64 letras y cifras, y contiene como máximo 200 datos.

no_letters = No hay letras con las que buscar. Escribe algunas, como cartel.
digit_in_letters = { $digit } es una cifra. Usa solo letras.
not_a_letter = { $mark } no es una letra. Usa letras, y ? para cualquier letra.
too_many_letters = { $count } letras superan el límite de 64. Usa menos.
too_many_blanks = { $count } comodines superan el límite de 8. Usa menos.
cannot_include = El texto no tiene las letras de { $word }. Incluye otra palabra.
bad_lengths = { $text } no es una lista de longitudes. Indica cuántas letras tiene cada palabra, como en 5,4.
lengths_differ = Las longitudes suman { $wanted }, pero las letras del texto suman { $letters }. Cambia las longitudes o el texto.
pattern_differs = Las letras del patrón suman { $wanted }, pero las del texto suman { $letters }. Escribe un _ por cada letra desconocida.
pattern_lacks = Al texto no le queda ninguna { $letter } para el patrón. Revisa las letras de ambos.
open_pattern = El patrón de una frase no puede llevar *. Escribe un _ por cada letra desconocida.
shapes_disagree = Las longitudes y el patrón dividen las palabras de forma distinta. Indica solo una de las dos cosas.
too_many_shaped_words = Las longitudes o el patrón piden más palabras ({ $words }) que el máximo permitido ({ $most }). Quita ese límite.
shape_too_short = Las longitudes o el patrón piden una palabra más corta ({ $length }) que el mínimo permitido ({ $min }). Quita ese límite.
no_place_for = Las longitudes o el patrón no dejan sitio para { $word }. Incluye otra palabra o cámbialos.
too_many_shapes = Son demasiadas formas distintas para tantas letras distintas. Quita del texto las palabras que ya sepas.

no_such_room = No existe la sala { $code }. Confirma el código con el anfitrión: una sala se cierra tras un día sin partidas.
bad_room_code = Ese no es el código de una sala. Un código tiene seis letras, sin vocales.
room_damaged = Esta sala está dañada. Crea una nueva.
room_worn_out = En esta sala ya no caben más partidas. Crea una nueva.
room_is_full = Esta sala está llena: el límite es de 50 participantes. Pide al anfitrión que cree otra.
room_too_many_connections = Esta sala llegó a su límite de 250 conexiones. Cierra algunas pestañas.
room_name_taken = Alguien en esta sala ya tiene ese nombre. Elige otro.
removed_from_room = El anfitrión te sacó de esta sala. Pídele que te deje volver.
removed_name_taken = Ahora hay aquí otra persona llamada { $name }. Pídele que salga y entre con otro nombre.
already_seated = Ya tienes un lugar en esta sala. Déjalo antes de pedir otro.
seat_not_away = Ese lugar está en uso o es del anfitrión. Únete con otro nombre.
host_only = Solo el anfitrión puede hacer eso. Pídeselo.
host_cannot_be_removed = No se puede sacar al anfitrión. Elige a otra persona.
race_is_on = Hay una carrera en marcha. Espera a que termine.
race_needs_two = Una carrera necesita dos participantes. Comparte el código.
race_fixes_setup = Hay una carrera en marcha. Cambia el juego cuando termine.
race_fixes_name = Estás en esta carrera como { $name }. Conserva ese nombre hasta que termine.
not_in_race = No estás en esa carrera. Únete y espera la siguiente.
race_not_running = Tu carrera no está en marcha. Espera la siguiente.
race_moved_on = Tu partida ya avanzó. Envía seq { $seq }.
report_not_ready = Solo hay informe después de una carrera. Espera a que termine.
no_such_race = En esta sala no hubo carrera { $race }. Elige una anterior.
no_such_race_option = Una carrera no tiene ninguna opción llamada { $name }. Quítala.
game_not_raced = Las carreras son de { $games }. Elige uno de esos juegos.
game_has_no_claims = Captura es para { $games }. Elige uno de esos juegos o desactiva Captura.
bad_race_clock = El reloj de una carrera es de 1 a 3600 segundos, u off. Elige un valor.
race_list_too_long = Esa lista supera el límite de 5000 palabras de una carrera. Usa una más corta.

database_unavailable = { $database } no se puede usar ahora: { $cause }. Revisa su disco y sus permisos, y prueba otra vez.
database_unreachable = { $database } no se puede usar ahora: { $cause }. Revisa que esté en marcha y que su URL sea correcta, y prueba otra vez.
database_insecure = { $database } no permite una conexión segura: { $cause }
database_row_damaged = { $database } contiene una fila dañada: { $cause }. Restaura una copia de seguridad o empieza otra partida.
database_damaged = { $database } tiene daños: { $cause }. Restaura una copia de seguridad, o muévela a otro lugar para empezar de cero.
database_is_newer = { $database } viene de un Wordtwirl más reciente (formato { $format }). Actualiza para abrirla.

malformed_body = No se puede leer el cuerpo de la solicitud: { $cause }. Consulta su forma en /api/openapi.json.
malformed_query = No se pueden leer los parámetros de la solicitud: { $cause }. Consulta su forma en /api/openapi.json.
malformed_message = No se puede leer ese mensaje: { $cause }. Consulta docs/http-api.md.
websocket_needed = No se puede leer la cabecera de la solicitud: esta dirección espera un WebSocket. Consulta su forma en /api/openapi.json.
body_too_large = El cuerpo de la solicitud supera el límite de { $limit }. Envía uno más pequeño.
body_too_many_items = Ese archivo tiene más elementos de los que este servidor lee de una vez. Envía uno más corto.
body_too_slow = El cuerpo de la solicitud no llegó a tiempo. Envíalo de nuevo.
foreign_origin = Esta solicitud vino de otro sitio. Detrás de un proxy, inicia con --public-url.
no_such_route = No hay nada en esta dirección. Consulta las rutas en /api/openapi.json.
wrong_method = Esta dirección no admite ese método. Consulta cuáles admite en /api/openapi.json.
too_many_requests = Eso supera el límite de 25 solicitudes por segundo y jugador. Espera un segundo y prueba otra vez.
too_many_from_address = El servidor recibe demasiadas solicitudes de tu red. Espera un segundo y prueba otra vez.
solver_busy = El buscador está ocupado con búsquedas de otras personas. Prueba en un momento.
too_many_lists = Ya compartiste todas las listas que este servidor admite en 30 días: 200, o 16 MiB en total. Usa una que ya hayas compartido o prueba más adelante.
too_many_lists_from_address = Tu red ya compartió todas las listas que este servidor admite por ahora. Usa una que ya esté compartida o prueba mañana.
