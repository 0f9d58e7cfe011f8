leaderboard_clock_runs = O relógio não para.
leaderboard_dialog = Ranking
leaderboard_top = Os 10 melhores
leaderboard_unranked = Só jogos com relógio e sorteio ao acaso contam para o ranking.
leaderboard_unreachable = Os 10 melhores só aparecem com conexão.
leaderboard_empty = Ainda não há pontuações. Faça a primeira.
leaderboard_anonymous = Sem nome
leaderboard_decline = Não guardar
leaderboard_save = Guardar
leaderboard_made = Você está entre os 10 melhores
leaderboard_place =
    { $count ->
        [one] { $count } ponto: { $place }º lugar no ranking.
       *[other] { $count } pontos: { $place }º lugar no ranking.
    }
leaderboard_saving = Guardando como { $name } em { $left } s
