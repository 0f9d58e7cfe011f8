unscramble_go = Make a word from all { $letters } letters.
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
