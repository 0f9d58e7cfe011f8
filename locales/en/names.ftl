### The names of the games, their options and their choices. The terminal and the pages share them.

unscramble_title = Unscramble
warp_title = Warp
sprint_title = Sprint
hunt_title = Hunt
weave_title = Weave

option_level = Level
option_timer = Clock
option_category = Category
option_length = Length
option_bonus_every = Bonus time after words
option_bonus_seconds = Bonus seconds
