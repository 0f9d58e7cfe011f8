warp_shuffled = Shuffled: -{ $cost }

## In the terminal. The summary follows the game's name, and each rule has 78 columns.

warp_summary = every word in six letters
warp_rule_aim = Find the words of 4 to 6 letters. Each scores its length.
warp_rule_costs = Rare words are a bonus, misses are free, and a shuffle costs 5.
warp_rule_claim = Only the first to find a word scores it. A shuffle costs 5.
# WW, and what follows a slash, are typed as they stand.
warp_commands = /shuffle (or WW), /clue, /table, /slots, /quit
