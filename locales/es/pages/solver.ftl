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
