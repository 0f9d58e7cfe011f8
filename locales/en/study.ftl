### Drills and their decks, in the terminal.

drill_title = Drill
drill_menu = Drill racks
menu_about_drill = Learn the racks that you are likeliest to draw from a Scrabble bag. Find all the words of each, and see their hooks. Racks come back when they are due.
drill_length = Letters
drill_places = Places
drill_places_advice = Type a range, such as 101-200. Place 1 is the likeliest.
drill_advice = Find every word that uses all the letters.
drill_place = Rack { $number } of { $racks }
drill_place_in_misses = Misses, { $left } left
drill_progress = { $found } of { $count } found
drill_found = { $word }: yes. { $left } more.
drill_repeated = You have { $word } already.
drill_not_a_word = { $word } is not in the word list.
drill_other_letters = { $word } does not use just these letters.
drill_blocked = That word is not asked for here.
drill_right = Right: that is all of them.
drill_missed = Missed. This rack returns at the end.
drill_done = Drill done
drill_tally = Right the first time: { $right } of { $asked }.
drill_kept = Answered racks are kept for practice.
drill_cut_short = The racks of length { $length } end at place { $total }, so the range ends there.
drill_button_show = Show the words
drill_button_next = Next
drill_button_due = Review what is due

## Line mode

drill_line_menu = r. Drill Scrabble racks.
drill_line_which =
    Type a length and a range of places, such as 7 101-200, or q to go back. { $due ->
        [0] Enter takes 7 1-100.
       *[other] Enter takes the racks that are due: { $due }.
    }
drill_line_help = Type every word that uses all the letters. /skip shows the words, /found your finds, and /quit leaves.
drill_line_rack =
    { $place }: { $letters }. { $count ->
        [one] { $count } word.
       *[other] { $count } words.
    }
drill_line_finds =
    { $count ->
        [0] Nothing found yet.
       *[other] Found: { $words }.
    }
drill_line_word =
    { $was_found ->
        [yes] { $word }.
       *[no] { $word }, missed.
    }
drill_line_front = Front hooks: { $letters }.
drill_line_back = Back hooks: { $letters }.

## Decks

deck_title = Your deck: { $due } of { $racks } due now
deck_summary = Drilled racks due: { $due } of { $racks }. Review them with: wordtwirl practice --deck racks{ $flags }
deck_count = { $name }: { $count } due
deck_later_today = Later today
deck_tomorrow = Tomorrow
deck_is_empty = No rack of these words has been drilled yet. Start with wordtwirl drill.
deck_has_none_due = No rack of this deck is due now. wordtwirl practice --forecast shows the coming days.
deck_racks_gone = The racks that are due ({ $count }) spell nothing in this list now. Check that it is the list that you drilled.
deck_not_of_words = --words and --forecast are for drilled racks. Use them with --deck racks.
