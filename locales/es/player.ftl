list_or = { $others } o { $last }
list_and = { $others } y { $last }
span = { $least } a { $most }
span_open = { $least } o más

meaning_sense = { $part }: { $gloss }
meaning_form = { $relation } de { $base }
meaning_missing = No tenemos su significado.
meaning_missing_of_word = La palabra existe, pero no tenemos su significado.
meaning_spellings = Se escribe: { $spellings }
meaning_unknown_word = No está en el diccionario incluido.
meaning_near_words = No está en el diccionario incluido. ¿Quisiste decir { $near }?

correction_never = No se te pedirá { $word }, salvo en partidas clasificatorias, carreras, retos diarios, niveles y desafíos.
correction_accepted = Desde ahora se acepta { $word }, salvo en partidas clasificatorias, carreras, retos diarios y desafíos.
correction_undone = El diccionario vuelve a decidir sobre { $word }.

daily_share = Wordtwirl { $date }: { $found }/{ $possible } palabras { $squares }
daily_share_ranked = Wordtwirl { $date }: { $found }/{ $possible } palabras, { $rank } { $squares }

name_anonymous = Anónimo
name_host = Anfitrión
name_watcher = Público { $seat }

list_pasted = Esta lista
list_standard_input = La entrada estándar
list_skipped =
    { $count ->
        [one] se omitió { $count } entrada que no es una sola palabra de 1 a 64 letras: { $examples }.
       *[other] se omitieron { $count } entradas que no son una sola palabra de 1 a 64 letras, como { $examples }.
    }{ $names ->
        [yes] {" "}Eso incluye los nombres propios, salvo que añadas --names keep.
       *[no] {""}
    }

spreadsheet_name = nombre
spreadsheet_rank = puesto
spreadsheet_score = puntos
spreadsheet_found = encontró
spreadsheet_missed = no acertó
spreadsheet_taken = capturada por rival
spreadsheet_stuck = sin resolver
spreadsheet_given_up = se rindió
spreadsheet_not_reached = no llegó
spreadsheet_typed = escribió para { $word }
spreadsheet_non_words = no son palabras

setting_packs = Paquetes de palabras
setting_language = Idioma de las palabras
setting_locale = Idioma de las pantallas
setting_no_repeats = Sin repeticiones
setting_statistics = Estadísticas históricas
setting_terse = Modo de líneas breve
setting_sorted_letters = Letras en orden
setting_phonetic = Alfabeto fonético
setting_line_mode_help = En el modo de líneas: decir menos, ordenar las letras y deletrearlas como Antonio, Barcelona.
setting_wheel = Rueda de letras
setting_sound = Notas
setting_haptics = Vibración
setting_browser_help = En un navegador: una rueda en vez de una fila de fichas, notas al jugar y una leve vibración.
setting_tick_sound = Tictac
setting_end_sound = Sonido final
setting_block_words = Bloquear groserías
setting_plain = Abrir en modo de líneas

settings_file_head =
    Ajustes de Wordtwirl. Tus comentarios se conservan cuando el juego guarda este archivo.
    Las opciones de la línea de comandos tienen prioridad sobre lo que hay aquí.
setting_packs_help = Paquetes de palabras que se suman al diccionario, como ["semana3"]. Consulta `wordtwirl words packs`.
setting_language_help = El código del idioma de las palabras, como "es". Con "auto" están en inglés, salvo que la primera partida encuentre las pantallas en otro idioma.
setting_locale_help = El código del idioma de las pantallas, o "auto" para seguir al sistema.
setting_no_repeats_help = Recuerda los grupos de letras repartidos, para que ninguno vuelva hasta que salgan todos los demás.
setting_statistics_help = Suma las partidas terminadas a las estadísticas históricas.
setting_block_words_help = Deja fuera del juego los insultos y las groserías, también en tus listas.
setting_sounds_help = Hace sonar la campana en cada uno de los últimos diez segundos y al terminar una partida.
setting_plain_help = Usa el modo de líneas en vez de la pantalla completa. Conviene a los lectores de pantalla.
