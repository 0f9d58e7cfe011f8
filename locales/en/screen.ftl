### The full screen. It is drawn for 80 columns and works from 60. What does not fit is cut off, with an ellipsis.

screen_too_small = Make this window at least { $width }×{ $height }, or use --plain.

## Keys, as a keyboard names them

key_enter = Enter
key_escape = Esc
key_space = Space
key_tab = Tab
key_backspace = Backspace
# In the bottom line, where there is less room.
key_backspace_short = Del
key_control = Ctrl+{ $letter }
key_mouse = Mouse

## Buttons. Up to six share the bottom line with their keys, so each is a word or two.

button_back = Back
button_cancel = Cancel
button_change = Change
button_choose = Choose
button_clear = Clear
button_close = Close
button_exit = Exit
button_help = Help
button_open = Open
button_play = Play
button_quit = Quit
button_reset = Reset
button_save = Save
button_scroll = Scroll
button_start = Start
button_undo = Undo
button_game = Game
button_keep_them = Keep them
button_chart = Chart
button_days = By day
button_weeks = By week
button_chapter = Chapter
button_past_days = Past days
button_other_saved_games = Other saved games
button_next_field = Next box
button_names = Names
button_no_names = No names
button_hooks = Hooks
button_no_hooks = No hooks
button_all_words = All words
button_only_common = Only common

## Buttons in a game

button_submit = Submit
button_hint = Hint
button_shuffle = Shuffle
button_skip = Skip
button_pause = Pause
button_resume = Resume
button_level = Level
button_reveal = Reveal
button_reveal_it = Reveal it
button_choose_for_me = Choose for me
button_use_help = Yes, help me
button_end_it = End the game
button_save_for_later = Save for later
button_give_up = Give up
button_keep_playing = Keep playing
button_new_game = New game
button_next_level = Next level
button_try_again = Try again
button_replay = Replay
button_map = Map
button_meanings = Meanings
button_share = Share
button_never_ask = Never ask
button_never_ask_it = Never ask it
button_menu = Menu

## Three of these buttons have 16 columns between them.

button_clue = Clue
# In its place, where no word has a clue left.
button_letter = Letter
button_table = Table
button_define = Define

## Buttons in a room

button_play_again = Play again
button_answers = Answers
button_standings = Standings
button_end_the_race = End the race
button_leave_the_room = Leave the room
button_stay = Stay
button_make_room = Make a room
button_join_room = Join a room
button_this_computer = This computer
button_change_race = Change game
button_players = Players
button_do_it = Confirm

## Titles of screens, boxes and tabs

title_help = Help
title_note = Note
title_exit = Exit
title_reset = Reset
title_settings = Settings
title_statistics = Statistics
title_corrections = My corrections
title_journey = Journey
title_challenge = Challenge
title_standings = Standings
title_board = Top 10
title_words = Words
title_meanings = Meanings
title_initials = Words left
title_share = Share (hold Shift to select)
title_noted = Noted
title_never = Never ask me
title_name = High score
# On the lower edge of a list that can scroll. $arrows is ↑, ↓ or both.
list_has_more = { $arrows } more

## Help. Each line follows its keys, and has 65 columns.

help_start_game = Start that game at once
help_choose_item = Choose from the menu, or click it twice
help_change_option = Change the chosen game's level, category or clock
help_pack = Play on a word pack: see wordtwirl words add --help
help_leave = Leave at any time; a game under way is saved
help_submit = Submit the word
help_shuffle = Shuffle the tiles
help_pause = Pause or resume
help_aids = Buy a clue for 2 points; see the words left, for free
help_take_back = Take back a letter; Ctrl+U takes back all
help_meanings = Show meanings (or click a word); share a finished game
help_corrections = Accept the word just missed; never be asked an answer
help_exit = End the game, or save it for later
help_mouse = Click a tile to type it, or a key in the bottom line
help_choose_setting = Choose a setting
help_change_setting = Change it
help_other_values = For other values: wordtwirl settings set hunt.timer 200
help_other_game = Show another game
help_reset_game = Reset this game's statistics
help_chart = Chart words, games or points
help_chart_weeks = Give each bar a day, or a week
help_choose_level = Choose a level that you have reached, or click it
help_play_level = Play it. Only your best stars count
help_chapter = Go to another chapter
help_words_learned = Show the chapter's words with their meanings
help_choose_word = Choose a word
help_undo = Let the dictionary decide on it again

## The menu's entries, of at most 20 columns

menu_continue = Continue { $game }
menu_journey_start = Start the journey
menu_journey = Continue level { $level }
menu_journey_done = Journey complete
menu_map = Journey map
menu_daily = Daily puzzle
menu_daily_streak = Daily, streak { $days }
menu_practice = Practice, { $due } due
menu_challenge = Enter a challenge
menu_race = Race with friends
menu_more = Solver and more
menu_solver = Anagram solver
# Before the name of the chosen pack, or menu_no_pack.
menu_pack = Words
menu_no_pack = built-in

## What the menu says of the chosen entry

menu_game_title = { $game }: { $tagline }
menu_about_saved = Your saved game of { $game }, as you left it.
menu_saved_since = Started { $date } at { $time }.
menu_about_journey = { $levels } levels of { $game }, from three letters up. Each win opens the next.
# $stars is amount_stars.
menu_journey_state = Level { $level }, in { $chapter }. { $stars } so far.
menu_about_map = Your chapters, stars and words. Play any level that you have reached.
menu_about_daily = One rack of { $game } a day, the same for everyone.
menu_daily_unplayed = not played yet
menu_about_practice = Words that you missed come back as scrambles, less often as you learn them.
menu_about_race = Make a room, or join one by its code. Everyone gets the same letters, on phones or in terminals.
menu_about_challenge = Play the deals of a friend's finished game, and beat their score.
menu_about_solver = The words in any letters, and the phrases in any name.
menu_about_statistics = Your high scores and totals in each game, and a chart of your days.
menu_about_settings = Clocks, sounds, repeats and more.
menu_about_corrections = The words that you have had accepted, or never want to be asked.
menu_code_question = Type or paste the code, or its link.

## Settings. A group has 12 columns, a label 24 and a value 15.

screen_settings_saved = Changes are saved at once
screen_languages = Language
screen_language_of_screens = Screens
screen_language_of_words = Words
screen_all_games = All games
screen_line_mode = Line mode
screen_extra_pack = Extra pack { $name }
screen_no_packs = none added
screen_reset_all = Reset all statistics
screen_reset_asked = press y to confirm
screen_reset_done = done
value_on = on
value_off = off
value_by_level = by level
value_never = never
value_auto = auto
# The screens follow the system, whose language this is.
value_auto_language = auto ({ $name })
# Of a rack's length.
value_random = random
value_seconds = { $seconds } s

## Statistics and corrections

screen_statistics_off = Switched off in the settings
screen_reset_question = Clear your statistics and high score for { $game }?
screen_chart_title =
    { $measure ->
        [games] { $weekly ->
            [yes] Games each week
           *[no] Games each day
        }
        [points] { $weekly ->
            [yes] Points each week
           *[no] Points each day
        }
       *[words] { $weekly ->
            [yes] Words each week
           *[no] Words each day
        }
    }
# Under the first bar and the last.
screen_chart_first =
    { $weekly ->
        [yes] { $count } weeks ago
       *[no] { $count } days ago
    }
screen_chart_last =
    { $weekly ->
        [yes] last 7 days
       *[no] today
    }
screen_corrections_remark = Ranked and shared games ignore them
screen_no_corrections = None yet. Press + after a miss, or - when a game ends.

## The solver. Its title has 7 columns, and its two tabs have 16 between them.

screen_solver = Solver
screen_solver_words = Words
screen_solver_phrases = Phrases
screen_type_letters = Type letters. ? is a blank, shown as a capital. Add /c_t for a pattern.
screen_type_phrase = Type a name or a few words.
screen_solver_match = Match
screen_include = Include
screen_exclude = Exclude
screen_shape = Lengths or pattern
screen_type_include = Type words that every phrase must have.
screen_type_exclude = Type words to leave out.
screen_type_shape = Type lengths such as 5,4 or a pattern such as b_a__ h___
screen_type_pattern = Type a pattern: _ is one letter and * any number, as in b_a__ h*
screen_letters_left = Letters left: { $letters }
screen_all_phrases =
    { $count ->
        [one] { $count } phrase
       *[other] { $count } phrases, best first
    }
screen_best_phrases =
    { $count ->
        [one] The best phrase
       *[other] The best { $count } phrases
    }
screen_hurried_phrases = Found in a quick search: { $count }. Include a word to search better
screen_matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches, commonest first
    }
screen_first_matches = The commonest { $shown } of { $total }
screen_first_words =
    { $count ->
        [one] The first { $shown } of { $count } word
       *[other] The first { $shown } of { $count } words
    }

## The journey

screen_level = Level { $level }
screen_chapter = Chapter { $number }: { $name }
screen_words_of_chapter = Words learned in { $name }
screen_level_not_won = Win this level to keep its words here.
# $stars is drawn: "★★☆".
screen_best_stars = Best { $stars }
screen_lesson_spell = The letters above make { $word }. Type it, or click them in that order.
screen_lesson_submit = Now press Enter.
screen_lesson_again = That one is in the grid! The same letters make another word. Fill every cell to win.

## A game's heading

screen_daily = Daily { $date }
screen_practice = Practice
screen_progress =
    { $possible ->
        [one] { $found } of { $possible } word
       *[other] { $found } of { $possible } words
    }
screen_round = word { $round }
screen_round_of = word { $round } of { $rounds }
screen_score = Score { $score }
screen_to_beat = To beat { $score }
screen_high_score = High score { $score }
# In a race. $place is amount_of: "2 of 12".
screen_place = Place { $place }

## A game under way

screen_paused = P A U S E D
screen_right = Right
screen_wrong = Wrong
screen_longest_word = Longest word!
screen_new_rank = New rank: { $rank }!
screen_accept = Accept { $word }
screen_answers = These letters make: { $words }
screen_hints_left =
    { $count ->
        [one] { $count } hint left
       *[other] { $count } hints left
    }
screen_clue = Clue: { $clue }
# The corner of the table of first letters, in 6 columns.
screen_length = Length

## The panel beside a rack's words, 27 columns wide

screen_current = This game
screen_cumulative = All time
screen_cumulative_off = Switched off in settings
screen_rank = Rank
screen_no_rank = none yet
screen_next = Next
# $count more words reach the rank.
screen_next_rank = { $rank } in { $count }
screen_bonus_words = Bonus words
# Before a bar, in 10 columns.
screen_letters =
    { $length ->
        [one] { $length } letter
       *[other] { $length } letters
    }

## Beside a grid, in 25 to 43 columns. $entry is entry_name.

screen_stars = Stars
screen_free_helps = Free helps
screen_next_help = Next one in
screen_bonus_words_to_go =
    { $count ->
        [one] { $count } bonus word
       *[other] { $count } bonus words
    }
screen_choose_cell = Choose the letter to reveal.
screen_clue_given = A clue to { $entry }, marked with ?
screen_clue_label = { $entry }:
screen_help_costs_stars = You have no free help, so this one can cost a star.
screen_stars_rule = One or two such helps leave ★★☆, and more leave ★☆☆.
screen_help_costs_points =
    { $points ->
        [one] You have no free help, so this one costs { $points } point.
       *[other] You have no free help, so this one costs { $points } points.
    }
screen_legend_missed = ✗ missed, ✓ found
screen_legend_missed_taken = ✗ missed, ✓ found, × taken

## Questions, each on one line of 52 columns, except the first

screen_give_up_question = End this game and see the answers?
screen_exit_question = End this game and see the answers, or save it for later?
screen_exit_kept_question = Save this game for later, or give up?
screen_never_question = Which word felt unfair?
screen_never_footnote = It will still score as a bonus word.
screen_name_question = You are number { $rank } on the board. Your name?
screen_name_countdown = Saving as { $name } in { $seconds } s

## The end of a game

screen_won = YOU WON
screen_perfect = PERFECT
screen_well_played = WELL PLAYED
screen_finished = FINISHED
screen_time_up = TIME IS UP
screen_game_over = GAME OVER
screen_final_score = Final score { $score }
screen_final_rank = Rank: { $rank }
screen_solved = { $solved } of { $rounds } solved
screen_original = The letters came from { $word }
screen_best_missed = Best missed: { $words }
screen_last_answers = The last letters make: { $words }
screen_length_progress =
    { $length ->
        [one] { $length } letter: { $found } of { $possible }
       *[other] { $length } letters: { $found } of { $possible }
    }
# $legend is one of the two below, which stand alone where there are fewer than 45 columns.
screen_answers_title = Answers ({ $legend })
screen_legend = ✓ found, ** original
screen_legend_taken = ✓ found, × taken, ** original

## A room

screen_room = Room { $code }
screen_members = Here: { $count }
screen_you_stand_in = The host is away, so you start and end the races.
# $clock is minutes and seconds: "01:30".
screen_time_left = { $clock } left
screen_others_racing = Waiting for the others
screen_winner = { $name } won
screen_tie = A tie
screen_leave_question = The room goes on without you.
screen_waiting = Waiting to send: { $words }
screen_offline = The connection was lost. Trying again…
# Follows host_seat_asked, in one line.
screen_answer_seat = Press Esc, then p.

## Making or joining a room

screen_entrance_name = Your name
screen_entrance_room = Code or link
screen_entrance_server = Server
screen_entrance_name_advice = The others see this name. The same name brings you back to your seat.
screen_entrance_room_advice = Type the room's six letters, or paste its link.
screen_entrance_join_advice = Type the address that begins the room's link, such as 192.168.1.5:8080.
screen_entrance_make_advice = Leave this empty, and this computer serves the game to your network until you quit. Or type a server's address, such as 192.168.1.5:8080.
