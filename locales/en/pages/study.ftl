### Drills, and their decks.

## Choosing a drill

study_about = Learn the racks that you are likeliest to draw from a Scrabble bag. Find all the words of each, and see their hooks. Racks come back when they are due.
study_words = Words
study_built_in = { $language }, built in
study_length = Letters
study_range = Probability
study_range_help = Type a range, such as 101-200. Place 1 is the likeliest.
study_bring = Bring a word list
study_bring_help = The built-in words are no tournament list. If you have one as a file, bring it: it is kept with your lists, and works offline.
study_reading = Reading { $name }. A long list takes a while…
study_brought =
    { $count ->
        [one] { $name } is ready, with { $figure } word.
       *[other] { $name } is ready, with { $figure } words.
    }
study_replace_question = Replace your list { $name }?
study_replace_warning = It gets this file’s words in place of its own, and keeps its deck.
study_replace = Replace
study_lacks_list = This device has no list named { $name }. To drill it, bring a file of that name.
study_continue = Continue your drill
study_racks_left =
    { $count ->
        [one] { $count } rack left
       *[other] { $count } racks left
    }
study_preparing = Choosing the racks…

## Its racks

study_progress = Racks done
study_place = Rack { $number } of { $racks }
study_place_in_misses = Missed racks
study_words_left =
    { $count ->
        [one] { $count } word to find
       *[other] { $left } of { $count } words to find
    }
study_verdict_found = { $word }: yes. { $count } more.
study_verdict_repeated = You have { $word } already.
study_verdict_not_a_word = { $word } is not in the word list.
study_verdict_other_letters = { $word } does not use just these letters.
study_verdict_blocked = That word is not asked for here.
study_verdict_given_up = Missed. This rack returns at the end.
study_right = Right: that is all of them.
study_missed_word = missed
study_next = Next
study_does_give_up = give up

## Its end

study_done = Drill done
study_tally = Right the first time: { $right } of { $racks }.
study_kept = Answered racks are kept for practice.
study_to_learn = The racks that you missed
study_next_range = Go on with { $first }–{ $last }
study_another = Another drill

## The decks, in practice

study_missed_words = Missed words
study_words_due =
    { $count ->
        [0] No word from your games is due.
        [one] { $figure } word is due.
       *[other] { $figure } words are due.
    }
study_deck_due =
    { $count ->
        [one] { $due } of { $figure } rack due now
       *[other] { $due } of { $figure } racks due now
    }
study_review = Review what is due
study_forecast = Due in the next { $count } days
study_forecast_empty = Nothing falls due in these days.
study_none_due = No rack of this deck is due now. Practice shows the coming days.
study_racks_gone = The racks that are due spell nothing in this list now. Check that it is the list that you drilled.
