hunt_solved = Estas son las respuestas.

hunt_original_word = { $scored }, la palabra original
hunt_every_letter = { $scored }, todas las letras
hunt_time_added = { $scored }, +{ $seconds } s

hunt_length_help = De 4 a 15 letras, o "random"
hunt_timer_help = Segundos, "off", o "auto" para cinco segundos por palabra
hunt_bonus_help = Cada tantas palabras (0 para nunca), añade tantos segundos.

hunt_summary = caza todas las palabras
hunt_rule_aim = Encuentra las palabras de 3 letras o más. Las letras raras valen más.
hunt_rule_costs = Usar todas las letras suma puntos y tiempo. Un error cuesta 1.
hunt_rule_race = Usar todas las letras suma puntos. Un error cuesta 1.
hunt_rule_claim = Solo puntúa quien encuentra antes la palabra. Un error cuesta 1.
hunt_commands = /shuffle, /clue, /table, /pause, /solve, /quit
hunt_finds_title = Halladas
hunt_help_solve = Rendirte y ver las respuestas
hunt_help_scroll = Recorrer las palabras y cambiar la pestaña de estadísticas
