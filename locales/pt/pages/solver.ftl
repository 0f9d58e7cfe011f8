solver_words = Palavras
solver_phrases = Frases
solver_tabs = Procurar
solver_letters = Letras, ? para um curinga
solver_letters_example = careta?
solver_pattern = Padrão
solver_pattern_example = c_sa ou *ndo
solver_exact = Usar todas as letras
solver_common = Só palavras comuns
solver_text = Nome ou frase
solver_text_example = marinheiro
solver_most_words = Máx. de palavras
solver_shortest = Mín. de letras
solver_no_limit = Sem limite
solver_no_words = Nenhuma palavra.
solver_words_found =
    { $count ->
        [0] { $figure } palavras.
        [one] { $figure } palavra.
       *[other] { $figure } palavras.
    }
solver_words_cut =
    { $count ->
        [one] { $figure } palavra; aparecem as { $shown } mais longas.
       *[other] { $figure } palavras; aparecem as { $shown } mais longas.
    }
solver_marks = { $bold } é comum · { $underlined } é curinga
solver_bold = Negrito
solver_underlined = sublinhado
solver_rare = rara
solver_blank_as = curinga como { $letter }
solver_phrases_found =
    { $count ->
        [0] Nenhuma frase.
        [one] { $figure } frase.
       *[other] { $figure } frases.
    }
solver_phrases_so_far =
    { $count ->
        [0] Nenhuma frase até agora. Restrinja a busca para ver o resto.
        [one] { $figure } frase até agora. Restrinja a busca para ver o resto.
       *[other] { $figure } frases até agora. Restrinja a busca para ver o resto.
    }
solver_phrases_best = As { $figure } melhores frases.
solver_shape = Tamanhos ou padrão
solver_shape_example = 4,6 ou m___ r_____
solver_more = Mais opções
solver_include = Palavras a manter
solver_exclude = Palavras a tirar
solver_tap = Escolha uma palavra para
solver_keep = Manter
solver_drop = Tirar
solver_undo_keep = Deixar de manter { $word }
solver_undo_drop = Voltar a permitir { $word }
solver_left = Letras restantes
solver_names = Nomes de pessoas e lugares
solver_hooks = Mostrar ganchos
solver_crossword = Cruzadas
solver_known = O que você já tem
solver_known_example = c_m_n_o
solver_known_help = Digite _ ? ou . para uma letra, e * para qualquer quantidade.
solver_matches =
    { $count ->
        [0] Nada se encaixa.
        [one] { $figure } resultado.
       *[other] { $figure } resultados, primeiro os mais comuns.
    }
solver_matches_cut = { $figure } resultados; aparecem os { $shown } mais comuns.
solver_matches_late = O tempo acabou, por isso faltam algumas palavras raras.
solver_drill = Estudar letras
