### The hints of a game of one rack.

hints_offer =
    { $count ->
        [one] The meaning of an unfound word, for { $count } point.
       *[other] The meaning of an unfound word, for { $count } points.
    }
hints_clue = Clue
hints_clues = Clues
hints_table = Table
hints_initials = Words left, by first letter (free)
hints_no_more = No more clues.
hints_meanings = Meanings of your words
hints_length = Length
