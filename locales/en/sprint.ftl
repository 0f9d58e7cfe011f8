sprint_go = Go! Use every letter.
sprint_right = Correct! { $word } = { $points } pts
sprint_right_streak = Correct! { $word } = { $base } (base) × { $multiplier } (streak) = { $points } pts
sprint_right_hint = Correct! { $word } = { $base } (base) ÷ 2 (hint) = { $points } pts
sprint_right_streak_hint = Correct! { $word } = { $base } (base) × { $multiplier } (streak) ÷ 2 (hint) = { $points } pts
sprint_wrong = Wrong.
sprint_skipped = Skipped.
# $verdict is one of the two above.
sprint_with_answer = { $verdict } The word was { $word }.

## Comments in the settings file. What is in quotes is typed as it stands.

sprint_category_help =
    "random", "animals", "countries", "programming", "space", "food", "sports", "music", "nature",
    "geography" or "science"
sprint_timer_help = 30, 60, 90, 120 or "off"

## In the terminal. The summary follows the game's name, and each rule has 78 columns.

sprint_summary = as many words as time allows
sprint_rule_aim = Unscramble word after word, one try each. A streak multiplies your points.
sprint_rule_costs = A hint halves the word's points, and a skip costs 10.
# What follows a slash is typed as it stands.
sprint_commands = /hint, /skip, /quit
sprint_streak_sentence = Streak: { $streak }.
sprint_streak_label = Streak { $streak }
sprint_help_hint = Move one tile to its place
sprint_help_skip = Skip the word
