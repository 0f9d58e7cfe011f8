### The hints of a game of one rack.

hints_offer =
    { $count ->
        [one] The meaning of an unfound word, for { $count } point.
       *[other] The meaning of an unfound word, for { $count } points.
    }
# The words have no meanings on file, so a clue is a picture, or what the player’s list says.
hints_offer_clue =
    { $count ->
        [one] A clue to an unfound word, for { $count } point.
       *[other] A clue to an unfound word, for { $count } points.
    }
hints_offer_letter =
    { $count ->
        [one] A letter of an unfound word, for { $count } point.
       *[other] A letter of an unfound word, for { $count } points.
    }
hints_clue = Clue
hints_letter = Letter
hints_clues = Clues
hints_table = Table
hints_initials = Words left, by first letter (free)
hints_no_more = No more clues.
hints_meanings = Meanings of your words
hints_length = Length
