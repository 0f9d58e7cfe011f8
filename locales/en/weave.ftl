weave_revealed =
    Letter { $position } of { $number } { $direction ->
        [down] down
       *[across] across
    } is { $letter }.
weave_word_is_full = That fills in { $word }.
weave_no_such_cell = The grid has no cell there. Choose a hidden one.
weave_cell_shows = That letter already shows. Choose a hidden one.
weave_half_a_cell = Give both a row and a column, or neither.

## $scored is a word with its points: "BOAT +4".

weave_find_fills = { $scored }, which fills in { $word }
weave_help_earned = { $scored }, and a free help

## A comment in the settings file. What is in quotes is typed as it stands.

weave_length_help = 3 to 7 letters, or "random" for 5 to 7

## In the terminal. The summary follows the game's name, and each rule has 78 columns.

weave_summary = fill a small crossword
weave_rule_aim = Fill the grid with words of 3 letters or more. Each scores its length.
weave_rule_costs = Reveals and clues cost stars. Every third bonus word earns a free one.
weave_rule_race = A reveal or a clue costs 2. Every third bonus word earns a free one.
weave_rule_claim = Only the first to find a word scores it. A reveal or a clue costs 2.
# What follows a slash is typed as it stands.
weave_commands = /grid, /shuffle, /reveal, /reveal 3 down, /clue, /quit
weave_help_reveal = Reveal a letter: choose its cell with the arrows, or click it
weave_help_clue = Get a clue. A help that is not free asks first
