### What every page loads. index.html takes its few words from here too.

page_name = Wordtwirl
page_title = { $screen } · Wordtwirl
page_description = Five word games and a journey of 1,000 levels, with no adverts.
page_home_link = Wordtwirl home
page_needs_script = Wordtwirl needs JavaScript.
page_too_old = This browser is too old for Wordtwirl, which needs at least Safari 16.5, Chrome 112 or Firefox 121. Update it, or try another device.

## Screens

page_settings = Settings
page_language = Language
page_journey = Journey
page_level = Level { $level }
page_map = Map
page_statistics = Statistics
page_daily = Daily
page_practice = Practice
page_challenge = Challenge
page_race = Race
page_back_to_room = Back to room { $code }
page_homework = Homework
page_classes = Classes
page_own_words = Your own words
page_worksheet = Worksheet
page_list = Word list
page_solver = Solver
page_drill = Drill
page_credits = Credits

## Labels that several screens use

page_start = Start
page_close = Close
page_cancel = Cancel
page_retry = Try again
page_undo = Undo
page_your_name = Your name
page_no_clock = No clock
page_streak = { $count }-day streak
page_stars =
    { $count ->
        [one] { $earned } of { $count } star
       *[other] { $earned } of { $count } stars
    }

## Counts. $count chooses the wording, and $figure is the same number as it is shown.

page_points =
    { $count ->
        [one] { $figure } point
       *[other] { $figure } points
    }
page_letters =
    { $count ->
        [one] { $figure } letter
       *[other] { $figure } letters
    }
page_words =
    { $count ->
        [one] { $figure } word
       *[other] { $figure } words
    }

## The network

page_connection_lost = The connection was lost.
page_trying_again = { $reason } Trying again…
page_not_loaded = Part of Wordtwirl did not load. Check your connection, and try again.
page_failed = Something went wrong. Try again, or reload the page.
page_not_understood = That was not understood. Check what you typed, or the link.
page_left_out = Exported, but some data was damaged. The file names it, under “left_out”.
page_not_sent = That could not be sent. Check its size and your connection.
page_server_error = The server answered with error { $status }.

## The choices of the options that several screens offer. Their labels are in ../names.ftl.

choice_level =
    { $value ->
       *[beginner] Beginner
        [intermediate] Intermediate
        [advanced] Advanced
    }
choice_timer =
    { $value ->
        [default] By level
        [auto] By rack size
        [off] No clock
       *[other] { $value } s
    }
choice_category =
    { $value ->
        [random] Random
        [animals] Animals
        [countries] Countries
        [food] Food
        [geography] Geography
        [music] Music
        [nature] Nature
        [programming] Programming
        [science] Science
        [space] Space
        [sports] Sports
       *[other] { $value }
    }
choice_length =
    { $value ->
        [random] Any length
        [one] { $value } letter
       *[other] { $value } letters
    }

## The words’ language

page_words_language = Language of the words
# $language is a language’s name, as it is written inside a sentence.
page_words_in = Words in { $language }
# On a word’s card: $words differ from it only by accents or capitals, as “papa” does from “papá”.
page_same_tiles = The same tiles spell { $words }.
