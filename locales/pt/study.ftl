drill_title = Exercício
drill_menu = Estudar letras
menu_about_drill = Aprenda os conjuntos de letras que mais saem de um saco de Scrabble em inglês. Encontre todas as palavras de cada um e veja seus ganchos. Cada conjunto volta na hora de rever.
drill_length = Letras
drill_places = Posições
drill_places_advice = Digite um intervalo, como 101-200. A 1 é a mais provável.
drill_advice = Encontre cada palavra que usa todas as letras.
drill_place = Conjunto { $number } de { $racks }
drill_place_in_misses = Erros, por fazer: { $left }
drill_progress = Encontradas: { $found } de { $count }
drill_found = { $word }: sim. Mais { $left }.
drill_repeated = Você já tem { $word }.
drill_not_a_word = { $word } não está na lista de palavras.
drill_other_letters = { $word } não usa exatamente estas letras.
drill_blocked = Essa palavra não é pedida aqui.
drill_right = Certo: são todas.
drill_missed = Não foi desta vez. Este conjunto volta no fim.
drill_done = Exercício concluído
drill_tally = Acertos de primeira: { $right } de { $asked }.
drill_kept = Os conjuntos respondidos ficam guardados para o treino.
drill_cut_short = Os conjuntos de comprimento { $length } terminam na posição { $total }, por isso o intervalo acaba aí.
drill_button_show = Ver as palavras
drill_button_next = Seguinte
drill_button_due = Rever pendentes
drill_line_menu = r. Estudar letras de Scrabble.
drill_line_which =
    Digite um comprimento e um intervalo de posições, como 7 101-200, ou q para voltar. { $due ->
        [0] Enter escolhe 7 1-100.
       *[other] Enter escolhe os conjuntos para rever: { $due }.
    }
drill_line_help = Digite cada palavra que usa todas as letras. /skip mostra as palavras, /found os seus acertos e /quit sai.
drill_line_rack =
    { $place }: { $letters }. { $count ->
        [one] { $count } palavra.
       *[other] { $count } palavras.
    }
drill_line_finds =
    { $count ->
        [0] Nenhuma encontrada ainda.
       *[other] Encontradas: { $words }.
    }
drill_line_word =
    { $was_found ->
        [yes] { $word }.
       *[no] { $word }, faltou.
    }
drill_line_front = Ganchos antes: { $letters }.
drill_line_back = Ganchos depois: { $letters }.
deck_title = Seu baralho: { $due } de { $racks } para rever agora
deck_summary = Conjuntos para rever: { $due } de { $racks }. Reveja-os com: wordtwirl practice --deck racks{ $flags }
deck_count = { $name }: { $count } para rever
deck_later_today = Ainda hoje
deck_tomorrow = Amanhã
deck_is_empty = Nenhum conjunto destas palavras foi estudado ainda. Comece com wordtwirl drill.
deck_has_none_due = Não há nada para rever neste baralho agora. wordtwirl practice --forecast mostra os próximos dias.
deck_racks_gone = Os conjuntos para rever ({ $count }) já não formam nada nesta lista. Confira se é a lista que você estudou.
deck_not_of_words = --words e --forecast são para os conjuntos estudados. Use-os com --deck racks.
