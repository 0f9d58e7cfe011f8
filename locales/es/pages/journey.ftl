journey_title = Nivel { $level } · { $chapter }
journey_level_won = ¡Nivel { $level } superado!
journey_chapter_won = ¡Completaste { $chapter }!
journey_won = ¡Terminaste el viaje!
journey_more_stars = Tu mejor resultado en este nivel.
journey_stars_kept =
    { $count ->
        [one] Conservas tu récord de { $count } estrella.
       *[other] Conservas tu récord de { $count } estrellas.
    }
journey_progress =
    { $count ->
        [one] { $chapter }: { $won } de { $count } nivel
       *[other] { $chapter }: { $won } de { $count } niveles
    }
journey_next_level = Siguiente nivel
journey_next_chapter = Siguiente capítulo
journey_see_map = Ver tu mapa
journey_up_next = A continuación
journey_refused = Ese nivel no se abrió
journey_bad_level = El nivel de este enlace, «{ $value }», no es un número. Elige un nivel en el mapa.
journey_play_level = Jugar el nivel { $level }

journey_levels = Niveles
journey_stars = Estrellas
journey_words = Palabras aprendidas
journey_levels_from = Niveles { $first } a { $last }
journey_locked = Bloqueado
journey_locked_level = Nivel { $level }, bloqueado
journey_won_level =
    { $count ->
        [one] Nivel { $level }, { $count } estrella
       *[other] Nivel { $level }, { $count } estrellas
    }
journey_words_in = Palabras de { $chapter }
journey_choose_word = Elige una palabra para ver qué significa.
