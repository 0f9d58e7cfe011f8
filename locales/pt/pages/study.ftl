study_about = Aprenda os conjuntos de letras que mais saem de um saco de Scrabble em inglês. Encontre todas as palavras de cada um e veja seus ganchos. Cada conjunto volta na hora de rever.
study_words = Palavras
study_built_in = { $language }, incluídas
study_length = Letras
study_range = Probabilidade
study_range_help = Digite um intervalo, como 101-200. A 1 é a mais provável.
study_bring = Trazer uma lista
study_bring_help = As palavras incluídas não são uma lista de torneio. Se você tem uma em arquivo, traga: ela fica com as suas listas e funciona sem conexão.
study_reading = Lendo { $name }. Uma lista longa demora um pouco…
study_brought =
    { $count ->
        [one] A lista { $name } está pronta, com { $figure } palavra.
       *[other] A lista { $name } está pronta, com { $figure } palavras.
    }
study_replace_question = Substituir a sua lista { $name }?
study_replace_warning = Ela fica com as palavras deste arquivo no lugar das suas, e mantém o baralho.
study_replace = Substituir
study_lacks_list = Este dispositivo não tem uma lista chamada { $name }. Para estudá-la, traga um arquivo com esse nome.
study_continue = Continuar o exercício
study_racks_left =
    { $count ->
        [0] faltam { $count } conjuntos
        [one] falta { $count } conjunto
       *[other] faltam { $count } conjuntos
    }
study_preparing = Escolhendo os conjuntos…
study_progress = Conjuntos feitos
study_place = Conjunto { $number } de { $racks }
study_place_in_misses = Conjuntos errados
study_words_left =
    { $count ->
        [one] { $count } palavra por achar
       *[other] { $left } de { $count } palavras por achar
    }
study_verdict_found = { $word }: sim. Mais { $count }.
study_verdict_repeated = Você já tem { $word }.
study_verdict_not_a_word = { $word } não está na lista de palavras.
study_verdict_other_letters = { $word } não usa exatamente estas letras.
study_verdict_blocked = Essa palavra não é pedida aqui.
study_verdict_given_up = Não foi desta vez. Este conjunto volta no fim.
study_right = Certo: são todas.
study_missed_word = não achada
study_next = Seguinte
study_does_give_up = desistir
study_done = Exercício concluído
study_tally = Acertos de primeira: { $right } de { $racks }.
study_kept = Os conjuntos respondidos ficam guardados para o treino.
study_to_learn = Os conjuntos que você errou
study_next_range = Seguir com { $first }–{ $last }
study_another = Outro exercício
study_missed_words = Palavras que faltaram
study_words_due =
    { $count ->
        [0] Nenhuma palavra dos seus jogos para rever.
        [one] { $figure } palavra para rever.
       *[other] { $figure } palavras para rever.
    }
study_deck_due =
    { $count ->
        [one] { $due } de { $figure } conjunto para rever agora
       *[other] { $due } de { $figure } conjuntos para rever agora
    }
study_review = Rever pendentes
study_forecast = Os próximos { $count } dias
study_forecast_empty = Nada para rever nesses dias.
study_none_due = Nenhum conjunto deste baralho para rever agora. O treino mostra os próximos dias.
study_racks_gone = Os conjuntos pendentes já não formam nada nesta lista. Confira se é a que você estudou.
