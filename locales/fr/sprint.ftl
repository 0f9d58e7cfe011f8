sprint_go = Partez ! Utilisez toutes les lettres.
sprint_right = Exact ! { $word } = { $points } pts
sprint_right_streak = Exact ! { $word } = { $base } (base) × { $multiplier } (série) = { $points } pts
sprint_right_hint = Exact ! { $word } = { $base } (base) ÷ 2 (aide) = { $points } pts
sprint_right_streak_hint = Exact ! { $word } = { $base } (base) × { $multiplier } (série) ÷ 2 (aide) = { $points } pts
sprint_wrong = Raté.
sprint_skipped = Mot passé.
sprint_with_answer = { $verdict } C’était { $word }.

sprint_category_help =
    "random", "animals", "countries", "programming", "space", "food", "sports", "music", "nature",
    "geography" ou "science"
sprint_timer_help = 30, 60, 90, 120 ou "off"

sprint_summary = un maximum de mots en temps limité
sprint_rule_aim = Retrouvez mot après mot, en un seul essai. Une série multiplie vos points.
sprint_rule_costs = Une aide divise par deux les points du mot, et passer coûte 10.
sprint_commands = /hint, /skip, /quit
sprint_streak_sentence = Série : { $streak }.
sprint_streak_label = Série { $streak }
sprint_help_hint = Mettre une lettre à sa place
sprint_help_skip = Passer le mot
