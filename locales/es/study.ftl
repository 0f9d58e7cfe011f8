drill_title = Entrenamiento
drill_menu = Entrenar letras
menu_about_drill = Aprende los grupos de letras que más salen de una bolsa de Scrabble en inglés. Encuentra todas sus palabras y mira sus ganchos. Cada grupo vuelve cuando toca repasarlo.
drill_length = Letras
drill_places = Puestos
drill_places_advice = Escribe un intervalo, como 101-200. El 1 es el más probable.
drill_advice = Encuentra cada palabra que use todas las letras.
drill_place = Grupo { $number } de { $racks }
drill_place_in_misses = Fallos, por hacer: { $left }
drill_progress = Encontradas: { $found } de { $count }
drill_found = { $word }: sí. { $left } más.
drill_repeated = Ya tienes { $word }.
drill_not_a_word = { $word } no está en la lista de palabras.
drill_other_letters = { $word } no usa justo estas letras.
drill_blocked = Esa palabra no se pide aquí.
drill_right = Bien: esas son todas.
drill_missed = Fallo. Este grupo vuelve al final.
drill_done = Entrenamiento terminado
drill_tally = Aciertos a la primera: { $right } de { $asked }.
drill_kept = Los grupos respondidos se guardan para practicar.
drill_cut_short = Los grupos de longitud { $length } terminan en el puesto { $total }, así que el intervalo acaba ahí.
drill_button_show = Ver las palabras
drill_button_next = Siguiente
drill_button_due = Repasar pendientes
drill_line_menu = r. Entrenar letras de Scrabble.
drill_line_which =
    Escribe una longitud y un intervalo de puestos, como 7 101-200, o q para volver. { $due ->
        [0] Intro elige 7 1-100.
       *[other] Intro elige los grupos pendientes: { $due }.
    }
drill_line_help = Escribe cada palabra que use todas las letras. /skip muestra las palabras, /found tus aciertos y /quit sale.
drill_line_rack =
    { $place }: { $letters }. { $count ->
        [one] { $count } palabra.
       *[other] { $count } palabras.
    }
drill_line_finds =
    { $count ->
        [0] Aún no has encontrado ninguna.
       *[other] Encontradas: { $words }.
    }
drill_line_word =
    { $was_found ->
        [yes] { $word }.
       *[no] { $word }, sin encontrar.
    }
drill_line_front = Ganchos delante: { $letters }.
drill_line_back = Ganchos detrás: { $letters }.
deck_title = Tu mazo: { $due } de { $racks } por repasar ahora
deck_summary = Grupos por repasar: { $due } de { $racks }. Repásalos con: wordtwirl practice --deck racks{ $flags }
deck_count = { $name }: { $count } por repasar
deck_later_today = Hoy, más tarde
deck_tomorrow = Mañana
deck_is_empty = Aún no has entrenado ningún grupo de estas palabras. Empieza con wordtwirl drill.
deck_has_none_due = Ahora no toca repasar nada de este mazo. wordtwirl practice --forecast muestra los próximos días.
deck_racks_gone = Los grupos pendientes ({ $count }) ya no forman nada en esta lista. Comprueba que es la lista que entrenaste.
deck_not_of_words = --words y --forecast son para los grupos entrenados. Úsalos con --deck racks.
