### Weave.

weave_aim = Fill the grid with words from these letters.
weave_tip = Three bonus words earn a free hint.

weave_stars = Stars
weave_stars_at_stake =
    { $count ->
        [one] { $count } star if you finish
       *[other] { $count } stars if you finish
    }
weave_bonus = Bonus { $count }
weave_to_next_help =
    { $count ->
        [one] { $count } more bonus word earns a free hint.
       *[other] { $count } more bonus words earn a free hint.
    }
weave_free_helps = { $count } free
weave_won = The grid is full
weave_over = Here are the words

## The grid in words. $entry is weave_entry, and $open is weave_entry_open.

weave_entries = The grid’s words
weave_entry =
    { $direction ->
        [down] { $number } down
       *[across] { $number } across
    }
weave_entry_found = { $entry }, found: { $word }
weave_entry_open =
    { $count ->
        [one] { $entry }, { $count } letter: { $letters }
       *[other] { $entry }, { $count } letters: { $letters }
    }
weave_entry_clued = { $open }. Clue: { $clue }
weave_clue_is_for = A clue for { $entry }.

## The hints

weave_cell = { $entry }, letter { $position } of { $count }
weave_previous_cell = Previous hidden letter
weave_next_cell = Next hidden letter
weave_show_chosen = Show this letter
weave_show_any = Any letter
weave_give_clue = A clue
weave_help_is_free =
    { $count ->
        [one] You have { $count } free hint.
       *[other] You have { $count } free hints.
    }
weave_help_costs_points =
    { $count ->
        [one] A hint costs { $count } point.
       *[other] A hint costs { $count } points.
    }
# By how many hints have been paid for.
weave_help_costs_stars =
    { $paid ->
        [0] This hint costs a star.
        [1] This hint costs no star. The next one will.
        [2] This hint costs another star.
       *[other] Hints cost no more stars.
    }
