usage_tip = Consejo: { $tip }.
usage_help = Añade --help para ver qué admite este comando.
usage_language = usa { $codes }. Otras escrituras no necesitan --language
usage_trusted_proxy = indica una dirección IP o un rango, como 127.0.0.1 o 10.0.0.0/8
usage_public_url = indica un esquema y un host sin ruta, como https://words.example.org

source_missing = No hay ningún archivo ni paquete llamado { $name }. Revisa la ruta o consulta `wordtwirl words packs`.
source_is_input = Una partida necesita la entrada estándar para sus jugadas. Indica un archivo o un paquete.
source_in_usual_language = { $path } se ha leído en el idioma de tus palabras, { $code }. Para otro, añade --language.
source_not_built_in = No hay diccionario incluido de { $language }. Indica una lista con --words.
source_lost_accents = se quitaron los diacríticos de esta lista. Si importan, añade --language con { $codes }.
source_taken_for_english = esta lista tiene diacríticos. Si no está en inglés, añade --language con { $codes }, y ninguna palabra tendrá como pista un significado inglés.
source_is_pack = { $name } es un paquete, que se leyó al añadirlo. Para leer su archivo de otra forma, añádelo de nuevo.
source_is_unnamed = No se ha indicado ningún archivo, así que las opciones para leerlo no tienen efecto. Indícalo con --words.
source_read_as_pairs = se leyó como entradas con pistas, empezando por «{ $entry }». Si solo son palabras, añade --shape words.
source_read_as_phrases = algunas entradas son frases, como «{ $entry }». Para separarlas, añade --shape words.
source_read_as_words = se separaron las líneas de varias palabras. Añade --shape lines si son frases, o --shape pairs si son palabras con pistas.
source_read_columns =
    { $clue ->
        [0] las entradas se tomaron de la columna { $column }
       *[other] las entradas se tomaron de la columna { $column }, y las pistas, de la { $clue }
    }. Para usar otras, añade --column o --clue-column: hay { $columns }.
source_read_one_sheet = solo se leyó la hoja «{ $sheet }». Para elegir, añade --sheet con { $sheets }.
source_guessed_encoding = no está en UTF-8, y se leyó como { $name }. Si las letras se ven mal, añade --encoding.
source_too_long_to_print = Esta lista tiene { $count } entradas, y en una hoja de ejercicios caben { $most }. Acórtala, o añade --count para elegir algunas al azar.
source_cut_clues = se recortaron las pistas de más de 500 caracteres.
source_left_out =
    { $count ->
        [one] se omitió { $examples }, por ser un encabezado o por no tener de 1 a 64 letras sin cifras ni símbolos.
       *[other] se omitieron { $count } encabezados o entradas que no tienen de 1 a 64 letras sin cifras ni símbolos, como { $examples }.
    }{ $names ->
        [yes] {" "}Los nombres propios también se omiten, salvo que añadas --names keep.
       *[no] {""}
    }
source_blocked =
    { $count ->
        [one] { $count } entrada más es una palabra que los juegos nunca muestran.
       *[other] { $count } entradas más son palabras que los juegos nunca muestran.
    }
source_is_short = --words reemplaza el diccionario, así que solo valen las palabras de esta breve lista. Para que también se acepten otras palabras reales, usa --deal-from.

solve_min_above_max = --min { $min } supera la longitud máxima, { $max }. Redúcelo.
search_nothing = no encaja nada.
solve_nothing = No encaja ninguna palabra.
solve_summary =
    { $count ->
        [one] { $count } palabra, con sus puntos.
       *[other] { $count } palabras, cada una con sus puntos.
    }
solve_blanks = Una mayúscula indica un comodín.
solve_fault_on_line = línea { $line }: { $fault }
solve_faults =
    { $lines ->
        [one] Sin resolver: { $faults } de { $lines } línea. Corrige lo que se indica arriba.
       *[other] Sin resolver: { $faults } de { $lines } líneas. Corrige lo que se indica arriba.
    }

pack_added =
    { $count ->
        [one] Se añadió { $name }: { $count } palabra. Prueba `wordtwirl play sprint --deal-from { $name }`.
       *[other] Se añadió { $name }: { $count } palabras. Prueba `wordtwirl play sprint --deal-from { $name }`.
    }
pack_replaced =
    { $count ->
        [one] Se reemplazó { $name }: { $count } palabra. Prueba `wordtwirl play sprint --deal-from { $name }`.
       *[other] Se reemplazó { $name }: { $count } palabras. Prueba `wordtwirl play sprint --deal-from { $name }`.
    }
pack_removed = Se quitó { $name }.
pack_none_yet = aún no hay paquetes. Crea uno con `wordtwirl words add NOMBRE ARCHIVO`.
extract_left_out =
    { $count ->
        [one] se omitió { $count } elemento ilegible o de más de 8 MiB.
       *[other] se omitieron { $count } elementos ilegibles o de más de 8 MiB.
    }
extract_nothing =
    { $count ->
        [one] no hay palabras nuevas en { $count } archivo de código.
       *[other] no hay palabras nuevas en { $count } archivos de código.
    }

join_needs_name = Para jugar hace falta un nombre. Indícalo con --name.
join_name_question = Tu nombre:
join_name_question_again = Tu nombre (Intro para { $name }):

stats_switched_on = Estadísticas activadas.
stats_switched_off = Estadísticas desactivadas.
stats_are_off = las estadísticas están desactivadas. `wordtwirl stats on` vuelve a contar las partidas nuevas.
stats_chart_heading = Palabras halladas en cada uno de los últimos { $days } días; máximo: { $most }
stats_reset = Se borraron las estadísticas.
settings_how_to_edit = edita { $path } o usa `wordtwirl settings set`.

scores_none_yet = aún no hay puntuaciones. Juega a Ráfaga hasta agotar el reloj para registrar una.
scores_board_empty = { $board } no tiene puntuaciones. `wordtwirl scores` muestra las clasificaciones que sí tienen.
scores_no_such_rank = { $board } no tiene puesto { $rank }. Consulta `wordtwirl scores list { $board }`.
scores_removed = Se quitó a { $name }, { $score }, de { $board }.
scores_exported =
    { $count ->
        [one] Se guardó { $count } clasificación en { $path }.
       *[other] Se guardaron { $count } clasificaciones en { $path }.
    }
scores_imported =
    { $count ->
        [one] Se añadió { $count } puntuación; ya había { $known }.
       *[other] Se añadieron { $count } puntuaciones; ya había { $known }.
    }
scores_left_out = omitidas por tener menos de 1 punto o un nombre no permitido: { $count }.

export_folder_missing = No existe la carpeta de { $path }. Revisa la ruta.
export_left_out = Esto no se pudo leer y se omite: { $part }.
export_done =
    { $count ->
        [one] Se guardó { $count } partida en { $path }.
       *[other] Se guardaron { $count } partidas en { $path }.
    }
import_done =
    { $count ->
        [one] Se añadió { $count } partida; ya había { $known }.
       *[other] Se añadieron { $count } partidas; ya había { $known }.
    }
replay_no_such_game = { $path } no tiene partida { $number }: contiene { $count }.
replay_heading = Partida { $number }: { $game }.

serve_own_url = Juega en { $url }
serve_shared_url = Los demás juegan en { $url }
serve_not_shared = ningún otro dispositivo puede llegar a esta dirección. Revisa --listen y la red.
serve_port_in_use = El puerto de { $address } ya está en uso. Detén el programa que lo ocupa o elige otro con --listen.
serve_cannot_listen = No se puede escuchar en { $address }: { $cause }. Prueba --listen 127.0.0.1:8080.

site_written = El sitio se guardó en { $path }. Pon esa carpeta en cualquier servidor de archivos.
site_folder_in_use = { $path } contiene otros archivos, como { $file }. Indica una carpeta nueva o vacía.
site_not_a_folder = { $path } es un archivo. Indica una carpeta nueva o vacía.
site_file_in_the_way = El sitio necesita { $path }, donde hay un archivo que no es suyo. Mueve ese archivo.

location_unsupported = No se admiten bases de datos { $scheme }. Usa sqlite:RUTA o postgres://.
location_not_a_url = Eso no es una URL. Escribe postgres://USUARIO:CLAVE@HOST/NOMBRE.
location_needs_path = --database necesita una ruta.
location_missing = No hay ninguna base de datos en { $path }. Indica una con --database.
copy_needs_postgres = Este comando copia a PostgreSQL. Indica una URL como postgres://USUARIO@HOST/NOMBRE.
copy_source_missing = No hay ninguna base de datos en { $path }. Indica una con --from.
copy_target_in_use = { $target } ya contiene partidas o jugadores. Copia a una nueva.
copy_failed = No se copió nada: { $fault }
copy_either_database = una base de datos
copy_done =
    { $count ->
        [one] Se copió { $count } fila. Inicia el servidor con la misma URL en --database.
       *[other] Se copiaron { $count } filas. Inicia el servidor con la misma URL en --database.
    }

postgres_option_unknown = La URL de PostgreSQL tiene la opción { $name }, que Wordtwirl no conoce. Revisa cómo está escrita o quítala.
postgres_option_malformed = La opción { $name } de la URL de PostgreSQL no tiene un valor válido. Corrígela o quítala.
postgres_option_after_password = No se puede leer una opción que sigue a la contraseña en la URL de PostgreSQL. Escribe cada & de la contraseña como %26, o pon la contraseña al final.
postgres_sslmode_unknown = No se puede leer sslmode o PGSSLMODE. Usa disable, allow, prefer, require, verify-ca o verify-full.
postgres_certificate_unreadable = No se puede leer { $path }: { $cause }. Revisa sslrootcert o PGSSLROOTCERT.
postgres_no_certificate_in_file = { $path } no contiene ningún certificado en PEM. Revisa sslrootcert o PGSSLROOTCERT.
tls_not_offered = no ofrece TLS. Pon ssl = on en ella, o cambia sslmode o PGSSLMODE.
tls_failed = TLS falló ({ $cause }). Revisa los ajustes ssl de la base de datos.
tls_unknown_issuer = su certificado no es de una autoridad de confianza. Indica en sslrootcert el certificado de la autoridad, o el de la propia base de datos.
tls_expired = su certificado venció. Renuévalo o revisa el reloj de este equipo.
tls_not_valid_yet = su certificado aún no es válido. Revisa el reloj de este equipo.
tls_wrong_name = su certificado es para otro nombre de host. Conéctate con ese nombre o usa sslmode=verify-ca.
tls_version_1 = su certificado es X.509 versión 1, cuyo emisor no se puede verificar. Emítelo de nuevo con un subjectAltName, o indica ese mismo certificado en sslrootcert.
tls_certificate_unfit = su certificado no se puede usar ({ $cause }). Emítelo de nuevo como certificado de servidor, con un subjectAltName.

backup_done = Se copió { $source } en { $path }.
backup_file_exists = { $path } ya existe. Indica un archivo nuevo.
backup_needs_sqlite = Este comando copia una base de datos SQLite. Para PostgreSQL, usa pg_dump.
backup_failed = No se hizo la copia de seguridad: { $fault }
backup_either_file = { $source } o su copia { $path }
prune_counts =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    } y { $lists ->
        [one] { $lists } lista de palabras
       *[other] { $lists } listas de palabras
    }
prune_nothing = Ningún jugador ni lista de palabras lleva { $days } días sin actividad.
prune_would_delete = Sin actividad en { $days } días: { $what }. No se eliminó nada. Haz una copia de seguridad y luego añade --yes.
prune_deleted = Se eliminaron { $what }, sin actividad en { $days } días.
prune_progress = Eliminando: { $figure }

licenses_own = Wordtwirl se ofrece con la licencia MIT o la Apache-2.0, a tu elección.
licenses_sources = Sus palabras vienen de estas fuentes.
word_cannot_be_packed = «{ $word }» no se puede empaquetar. Debe tener solo letras, sin más mayúscula que la inicial, y no coincidir con otra palabra al normalizarse.
