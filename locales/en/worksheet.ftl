### What a worksheet says.

printed_title_scrambles = Word scramble
printed_title_grid = Word weave
printed_name = Name
printed_date = Date
printed_version = Version { $version }
printed_page = Page { $page } of { $pages }
printed_how_scrambles = Put the letters in order, and write one in each box.
printed_how_clues = Read each clue, and write its word with one letter in each box.
printed_how_grid = Put the letters in order, and write each word in the grid from its number.
printed_how_crossword = Read each clue, and write its word in the grid from its number.
printed_bank = Word bank
printed_across = Across
printed_down = Down
printed_beside_grid = Not in the grid
printed_grid = A crossword of { $rows } rows and { $columns } columns
printed_key = Answer key: { $title }
printed_seed = Seed { $seed }. The same list, choices and seed make these sheets again.

## What its maker is told. $words is such as: "cat" and "dog".

printed_blocked =
    { $count ->
        [one] One entry was left out, as games never show it: { $words }.
       *[other] { $count } entries were left out, as games never show them: { $words }.
    }
printed_unaskable =
    { $count ->
        [one] { $words } was left out, as it cannot be scrambled. With a clue it would be asked.
       *[other] { $words } were left out, as they cannot be scrambled. With clues they would be asked.
    }
printed_without_clue =
    { $count ->
        [one] { $words } has only its letters. Give it a clue that does not name it.
       *[other] { $words } have only their letters. Give them clues that do not name them.
    }
printed_uncrossed =
    { $count ->
        [one] { $words } did not fit into a grid, and has boxes of its own.
       *[other] { $words } did not fit into a grid, and have boxes of their own.
    }
printed_several_grids = These words need more than one grid. Each grid has a page of its own.
printed_others =
    { $count ->
        [one] one other
       *[other] { $count } others
    }

## Refusals

printed_too_many = This list has { $count } entries, and a worksheet holds { $most }. Shorten it, or say how many words to pick at random.
printed_bad_count = A worksheet holds 1 to { $most } words. Choose a number between those.
printed_bad_versions = A worksheet has 1 to { $most } versions. Choose a number between those.
printed_long_title = A title has at most { $most } characters. Shorten it.
printed_nothing = Nothing in this list can go on a worksheet. Add words that have two different letters or a clue, and that games would show.
