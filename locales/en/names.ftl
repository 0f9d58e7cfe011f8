### The names of the games, their options and their choices. The terminal and the pages share them.

unscramble_title = Unscramble
warp_title = Warp
sprint_title = Sprint
hunt_title = Hunt
