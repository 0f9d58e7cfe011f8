unscramble_go = Make a word from all { $letters } letters.
# For an entry of one letter, or one with spaces or punctuation.
unscramble_go_entry =
    { $letters ->
        [one] This one has just { $letters } letter.
       *[other] Put all { $letters } letters in order.
    }
unscramble_right =
    { $is_scored ->
        [yes] Right! { $word } +{ $points }
       *[no] Right! { $word }
    }
unscramble_wrong = Not that one. Keep trying.
unscramble_skipped = The word was { $word }.
unscramble_time_is_up = Time is up. The word was { $word }.
unscramble_finish_first = Finish this round first.

## Comments in the settings file. What is in quotes is typed as it stands.

unscramble_level_help = "beginner", "intermediate" or "advanced"
unscramble_timer_help = Seconds, "off", or "level" for each level's own clock

## In the terminal. The summary follows the game's name, and each rule has 78 columns.

unscramble_summary = one word against the clock
unscramble_rule_aim = Put all the letters in order to make a word. Any real word counts.
unscramble_rule_costs = Wrong tries and hints are free. A pause costs 1 point.
# What follows a slash is typed as it stands.
unscramble_commands = /hint, /pause, /quit
unscramble_hints =
    { $count ->
        [one] { $count } hint.
       *[other] { $count } hints.
    }
unscramble_level_and_hints =
    { $count ->
        [one] Level: { $level }, { $count } hint.
       *[other] Level: { $level }, { $count } hints.
    }
unscramble_button_next = Next word
unscramble_button_show = Show me
unscramble_help_hint = Show a letter, on the levels that have hints
unscramble_help_next = Start the next round, and choose its level
