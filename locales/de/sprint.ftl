sprint_go = Los! Nutze alle Buchstaben.
sprint_right = Richtig! { $word } = { $points } Pkt.
sprint_right_streak = Richtig! { $word } = { $base } (Basis) × { $multiplier } (Serie) = { $points } Pkt.
sprint_right_hint = Richtig! { $word } = { $base } (Basis) ÷ 2 (Tipp) = { $points } Pkt.
sprint_right_streak_hint = Richtig! { $word } = { $base } (Basis) × { $multiplier } (Serie) ÷ 2 (Tipp) = { $points } Pkt.
sprint_wrong = Falsch.
sprint_skipped = Gepasst.
sprint_with_answer = { $verdict } Das Wort war { $word }.

sprint_category_help =
    "random", "animals", "countries", "programming", "space", "food", "sports", "music", "nature",
    "geography" oder "science"
sprint_timer_help = 30, 60, 90, 120 oder "off"

sprint_summary = Wort um Wort gegen die Zeit
sprint_rule_aim = Entwirre Wort um Wort, je ein Versuch. Eine Serie vervielfacht deine Punkte.
sprint_rule_costs = Ein Tipp halbiert die Punkte des Wortes, Passen kostet 10.
sprint_commands = /hint, /skip, /quit
sprint_streak_sentence = Serie: { $streak }.
sprint_streak_label = Serie { $streak }
sprint_help_hint = Einen Stein an seinen Platz setzen
sprint_help_skip = Das Wort überspringen
