sprint_go = ¡Vamos! Usa todas las letras.
sprint_right = ¡Correcto! { $word } = { $points } pts.
sprint_right_streak = ¡Correcto! { $word } = { $base } (base) × { $multiplier } (racha) = { $points } pts.
sprint_right_hint = ¡Correcto! { $word } = { $base } (base) ÷ 2 (ayuda) = { $points } pts.
sprint_right_streak_hint = ¡Correcto! { $word } = { $base } (base) × { $multiplier } (racha) ÷ 2 (ayuda) = { $points } pts.
sprint_wrong = Incorrecto.
sprint_skipped = La saltaste.
sprint_with_answer = { $verdict } La palabra era { $word }.

sprint_category_help =
    "random", "animals", "countries", "programming", "space", "food", "sports", "music", "nature",
    "geography" o "science"
sprint_timer_help = 30, 60, 90, 120 u "off"

sprint_summary = todas las que puedas
sprint_rule_aim = Ordena palabra tras palabra, con un intento. Una racha multiplica tus puntos.
sprint_rule_costs = Una ayuda deja la palabra en la mitad de puntos, y saltarla cuesta 10.
sprint_commands = /hint, /skip, /quit
sprint_streak_sentence = Racha: { $streak }.
sprint_streak_label = Racha { $streak }
sprint_help_hint = Poner una ficha en su lugar
sprint_help_skip = Saltar la palabra
