hunt_solved = Aqui estão as respostas.

hunt_original_word = { $scored }, a palavra original
hunt_every_letter = { $scored }, todas as letras
hunt_time_added = { $scored }, +{ $seconds } s

hunt_length_help = De 4 a 15 letras, ou "random"
hunt_timer_help = Segundos, "off", ou "auto" para cinco segundos por palavra
hunt_bonus_help = A cada tantas palavras (0 para nunca), somar tantos segundos.

hunt_summary = muitas letras, todas as palavras
hunt_rule_aim = Encontre as palavras de 3 letras ou mais. Letras raras valem mais.
hunt_rule_costs = Uma palavra com todas as letras dá pontos e tempo. Um erro custa 1.
hunt_rule_race = Uma palavra com todas as letras dá mais pontos. Um erro custa 1.
hunt_rule_claim = Só pontua quem encontra a palavra primeiro. Um erro custa 1.
hunt_commands = /shuffle, /clue, /table, /pause, /solve, /quit
hunt_finds_title = Encontradas
hunt_help_solve = Desistir e ver as respostas
hunt_help_scroll = Percorrer as palavras e trocar a aba de estatísticas
