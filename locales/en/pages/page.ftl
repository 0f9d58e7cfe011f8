### What every page loads. index.html takes its few words from here too.

page_name = Wordtwirl
page_title = { $screen } · Wordtwirl
page_description = Four anagram games for a phone or a keyboard.
page_home_link = Wordtwirl home
page_needs_script = Wordtwirl needs JavaScript.

## Screens

page_settings = Settings
page_daily = Daily
page_practice = Practice
page_challenge = Challenge
page_race = Race
page_own_words = Your own words
page_list = Word list
page_solver = Solver

## Labels that several screens use

page_start = Start
page_close = Close
page_undo = Undo
page_your_name = Your name
page_no_clock = No clock
page_streak = { $count }-day streak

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
