### The journey: its levels’ endings, and its map.

journey_title = Level { $level } · { $chapter }
journey_level_won = Level { $level } complete!
journey_chapter_won = { $chapter } complete!
journey_won = You finished the journey!
journey_more_stars = Your best yet on this level.
journey_stars_kept =
    { $count ->
        [one] You keep your best of { $count } star.
       *[other] You keep your best of { $count } stars.
    }
journey_progress =
    { $count ->
        [one] { $chapter }: { $won } of { $count } level
       *[other] { $chapter }: { $won } of { $count } levels
    }
journey_next_level = Next level
journey_next_chapter = Next chapter
journey_see_map = See your map
journey_up_next = Up next
journey_refused = That level did not open
journey_bad_level = This link’s level, “{ $value }”, is not a number. Choose a level on the map.
journey_play_level = Play level { $level }

## The map

journey_levels = Levels
journey_stars = Stars
journey_words = Words learned
journey_levels_from = Levels { $first } to { $last }
journey_locked = Locked
journey_locked_level = Level { $level }, locked
journey_won_level =
    { $count ->
        [one] Level { $level }, { $count } star
       *[other] Level { $level }, { $count } stars
    }
journey_words_in = Words from { $chapter }
journey_choose_word = Choose a word to see what it means.
