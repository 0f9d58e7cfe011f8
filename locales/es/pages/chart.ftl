chart_game = Juego
chart_all_games = Todos
chart_all_time = Histórico
chart_game_all_time = { $game }, histórico
chart_heading =
    { $measure ->
        [games] Partidas jugadas
        [score] Puntos ganados
       *[words] Palabras encontradas
    }
chart_measure = Mostrar
chart_measure_choice =
    { $measure ->
        [games] Partidas
        [score] Puntos
       *[words] Palabras
    }
chart_period = Período
chart_period_choice =
    { $period ->
        [week] Semana
        [year] Año
       *[month] Mes
    }
chart_total =
    { $period ->
        [week] { $figure } en los últimos 7 días
        [year] { $figure } en los últimos 12 meses
       *[month] { $figure } en los últimos 30 días
    }
chart_picture = Gráfico de barras. El máximo fue { $figure } ({ $when }).
chart_empty = Termina una partida y aparecerá aquí.
chart_table = Como tabla
chart_when = Cuándo
chart_off = Las estadísticas históricas están desactivadas en Ajustes, así que las partidas nuevas no se cuentan.
chart_play = Jugar a { $game }
chart_reset = Borrar estadísticas
