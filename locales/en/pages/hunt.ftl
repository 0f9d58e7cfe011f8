### Hunt.

hunt_aim = Find words of 3 letters or more.
hunt_tip = Use every letter to win points and time.

hunt_best_missed = Best missed words
hunt_original = The original was { $word }
hunt_current = This game
hunt_cumulative = All time
hunt_tabs = Statistics
hunt_counts = Found and possible, by length
hunt_found_words = Found words
hunt_reset = Reset statistics
hunt_statistics_off = All-time statistics are switched off in Settings.
hunt_bonus_points = { $points } bonus
hunt_length =
    { $count ->
        [one] { $figure } letter:
       *[other] { $figure } letters:
    }

## Elsewhere

# In place of the tip, which promises time that a race never adds.
hunt_race_tip = Longer words score more.
hunt_reset_statistics = Reset Hunt statistics
option_hunt_bonus_every = Bonus time every
choice_bonus_every =
    { $value ->
        [0] Never
        [one] { $value } word
       *[other] { $value } words
    }
option_hunt_bonus_seconds = Bonus time
choice_bonus_seconds = { $value } s
