### The player’s own word lists.

lists_example =
    friend
    school
    because
lists_default_language = Default (English)
lists_yours = Your list
lists_heading = Play any list
lists_about = Paste words, or upload a text or CSV file, and get a link to share.
lists_words = Words
lists_language = Language
lists_use = Use these words
lists_upload = Upload a file
lists_packs = Word packs
lists_foreign = Many of these words have accents. Choose their language above to keep its letters.
lists_sample = Words understood
lists_play = Play this list
lists_too_short = No game can deal from these words. Add some longer ones.
lists_understood =
    { $count ->
        [one] { $figure } word understood
       *[other] { $figure } words understood
    }
lists_more =
    { $count ->
        [one] And { $figure } more word.
       *[other] And { $figure } more words.
    }
lists_skipped =
    { $count ->
        [one] Skipped { $figure } item: { $items }
       *[other] Skipped { $figure } items: { $items }
    }
lists_skipped_such_as =
    { $count ->
        [one] Skipped { $figure } item, such as: { $items }
       *[other] Skipped { $figure } items, such as: { $items }
    }
lists_blocked =
    { $count ->
        [one] Games will leave out { $figure } offensive word.
       *[other] Games will leave out { $figure } offensive words.
    }

## Where a shared link leads

lists_refused = This list did not open
lists_make = Make your own list
lists_choose = Choose a game
lists_no_game = No game can deal from these words.
lists_unshared = No connection, so this list is on this device only. Add it again later for a link to share.
