chart_game = Jogo
chart_all_games = Todos
chart_all_time = Desde sempre
chart_game_all_time = { $game }, desde sempre
chart_heading =
    { $measure ->
        [games] Jogos feitos
        [score] Pontos marcados
       *[words] Palavras encontradas
    }
chart_measure = Mostrar
chart_measure_choice =
    { $measure ->
        [games] Jogos
        [score] Pontos
       *[words] Palavras
    }
chart_period = Período
chart_period_choice =
    { $period ->
        [week] Semana
        [year] Ano
       *[month] Mês
    }
chart_total =
    { $period ->
        [week] { $figure } nos últimos 7 dias
        [year] { $figure } nos últimos 12 meses
       *[month] { $figure } nos últimos 30 dias
    }
chart_picture = Gráfico de barras. O máximo foi { $figure }, em { $when }.
chart_empty = Termine um jogo e ele aparece aqui.
chart_table = Em tabela
chart_when = Quando
chart_off = As estatísticas gerais estão desligadas nos Ajustes, por isso os novos jogos não contam.
chart_play = Jogar { $game }
chart_reset = Apagar estatísticas
