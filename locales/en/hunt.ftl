hunt_shuffled = Shuffled.
hunt_solved = Here are the answers.

## $scored is a word with its points: "DECIMAL +62".

hunt_original_word = { $scored }, the original word
hunt_every_letter = { $scored }, every letter
hunt_time_added = { $scored }, +{ $seconds } s

## Comments in the settings file. What is in quotes is typed as it stands.

hunt_length_help = 4 to 15 letters, or "random"
hunt_timer_help = Seconds, "off", or "auto" for five seconds a word
hunt_bonus_help = After every so many words (0 for never), add so many seconds.
