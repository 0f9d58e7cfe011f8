lists_example =
    amigo
    escuela
    porque
lists_words = Palabras
lists_upload = Subir un archivo
lists_file_too_large = Ese archivo supera los { $limit } MiB, más de lo que una página puede leer. Usa uno más pequeño.
lists_language = Idioma
lists_default_language = Inglés (por defecto)
lists_use = Usar estas palabras
lists_clear = Empezar de nuevo
lists_empty = Aún no hay palabras. Escribe o pega algunas, o sube un archivo.
lists_reading = Leyendo…
lists_count =
    { $count ->
        [one] { $figure } palabra para jugar.
       *[other] { $figure } palabras para jugar.
    }
lists_marked =
    { $count ->
        [one] { $figure } fila marcada no cuenta.
       *[other] { $figure } filas marcadas no cuentan.
    }
lists_foreign = Muchas de estas palabras llevan tildes u otros signos. Elige su idioma para conservar sus letras.
lists_no_game = Ningún juego puede repartir estas palabras.

lists_choose_shape = Leer como
lists_choose_sheet = Hoja
lists_choose_column = Palabras de
lists_choose_clue_column = Pistas de
lists_choose_encoding = Codificación
lists_automatic = Automático
lists_shape_words = Solo palabras
lists_shape_lines = Líneas enteras
lists_shape_pairs = Con pistas
lists_column = { $number }: { $name }
lists_no_clues = Sin pistas
lists_script =
    { $script ->
        [western] Occidental
        [central] Centroeuropeo
        [baltic] Báltico
        [turkish] Turco
        [greek] Griego
        [cyrillic] Cirílico
        [hebrew] Hebreo
        [arabic] Árabe
        [thai] Tailandés
        [japanese] Japonés
        [chinese] Chino
        [korean] Coreano
       *[unicode] Unicode
    } ({ $name })

lists_note_pairs = Se leyó como palabras con sus pistas. Si no es así, cambia «Leer como».
lists_note_phrases = Algunas entradas son frases y se dejan enteras. Para separarlas, cambia «Leer como».
lists_note_split = Las líneas con varias palabras se separaron. Para dejarlas enteras, cambia «Leer como».
lists_note_columns = Esto es una tabla. Revisa que las palabras y las pistas salgan de las columnas correctas.
lists_note_sheets = Este libro tiene varias hojas, y solo se lee una.
lists_note_encoding = La codificación de este archivo se dedujo. Si las letras se ven mal, elige otra.
lists_note_long_clues = Algunas pistas se recortaron a 500 caracteres.

lists_skipped =
    { $count ->
        [one] Se omitió { $figure } elemento
       *[other] Se omitieron { $figure } elementos
    }
lists_more =
    { $count ->
        [one] Y { $figure } más.
       *[other] Y { $figure } más.
    }
lists_restore = Añadir
lists_restore_named = Añadir { $text } a la tabla

lists_mark_heading = Parece un encabezado
lists_mark_name = Parece un nombre propio
lists_mark_characters = Tiene cifras o símbolos
lists_mark_too_long = Más de 64 letras
lists_mark_no_entry = Pista sin palabra
lists_mark_repeat = Repetida: sale una vez
lists_mark_blocked = Ofensiva: nunca sale

lists_table = Palabras y pistas
lists_entry = Palabra
lists_clue = Pista
lists_drop = Quitar
lists_entry_of = Palabra { $row }
lists_clue_of = Pista { $row }
lists_drop_row = Quitar la fila { $row }
lists_add_row = Añadir una fila
lists_find = Buscar
lists_only_marked = Solo filas marcadas
lists_earlier = Anterior
lists_later = Siguiente
lists_range = { $first }–{ $last } de { $all }
lists_none_found = Ninguna fila

lists_heading = Nueva lista
lists_about = Escribe o pega palabras, con pistas si quieres, o sube una hoja de cálculo, un documento o un archivo de texto.
lists_edit_heading = Editar la lista
lists_name = Nombre de la lista
lists_unnamed = Mi lista
lists_save = Guardar lista
lists_discard = Descartar cambios
lists_unsaved = Cambiaste esta lista. Guárdala para jugar con ella y obtener su nuevo enlace. Los enlaces que ya compartiste conservan las palabras que tenían.
lists_yours = Tus listas
lists_all = Todas tus listas
lists_pick = Elige una
lists_packs = Paquetes de palabras
lists_play = Jugar
lists_play_this = Jugar con esta lista
lists_share = Compartir
lists_edit = Editar
lists_rename = Renombrar
lists_delete = Eliminar
lists_play_named = Jugar con { $name }
lists_share_named = Compartir { $name }
lists_edit_named = Editar { $name }
lists_worksheet_named = Hoja de ejercicios de { $name }
lists_make_worksheet = Crear hoja de ejercicios
lists_rename_named = Renombrar { $name }
lists_delete_named = Eliminar { $name }
lists_rename_heading = Renombrar la lista
lists_delete_question = ¿Eliminar «{ $name }»?
lists_delete_warning = Desaparecerá de todos tus dispositivos. Los enlaces que ya compartiste seguirán funcionando.
lists_deleted = Se eliminó { $name }.

lists_strict = Ortografía exacta
lists_strict_means = Solo vale la palabra de la lista, con sus tildes. Otra palabra con las mismas letras no resta, pero tampoco cuenta.
lists_making_link = Creando un enlace…
lists_type_at = Escribe este código en { $address }
lists_code_is = El código es { $letters }
lists_qr = Código QR del enlace
lists_no_server = Este sitio guarda tus listas solo en este dispositivo, así que no hay código corto.
lists_offline = Sin conexión: esta lista solo está en este dispositivo. Su código corto aparecerá cuando te conectes.
lists_in_link = El enlace de abajo lleva dentro la lista entera.
lists_not_in_link = Esta lista es demasiado larga para un enlace. Para compartirla, envía su archivo.
lists_too_large = Esta lista es demasiado grande para el servidor, así que solo está en este dispositivo. Para compartirla, acórtala.

lists_code = ¿Tienes el código de una lista?
lists_open = Abrir
lists_refused = Esta lista no se abrió
lists_link_cut = Este enlace no está completo. Pídelo de nuevo y cópialo entero.
lists_make = Crea tu propia lista
lists_choose = Elige un juego
