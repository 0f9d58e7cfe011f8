hunt_aim = Encontre palavras de 3 letras ou mais.
hunt_tip = Use todas as letras para ganhar pontos e tempo.
hunt_best_missed = As melhores que faltaram
hunt_original = A original era { $word }
hunt_current = Este jogo
hunt_cumulative = Geral
hunt_tabs = Estatísticas
hunt_counts = Achadas e possíveis, por tamanho
hunt_found_words = Palavras encontradas
hunt_reset = Apagar estatísticas
hunt_statistics_off = As estatísticas gerais estão desligadas nos Ajustes.
hunt_bonus_points = { $points } extra
hunt_length =
    { $count ->
        [one] { $figure } letra:
       *[other] { $figure } letras:
    }

hunt_race_tip = Palavras mais longas valem mais.
hunt_reset_statistics = Apagar estatísticas da Caçada
option_hunt_bonus_every = Tempo extra a cada
choice_bonus_every =
    { $value ->
        [0] Nunca
        [one] { $value } palavra
       *[other] { $value } palavras
    }
option_hunt_bonus_seconds = Tempo extra
choice_bonus_seconds = { $value } s
