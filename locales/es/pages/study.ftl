study_about = Aprende los grupos de letras que más salen de una bolsa de Scrabble en inglés. Encuentra todas sus palabras y mira sus ganchos. Cada grupo vuelve cuando toca repasarlo.
study_words = Palabras
study_built_in = { $language }, incluidas
study_length = Letras
study_range = Probabilidad
study_range_help = Escribe un intervalo, como 101-200. El 1 es el más probable.
study_bring = Traer una lista
study_bring_help = Las palabras incluidas no son una lista de torneo. Si tienes una en un archivo, tráela: se guarda con tus listas y funciona sin conexión.
study_reading = Leyendo { $name }. Una lista larga tarda un poco…
study_brought =
    { $count ->
        [one] Ya tienes { $name }, con { $figure } palabra.
       *[other] Ya tienes { $name }, con { $figure } palabras.
    }
study_replace_question = ¿Reemplazar tu lista { $name }?
study_replace_warning = Tendrá las palabras de este archivo en lugar de las suyas, y conserva su mazo.
study_replace = Reemplazar
study_lacks_list = Este dispositivo no tiene ninguna lista llamada { $name }. Para entrenarla, trae un archivo con ese nombre.
study_continue = Seguir entrenando
study_racks_left =
    { $count ->
        [one] queda { $count } grupo
       *[other] quedan { $count } grupos
    }
study_preparing = Eligiendo los grupos de letras…
study_progress = Grupos hechos
study_place = Grupo { $number } de { $racks }
study_place_in_misses = Grupos fallados
study_words_left =
    { $count ->
        [one] { $count } palabra por encontrar
       *[other] { $left } de { $count } palabras por encontrar
    }
study_verdict_found = { $word }: sí. { $count } más.
study_verdict_repeated = Ya tienes { $word }.
study_verdict_not_a_word = { $word } no está en la lista de palabras.
study_verdict_other_letters = { $word } no usa justo estas letras.
study_verdict_blocked = Esa palabra no se pide aquí.
study_verdict_given_up = Fallo. Este grupo vuelve al final.
study_right = Bien: esas son todas.
study_missed_word = no encontrada
study_next = Siguiente
study_does_give_up = rendirme
study_done = Entrenamiento terminado
study_tally = Aciertos a la primera: { $right } de { $racks }.
study_kept = Los grupos respondidos se guardan para practicar.
study_to_learn = Los grupos que fallaste
study_next_range = Seguir con { $first }–{ $last }
study_another = Otro entrenamiento
study_missed_words = Palabras falladas
study_words_due =
    { $count ->
        [0] No hay palabras de tus partidas por repasar.
        [one] { $figure } palabra por repasar.
       *[other] { $figure } palabras por repasar.
    }
study_deck_due =
    { $count ->
        [one] { $due } de { $figure } grupo por repasar ahora
       *[other] { $due } de { $figure } grupos por repasar ahora
    }
study_review = Repasar pendientes
study_forecast = Los próximos { $count } días
study_forecast_empty = No hay nada que repasar en estos días.
study_none_due = Ahora no toca repasar ningún grupo de este mazo. Práctica muestra los próximos días.
study_racks_gone = Los grupos pendientes ya no forman nada en esta lista. Comprueba que sea la que entrenaste.
