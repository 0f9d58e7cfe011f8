hunt_solved = Here are the answers.

## $scored is a word with its points: "DECIMAL +62".

hunt_original_word = { $scored }, the original word
hunt_every_letter = { $scored }, every letter
hunt_time_added = { $scored }, +{ $seconds } s

## Comments in the settings file. What is in quotes is typed as it stands.

hunt_length_help = 4 to 15 letters, or "random"
hunt_timer_help = Seconds, "off", or "auto" for five seconds a word
hunt_bonus_help = After every so many words (0 for never), add so many seconds.

## In the terminal. The summary follows the game's name, and each rule has 78 columns.

hunt_summary = every word in a long rack
hunt_rule_aim = Find the words of 3 letters or more. Rare letters score most.
hunt_rule_costs = A word that uses every letter adds points and time. A miss costs 1.
hunt_rule_race = A word that uses every letter adds points. A miss costs 1.
hunt_rule_claim = Only the first to find a word scores it. A miss costs 1.
# What follows a slash is typed as it stands.
hunt_commands = /shuffle, /clue, /table, /pause, /solve, /quit
hunt_finds_title = Found
hunt_help_solve = Give up and see the answers
hunt_help_scroll = Scroll the words, and switch the statistics tab
