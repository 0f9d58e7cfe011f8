### What the games’ screens share.

## Meters and buttons

play_score = Score
play_word = Word
play_words = Words
play_round = { $round } of { $rounds }
play_streak = Streak
play_hints_left = Hints left
play_to_beat = To beat
play_submit = Submit
play_shuffle = Shuffle
play_hint = Hint
play_pause = Pause
play_resume = Resume
play_finish = Finish
play_next_word = Next word
play_sound = Sound
play_give_up = Give up
play_end_question = End this game?
play_end_warning = You will see the answers, and cannot play on.
play_end = End game
play_keep_playing = Keep playing
play_price = Points: { $price }
play_unranked = No connection, so the next game is unranked.

## The line of keys: a key's name, then what it does

play_key_enter = Enter
play_key_space = Space
play_key_tab = Tab
play_key_esc = Esc
play_does_submit = submit
play_does_shuffle = shuffle
play_does_hint = hint
play_does_hints = hints
play_does_next = next word
play_does_pause = pause or resume

## During a game

play_accept = Accept this word
play_accepted_later = It will count in later games that are not ranked or shared.
play_time_left = Time left
play_seconds_left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
play_your_word = Your word
play_clear = Clear
play_delete = Delete
play_tap_letters =
    { $wheel ->
        [yes] Swipe or tap the letters
       *[no] Tap the letters
    }
play_type_letters =
    { $wheel ->
        [yes] Type, or drag through the letters
       *[no] Type the letters
    }
play_swipe_this = Swipe to spell { $word }
play_every_letter = Every letter!
play_new_rank = { $rank }!
play_free_help = A free hint!
play_rack = Letters
play_hidden_letter = Hidden letter
play_blank = blank
# Between two words of a phrase that is read out letter by letter.
play_space = space
play_clue_and_letters = Clue: { $clue }. Letters: { $letters }
play_hint_is = Hint: { $letters }
play_waiting =
    { $count ->
        [0] Waiting to send your move…
       *[other] Waiting to send: { $words }
    }
play_too_late = Too late to count: { $words }
play_bad_link = This link’s { $name } cannot be “{ $value }”. Use a value such as { $choices }, or press Start to play without it.
play_other_game = That link is for a different game.
# Spelled in tiles before a game starts.
play_ready = ready
play_letters_are = Letters: { $letters }
play_no_rank = Warming up
play_hints = Hints
play_next_rank = { $count } to { $rank }
# It follows a word.
play_claimed_by = , claimed by { $name }

## The ending

play_found =
    { $count ->
        [one] { $found } of { $count } word found.
       *[other] { $found } of { $count } words found.
    }
play_rank = Rank: { $rank }.
play_length_group =
    { $count ->
        [one] { $count } letter · { $found }/{ $possible }
       *[other] { $count } letters · { $found }/{ $possible }
    }
play_marks = ✓ found · ** the original word
play_bonus_words = Bonus words
play_result = Result
play_again = Play again
play_all_games = All games
play_invite = Challenge a friend
play_your_words = Your words
play_high_score = A new high score!
play_game_over = Game over
play_well_played = Well played
play_perfect = A perfect round!
play_found_all = You found them all
play_time_up = Time’s up
play_ended = { $title }. { $line }
play_with_stars =
    { $count ->
        [one] { $count } star. { $line }
       *[other] { $count } stars. { $line }
    }
play_ended_with =
    { $count ->
        [one] { $title }. { $count } point. { $line }
       *[other] { $title }. { $count } points. { $line }
    }
play_challenge_won =
    { $count ->
        [one] You beat the challenge’s { $count } point.
       *[other] You beat the challenge’s { $count } points.
    }
play_challenge_tied =
    { $count ->
        [one] You tied with the challenge’s { $count } point.
       *[other] You tied with the challenge’s { $count } points.
    }
play_challenge_lost =
    { $count ->
        [one] You did not beat the challenge’s { $count } point.
       *[other] You did not beat the challenge’s { $count } points.
    }
play_answer =
    { $found ->
        [yes] { $word }, found
       *[no] { $word }, missed
    }
play_original_answer =
    { $found ->
        [yes] { $word }, the original, found
       *[no] { $word }, the original, missed
    }
play_solved =
    { $count ->
        [one] { $right } of { $count } word solved.
       *[other] { $right } of { $count } words solved.
    }
