### Line mode, which is written for the ear: whole sentences, each with a full stop for a screen
### reader to pause at. What follows a slash, and a single letter that chooses, is typed as it stands.

## The menu

line_welcome = Welcome to Wordtwirl.
line_goodbye = Goodbye.
line_menu_continue = c. Continue your saved game of { $game }.
line_menu_game = { $number }. { $game }: { $tagline }.
line_menu_game_terse = { $number }. { $game }.
line_menu_journey_start = j. Start the journey, at level 1.
line_menu_journey = j. Continue the journey: level { $level }, { $chapter }. l for its map.
line_menu_journey_done = l. The map of your finished journey.
line_menu_daily =
    { $days ->
        [one] d. Today's puzzle, or d and a date. Streak: { $days } day.
       *[other] d. Today's puzzle, or d and a date. Streak: { $days } days.
    }
line_menu_practice =
    { $due ->
        [one] p. Practice: { $due } word due.
       *[other] p. Practice: { $due } words due.
    }
line_menu_challenge = e and a code. Take up a challenge.
line_menu_race = f. Race with friends.
line_menu_solver = a. The anagram solver.
line_menu_records = l. The journey's map. t. Statistics. m. My corrections.
line_menu_packs = w. Play on a word pack: { $packs }.
line_menu_question = Type a number to play, o for the solver and more, s for settings, or q to leave.
line_menu_again = Enter plays { $game } again.
line_menu_unknown = That is not on the menu. Type one of its numbers or letters, or h to hear it again.
line_choose = { $label }: { $choices }? Enter chooses { $usual }.
line_choose_again = That is not a choice. Type { $choices }.
line_choose_usual = Enter chooses { $usual }.
line_way_back = Type /back to go back.
line_label_words = Words
line_label_seconds = Seconds
# A choice beside the names of the packs.
line_built_in_words = the built-in words

## Statistics, settings and corrections

line_no_totals = { $game }: no games yet.
# $facts is a line_fact for each of the game's statistics.
line_totals = { $game }. { $facts }
line_fact = { $label }: { $value }.
line_settings_question = Type a setting and its value, such as hunt.timer 240, or Enter to go back.
# $choices is a list of line_language: "en for English, de for Deutsch or es for Español".
line_settings_screens = For the language of the screens, type locale and then auto, { $choices }.
line_settings_words = For the language of the words, type language and then { $choices }.
line_language = { $code } for { $name }
line_setting_changed = { $name } is now { $value }.
line_corrections_question = Type a word to undo its correction, /never WORD, /accept WORD, or Enter to go back.

## The start of a game, and its help. $commands is a list with commas.

line_game = { $game }: { $tagline }.
line_how_to_play = Type a word, or { $commands } or /help.
line_daily = The daily for { $date }. /quit keeps it for later; /solve gives up.
line_score_to_beat = Score to beat: { $score }.
line_practice = Practice: words that you missed before.
line_practice_help = Type the word, or /hint, /skip to be shown it, or /quit.
line_help_moves = Moves: { $commands }.
line_help_free = Free at any time: /letters, /found, /time, /define WORD, /help.
line_help_back = /back keeps the game for later.
line_game_kept = The game is kept for later. In the menu, c continues it.
line_help_letters = /score gives the score. /letters sorted and /letters phonetic spell the letters in other ways.
line_help_found = /found 5 gives your words of five letters.
line_help_slots = /slots gives every word's place, in alphabetical order.
line_help_grid = /grid gives the entries left, /grid all every entry, and /grid 3 down just one. /reveal 3 down shows its first hidden letter, and /reveal 3 down 2 its second letter.
line_help_corrections = /accept takes the word just missed. /never WORD stops a word being asked.

## The journey

line_level = Level { $level }, { $chapter }.
line_lesson_words = Each entry below is a word that the letters make. One is { $word }: type it, and press Enter. Find them all to win.
line_lesson_commands = If you are stuck, /reveal shows a letter. /grid repeats the entries, /help tells more, and /quit keeps the level for later.
line_level_leaving = /quit keeps the level for later; /solve gives up.
line_level_kept = The level is kept for later.
line_next_level = Press Enter for level { $level }.
line_try_again = Press Enter to try again.
line_after_level = Type r to replay, l for the map, /define WORD, or q to stop.
line_level_is_over = This level is over.
line_map_help = Type l and a chapter's number for its levels and words, or j and a level's number to play it.
line_journey_number = That needs a number, such as j 12 for a level, or l 2 for a chapter.
line_chapter_locked = Chapter { $number } is not open yet. Type j to go on towards it.
line_level_not_won = Level { $level }: not won yet.
# $stars is amount_stars.
line_level_won = Level { $level }, { $stars }: { $words }.

## Answers to commands

line_no_such_command = There is no such command. Type /help for the list.
line_which_word = Which word? Type /{ $command } WORD.
line_strict_accepts_none = A strict game accepts no other words.
line_no_meanings = The words of this language have no meanings here.
line_which_letters = Type /letters, and after it sorted, phonetic, both, or plain.
line_which_length = Type /found, or /found and a number of letters, such as /found 5.
line_no_list_of_finds = This game lists its words when it ends.
line_found_of_length =
    { $length ->
        [one] Found, { $length } letter: { $words }.
       *[other] Found, { $length } letters: { $words }.
    }
line_none_of_length =
    { $length ->
        [one] No word of { $length } letter found.
       *[other] No word of { $length } letters found.
    }
line_progress =
    { $possible ->
        [one] { $found } of { $possible } word.
       *[other] { $found } of { $possible } words.
    }
line_no_slots = This game has no slots.
# $slots is a list of found words and of line_empty_slot.
line_slots = In alphabetical order: { $slots }.
line_empty_slot =
    { $length ->
        [one] blank of { $length } letter
       *[other] blank of { $length } letters
    }
line_no_initials = There is no table now.
# "B: 2 of 4 letters, 1 of 6 letters." $counts is a list of line_initial_count.
line_initial = { $letter }: { $counts }.
line_initial_count =
    { $length ->
        [one] { $count } of { $length } letter
       *[other] { $count } of { $length } letters
    }
line_quit_question = Quit and see the answers? Type y to quit, or press Enter to go on.
line_look_back = Press Enter to go on, or type /define WORD or /never WORD.

## A game under way. $letters and $hint are spelled out, with a space after each letter.

line_round = Word { $round }.
line_round_of = Word { $round } of { $rounds }.
line_round_over = This round is over.
line_use_all_letters =
    { $count ->
        [one] Use all { $count } letter.
       *[other] Use all { $count } letters.
    }
# The clue of the player's list, as they wrote it.
line_prompt = Clue: { $prompt }
# $parts is a list of the five below: "3 letters, space, 5 letters".
line_shape = Written as: { $parts }.
line_shape_letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
line_shape_space = space
line_shape_hyphen = hyphen
line_shape_apostrophe = apostrophe
line_shape_mark = "{ $mark }"
line_letters = Letters: { $letters }
line_letters_and_hint = Letters: { $letters }. Hint: { $hint }
# $letters is one of the two above, and $left is a sentence on the words that are left.
line_letters_and_left = { $letters }. { $left }
line_letters_hidden = The letters are hidden while the game is paused.
line_resume = Press Enter to resume.
line_next = Press Enter for the next word, or type /define or /quit.
line_next_or_level = Press Enter for the next word, or type /define, /next LEVEL or /quit.
line_score = Score: { $score }.
line_clue = Clue: { $clue }.
line_longest_word = Longest word!
line_new_rank = New rank: { $rank }!
line_next_rank = { $count } more to reach { $rank }.

# A spelling alphabet. $letter is a capital, and one that has no word here is said as it is.
line_phonetic =
    { $letter ->
        [A] Alfa
        [B] Bravo
        [C] Charlie
        [D] Delta
        [E] Echo
        [F] Foxtrot
        [G] Golf
        [H] Hotel
        [I] India
        [J] Juliett
        [K] Kilo
        [L] Lima
        [M] Mike
        [N] November
        [O] Oscar
        [P] Papa
        [Q] Quebec
        [R] Romeo
        [S] Sierra
        [T] Tango
        [U] Uniform
        [V] Victor
        [W] Whiskey
        [X] X-ray
        [Y] Yankee
        [Z] Zulu
       *[other] { $letter }
    }

## A grid. $entry is entry_name, and $pattern is a list of letters and of line_blanks.

line_entry =
    { $length ->
        [one] { $entry }, { $length } letter.
       *[other] { $entry }, { $length } letters.
    }
line_entry_with_letters =
    { $length ->
        [one] { $entry }, { $length } letter: { $pattern }.
       *[other] { $entry }, { $length } letters: { $pattern }.
    }
line_blanks =
    { $count ->
        [one] blank
       *[other] { $count } blanks
    }
line_entry_filled = { $entry } is filled.
line_stars_at_stake =
    { $stars ->
        [one] Playing for { $stars } star.
       *[other] Playing for { $stars } stars.
    }
line_stars =
    { $stars ->
        [one] { $stars } star of 3.
       *[other] { $stars } stars of 3.
    }
line_free_helps =
    { $count ->
        [one] { $count } free help.
       *[other] { $count } free helps.
    }
line_next_free_help =
    { $count ->
        [one] { $count } more bonus word earns a free help.
       *[other] { $count } more bonus words earn a free help.
    }
line_no_grid = This game has no grid.
line_which_entry = Name an entry by its number and its direction, such as 3 down.
line_which_direction = Which one? Type { $number } across or { $number } down.
line_no_such_entry = The grid has no such entry. Type /grid for those that are left.
line_entry_is_full = { $entry } is filled already. Type /grid for the entries that are left.
line_no_such_letter = { $entry } has letters 1 to { $length }. Choose one of those.

## The clock

line_no_clock = This game has no clock.
line_seconds_left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
line_minutes_left =
    { $count ->
        [one] { $count } minute left.
       *[other] { $count } minutes left.
    }
# From amount_minutes and amount_seconds.
line_time_left = { $minutes } { $seconds } left.

## The words that are left: "3 four-letter words and 1 six-letter word left."

line_no_words_left = No words left.
line_words_left =
    { $count ->
        [one] { $count } word left.
       *[other] { $count } words left.
    }
# $groups is a list of line_length_group.
line_lengths_left = { $groups } left.
# $length is from line_length, spelled out so that it is not heard as a part of $count.
line_length_group =
    { $count ->
        [one] { $count } { $length }-letter word
       *[other] { $count } { $length }-letter words
    }
line_length =
    { $length ->
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
       *[other] { $length }
    }

## Lists. $words has commas.

line_found = Found: { $words }.
line_bonus_words = Bonus words: { $words }.
line_answers = These letters make: { $words }.
line_solved = Solved: { $words }.
line_not_solved = Not solved: { $words }.
line_best_missed = Best missed: { $words }.
line_missed =
    { $length ->
        [one] Missed, { $length } letter: { $words }.
       *[other] Missed, { $length } letters: { $words }.
    }

## The end of a game

line_end_of_rounds = Game over. You solved { $solved } of { $rounds }.
line_perfect_rounds = Perfect! You solved { $solved } of { $rounds }.
line_well_played_rounds = Well played! You solved { $solved } of { $rounds }.
line_end_of_rack =
    { $possible ->
        [one] You found { $found } of { $possible } word.
       *[other] You found { $found } of { $possible } words.
    }
# Before line_end_of_rack.
line_well_played = Well played!
line_end_of_claims =
    { $possible ->
        [one] You claimed { $found } of { $possible } word.
       *[other] You claimed { $found } of { $possible } words.
    }
line_won = You won: you found every word!
line_rank = Rank: { $rank }.
line_original = The letters came from: { $word }.
line_final_score = Final score: { $score }.
line_high_score = Your high score: { $score }.
line_share_daily =
    { $days ->
        [one] Streak: { $days } day. To share:
       *[other] Streak: { $days } days. To share:
    }
line_made_the_board = You made the top 10. Press Enter.
line_name_question = You are number { $rank } on the board! Type your name, or Enter for { $name }.
# A row of a leaderboard, or of a race's standings.
line_standing = { $rank }. { $name }: { $score }.
# In a replay, in place of what was typed.
line_blocked_word = (a blocked word)

## Rooms

line_room_entered = You are in room { $code }.
line_room_commands = In a room: /standings, /players, /link, /help, /leave.
line_room_host_commands = As the host: /start, /end, /game to change the game, and /seats to remove a player.
# $code is spelled out.
line_room_code = The code is { $code }.
line_room_answer_seat = Type /seats to answer.
line_room_help = Moves: { $commands }. Free: /letters, /found, /time.
line_room_no_corrections = Everyone in a race plays on the same words.
line_room_members = Here: { $names }.
line_room_joined = { $name } is here.
line_room_claimed = { $name } claimed { $word }.
line_room_freed = A player was removed. Free again: { $words }.
line_room_stand_in = The host is away, so you have /start and /end.
line_room_offline = The connection was lost. Trying again.
line_room_online = Connected again.
# $title describes the race, and $next is a sentence on what happens now.
line_room_state = { $title }. { $next }
line_room_start = Type /start when everyone is here.
line_race_is_on = The race is on.
line_race_starts =
    { $seconds ->
        [one] Race { $race } starts in { $seconds } second.
       *[other] Race { $race } starts in { $seconds } seconds.
    }
line_race_done =
    { $score ->
        [one] You are done, with { $score } point. Waiting for the others.
       *[other] You are done, with { $score } points. Waiting for the others.
    }
line_race_over = The race is over.
line_no_race_yet = There has been no race yet.

## Making or joining a room. n and here are typed as they stand.

line_entrance_question = Type n to make a new room, a room's code or link to join it, or /back.
line_entrance_again = Enter joins { $room }.
line_entrance_address = Type the server's address, such as 192.168.1.5:8080.
line_entrance_enter_serves = Or press Enter, and this computer serves the game to your network until you quit.
line_entrance_here_serves = Or type here, and this computer serves the game to your network until you quit.
line_entrance_enter_is_here = Enter is for a room that this computer served.

## The solver

line_solver_opening = The solver has three searches: /words, /phrases and /match. /help tells more, and /back leaves.
line_solver_words = Type letters, with a question mark for a blank.
line_solver_phrases = Type a name or a few words. After them, +WORD keeps a word in, -WORD keeps one out, and 5,4 sets the lengths.
line_solver_match = Type a pattern: an underscore is one letter, and a star any number.
line_solver_help = /common keeps to common words, /names adds names, and /hooks gives each word's points and hooks. Type one again to undo it. /define WORD gives a meaning. After letters, a slash and a pattern keep the words that fit it.
line_solver_more = { $count } more. Press Enter to go on.
line_solver_blanks = { $word } (blank as { $letters })
