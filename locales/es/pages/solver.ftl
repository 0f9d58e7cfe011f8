solver_words = Palabras
solver_phrases = Frases
solver_tabs = Buscar
solver_letters = Letras, con ? como comodín
solver_letters_example = cartel?
solver_pattern = Patrón
solver_pattern_example = s_l o *ando
solver_exact = Usar todas las letras
solver_common = Solo palabras comunes
solver_text = Nombre o frase
solver_text_example = dormitorio
solver_most_words = Máx. de palabras
solver_shortest = Mín. de letras
solver_no_limit = Sin límite
solver_no_words = Ninguna palabra.
solver_words_found =
    { $count ->
        [one] { $figure } palabra.
       *[other] { $figure } palabras.
    }
solver_words_cut =
    { $count ->
        [one] { $figure } palabra; se muestran las { $shown } más largas.
       *[other] { $figure } palabras; se muestran las { $shown } más largas.
    }
solver_marks = { $bold }: común · { $underlined }: comodín
solver_bold = Negrita
solver_underlined = subrayado
solver_rare = poco común
solver_blank_as = comodín como { $letter }
solver_phrases_found =
    { $count ->
        [0] Ninguna frase.
        [one] { $figure } frase.
       *[other] { $figure } frases.
    }
solver_phrases_so_far =
    { $count ->
        [0] Ninguna frase por ahora. Afina la búsqueda para ver el resto.
        [one] { $figure } frase por ahora. Afina la búsqueda para ver el resto.
       *[other] { $figure } frases por ahora. Afina la búsqueda para ver el resto.
    }
solver_phrases_best = Las { $figure } mejores frases.
solver_shape = Longitudes o patrón
solver_shape_example = 6,4 o m_____ r___
solver_more = Más opciones
solver_include = Palabras fijas
solver_exclude = Palabras quitadas
solver_tap = Elige una palabra para
solver_keep = Fijar
solver_drop = Quitar
solver_undo_keep = Dejar de fijar { $word }
solver_undo_drop = Volver a permitir { $word }
solver_left = Letras restantes
solver_names = Nombres de personas y lugares
solver_hooks = Mostrar ganchos
solver_crossword = Crucigrama
solver_known = Lo que ya tienes
solver_known_example = c_m_n_
solver_known_help = Escribe _ ? o . para una letra, y * para cualquier cantidad.
solver_matches =
    { $count ->
        [0] Nada encaja.
        [one] { $figure } resultado.
       *[other] { $figure } resultados, primero los más comunes.
    }
solver_matches_cut = { $figure } resultados; se muestran los { $shown } más comunes.
solver_matches_late = Se agotó el tiempo y faltan algunas palabras poco comunes.
solver_drill = Entrenar letras
