sprint_go = Já! Use todas as letras.
sprint_right = Certo! { $word } = { $points } pts
sprint_right_streak = Certo! { $word } = { $base } (base) × { $multiplier } (sequência) = { $points } pts
sprint_right_hint = Certo! { $word } = { $base } (base) ÷ 2 (dica) = { $points } pts
sprint_right_streak_hint = Certo! { $word } = { $base } (base) × { $multiplier } (sequência) ÷ 2 (dica) = { $points } pts
sprint_wrong = Errado.
sprint_skipped = Você passou.
sprint_with_answer = { $verdict } A palavra era { $word }.

sprint_category_help =
    "random", "animals", "countries", "programming", "space", "food", "sports", "music", "nature",
    "geography" ou "science"
sprint_timer_help = 30, 60, 90, 120 ou "off"

sprint_summary = quantas o tempo permitir
sprint_rule_aim = Decifre cada palavra em uma só tentativa. A sequência multiplica os pontos.
sprint_rule_costs = Uma dica tira metade dos pontos da palavra, e passar custa 10.
sprint_commands = /hint, /skip, /quit
sprint_streak_sentence = Sequência: { $streak }.
sprint_streak_label = Sequência { $streak }
sprint_help_hint = Pôr uma peça no lugar certo
sprint_help_skip = Passar a palavra
