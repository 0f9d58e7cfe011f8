page_name = Wordtwirl
page_title = { $screen } · Wordtwirl
page_description = Cinco jogos de palavras e uma jornada de até 1.000 níveis, sem anúncios.
page_home_link = Início do Wordtwirl
page_needs_script = O Wordtwirl precisa de JavaScript.
page_too_old = Este navegador é antigo demais para o Wordtwirl, que precisa pelo menos do Safari 16.5, Chrome 112 ou Firefox 121. Atualize-o ou tente outro aparelho.

page_settings = Ajustes
page_language = Idioma
page_journey = Jornada
page_level = Nível { $level }
page_map = Mapa
page_statistics = Estatísticas
page_daily = Jogo do dia
page_practice = Treino
page_challenge = Desafio
page_race = Corrida
page_back_to_room = Voltar à sala { $code }
page_homework = Tarefas
page_classes = Turmas
page_own_words = Suas palavras
page_worksheet = Ficha
page_list = Lista de palavras
page_solver = Anagramas
page_drill = Exercício
page_credits = Créditos

page_start = Começar
page_close = Fechar
page_cancel = Cancelar
page_retry = Tentar de novo
page_undo = Desfazer
page_your_name = Seu nome
page_no_clock = Sem relógio
page_streak =
    { $count ->
        [0] { $count } dias seguidos
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
page_stars =
    { $count ->
        [0] { $earned } de { $count } estrelas
        [one] { $earned } de { $count } estrela
       *[other] { $earned } de { $count } estrelas
    }

page_points =
    { $count ->
        [0] { $figure } pontos
        [one] { $figure } ponto
       *[other] { $figure } pontos
    }
page_letters =
    { $count ->
        [0] { $figure } letras
        [one] { $figure } letra
       *[other] { $figure } letras
    }
page_words =
    { $count ->
        [0] { $figure } palavras
        [one] { $figure } palavra
       *[other] { $figure } palavras
    }

page_connection_lost = A conexão caiu.
page_trying_again = { $reason } Tentando de novo…
page_not_loaded = Parte do Wordtwirl não carregou. Verifique a conexão e tente de novo.
page_failed = Ocorreu um erro. Tente de novo ou recarregue a página.
page_not_understood = Não deu para entender. Confira o que você escreveu, ou o link.
page_left_out = Exportado, mas havia dados danificados. O arquivo indica quais, em “left_out”.
page_not_sent = Não foi possível enviar. Verifique o tamanho e a conexão.
page_server_error = O servidor respondeu com o erro { $status }.

choice_level =
    { $value ->
       *[beginner] Iniciante
        [intermediate] Médio
        [advanced] Avançado
    }
choice_timer =
    { $value ->
        [default] Pelo nível
        [auto] Pelas letras
        [off] Sem relógio
       *[other] { $value } s
    }
choice_category =
    { $value ->
        [random] Ao acaso
        [animals] Animais
        [countries] Países
        [food] Comida
        [geography] Geografia
        [music] Música
        [nature] Natureza
        [programming] Programação
        [science] Ciência
        [space] Espaço
        [sports] Esportes
       *[other] { $value }
    }
choice_length =
    { $value ->
        [random] Ao acaso
        [one] { $value } letra
       *[other] { $value } letras
    }

page_words_language = Idioma das palavras
page_words_in = Palavras em { $language }
page_same_tiles = As mesmas peças formam { $words }.
