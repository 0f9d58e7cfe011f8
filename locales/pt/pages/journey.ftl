journey_title = Nível { $level } · { $chapter }
journey_level_won = Nível { $level } concluído!
journey_chapter_won = Você concluiu { $chapter }!
journey_won = Você concluiu a jornada!
journey_more_stars = Seu melhor resultado neste nível.
journey_stars_kept =
    { $count ->
        [one] Você mantém seu recorde de { $count } estrela.
       *[other] Você mantém seu recorde de { $count } estrelas.
    }
journey_progress =
    { $count ->
        [one] { $chapter }: { $won } de { $count } nível
       *[other] { $chapter }: { $won } de { $count } níveis
    }
journey_next_level = Próximo nível
journey_next_chapter = Próximo capítulo
journey_see_map = Ver o mapa
journey_up_next = A seguir
journey_refused = Esse nível não abriu
journey_bad_level = O nível deste link, “{ $value }”, não é um número. Escolha um nível no mapa.
journey_play_level = Jogar o nível { $level }

journey_levels = Níveis
journey_stars = Estrelas
journey_words = Palavras aprendidas
journey_levels_from = Níveis { $first } a { $last }
journey_locked = Bloqueado
journey_locked_level = Nível { $level }, bloqueado
journey_won_level =
    { $count ->
        [one] Nível { $level }, { $count } estrela
       *[other] Nível { $level }, { $count } estrelas
    }
journey_words_in = Palavras de { $chapter }
journey_choose_word = Escolha uma palavra para ver o significado.
