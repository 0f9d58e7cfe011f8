home_daily_progress =
    { $count ->
        [one] { $found } de { $count } palavra hoje
       *[other] { $found } de { $count } palavras hoje
    }
home_practice_due =
    { $count ->
        [0] { $count } palavras para rever
        [one] { $count } palavra para rever
       *[other] { $count } palavras para rever
    }
home_racks_due =
    { $count ->
        [0] { $count } conjuntos para rever
        [one] { $count } conjunto para rever
       *[other] { $count } conjuntos para rever
    }
home_daily_waiting = O de hoje está à sua espera.
home_daily_about = O mesmo jogo para todos.
home_practice_about = As palavras que escapam voltam aqui.
home_race_tile = vs
home_race_about = As mesmas letras, com amigos ou a turma.
home_wheel = GIRAR
home_journey_done = Jornada concluída
home_journey_levels =
    { $count ->
        [one] { $count } nível vencido
       *[other] Todos os { $count } níveis vencidos
    }
home_journey_again = Repetir um nível
home_more = Mais
home_code = Usar um código
home_keys_play = { $first } a { $last } jogar
home_key_journey = jornada
home_key_daily = jogo do dia
home_key_practice = treino
home_key_race = corrida
home_best = Recorde { $score }
home_options = Opções de { $game }: { $chosen }
home_continue = Continuar
home_new = Novo jogo
home_licenses = Fontes das palavras e licenças
unscramble_tagline = Uma palavra contra o relógio.
warp_tagline = Seis letras, todas as palavras.
sprint_tagline = Quantas o tempo permitir.
hunt_tagline = Muitas letras, todas as palavras.
weave_tagline = Ligue letras e cruze palavras.
