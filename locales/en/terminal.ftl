### What the terminal's front ends share: the full screen, line mode, script mode and the commands.

## Standard error

report_note = note: { $text }
report_error = error: { $text }

# Follows a colon. $said is in English, so a translation has a variant for each usual $kind:
# NotFound, PermissionDenied, IsADirectory, NotADirectory, StorageFull and ReadOnlyFilesystem.
system_fault =
    { $kind ->
       *[other] { $said }
    }

## Where the words are not in the language of the screens. $name is in its own language.

words_language = Words: { $name }

## Lines of input that cannot be used

input_not_utf8 = That line is not UTF-8 text. Set your terminal or file to UTF-8 and try again.
input_too_long = That line is over the limit of 16 KiB. Send a shorter one.
script_not_a_move = That line is not a move: { $cause }. Send one like { $example }.
# "at" is a field of the script's JSON.
script_time_went_back = Time cannot go back to { $at }. Use an "at" of { $now } or more.

## Amounts that stand alone, or in a list

amount_words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
amount_minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
amount_seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
amount_hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
amount_games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
amount_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
amount_stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
amount_words_learned =
    { $count ->
        [one] { $count } word learned
       *[other] { $count } words learned
    }
amount_of = { $part } of { $whole }

## Choices, as they are shown. The keys are what a player types, and stay as they are.

level_name =
    { $level ->
        [beginner] beginner
        [intermediate] intermediate
        [advanced] advanced
       *[other] { $level }
    }
category_name =
    { $category ->
        [random] random
        [animals] animals
        [countries] countries
        [programming] programming
        [space] space
        [food] food
        [sports] sports
        [music] music
        [nature] nature
        [geography] geography
        [science] science
       *[other] { $category }
    }
marked_never = never asked
marked_accepted = accepted

## Words

# Above the $count words of one length that the solver found.
length_heading =
    { $length ->
        [one] { $length } letter ({ $count })
       *[other] { $length } letters ({ $count })
    }
clue_with_length =
    { $length ->
        [one] { $meaning } ({ $length } letter)
       *[other] { $meaning } ({ $length } letters)
    }
# A word's place in a grid.
entry_name =
    { $direction ->
        [down] { $number } down
       *[across] { $number } across
    }

## A game's statistics. A label has at most 16 columns.

totals_games = Games
totals_won = All words found
totals_high_score = High score
totals_score = Total score
totals_words = Words found
totals_bonus_words = Bonus words
totals_streak = Best streak
totals_longest_word = Longest word
totals_time = Time played
totals_time_value = { $minutes } min { $seconds } s
totals_no_value = none

## Statistics over time. $sums is a list of amounts, or activity_nothing.

activity_nothing = no games
activity_week =
    { $ago ->
        [0] In the last 7 days: { $sums }.
        [1] The week before: { $sums }.
       *[other] { $ago } weeks before: { $sums }.
    }

## The daily. The arguments are amounts.

next_daily_in = The next daily comes in { $time }.
next_daily_in_both = The next daily comes in { $hours } { $minutes }.

## The journey

# $rewards is amount_stars and amount_words_learned.
journey_overview = The journey: { $won } of { $levels } levels won, { $rewards }.
journey_chapter_line = Chapter { $number }, { $name }, levels { $first } to { $last }: { $won } won, { $stars } of { $most } stars.
journey_chapter_complete = { $name } is complete!
journey_is_complete = The whole journey is complete!
journey_new_best = Your best in this level!

## Challenges. $score is the challenger's.

to_beat_beaten = You beat their { $score }!
to_beat_matched = You matched their { $score }.
to_beat_stands = Their { $score } stands.
# The command to run follows, on a line of its own.
invitation_heading = Challenge a friend to these deals:
invitation_link = Or in a browser: { $link }

## Parts of a race's title, with commas between them: "Warp, Claim, 2 minutes".

race_title_claim = Claim
race_title_own_list = the host's words
race_title_strict = strict
race_title_no_clock = no clock

## Who is in a room: "Ada (host, watching)".

member_with_marks = { $name } ({ $marks })
member_hosts = host
member_stands_in = standing in
member_watches = watching
member_is_away = away
waiting_for_host = Waiting for the host to start.

## What the host chooses. $number is that of a request for a seat.

host_game = Game
host_clock = Clock
host_claim = Only the first finder scores
host_seat_asked = Number { $number } asks for the seat of { $name }.
host_give_seat = Give the seat of { $name } to number { $number }
host_refuse_seat = Refuse number { $number }
host_remove = Remove { $name }
host_readmit = Let { $name } back in

## Reaching a room. Those in lower case are a $cause.

client_bad_link = That is not a room's link. Use one like http://192.168.1.5:8080/rooms/BCDFGH.
client_bad_address = That is not a server's address. Use one like 192.168.1.5:8080.
client_needs_address = A code needs its server's address too. It begins the room's link, so ask the host for that.
client_cannot_serve = This copy was built without the server. Run `wordtwirl serve --lan` on another computer, and type the address that it prints.
client_connecting = Connecting.
client_invitation = Others open this link in a browser or a terminal: { $link }
client_invitation_loopback = Only this computer can open { $link }. For others, restart its server as `wordtwirl serve --lan`.
client_invitation_offline = Only this computer can open { $link }. For others, connect it to their network and restart Wordtwirl.
client_served_here = This computer serves the room, until you quit Wordtwirl.
client_unreachable = Cannot reach { $url }: { $cause }. Check the address and your network.
client_unanswered = { $url } does not answer. Try again.
client_server_gone = The server has gone: { $cause }. Join again when it is back.
client_server_newer = This server speaks in a way that is new. Upgrade, or use a browser.
client_too_late = Too late to count: { $words }
client_removed = The host has removed you from this room. If they let you back in, join again under the same name.
client_seat_lost = Your seat was given up, or has moved to another device. Join again to play here.
client_seat_question = { $name } is in this room, but away. Is that you, on another device? (y/n)
client_seat_asked = Waiting for the host to give you the seat. Tell them that your number is { $number }.
client_seat_not_given = The seat was not given to you. Choose another name.
client_bad_status = it answers with status { $status }
client_no_answer = it does not answer
client_unknown_host = no computer of that name was found
client_not_listening = no server is running there
client_hung_up = it closed the connection
client_not_a_server = what answers there is not a Wordtwirl server
client_no_https = it does not speak HTTPS, so the link may have to begin with http://
client_https_failed = no secure connection could be agreed with it
client_no_authorities = this computer has no certificate authorities installed
client_untrusted = Cannot trust { $url }: { $cause }. Ask its host for the right link, or to mend the certificate.
client_certificate_expired = its certificate has expired, unless this computer's date is wrong
client_certificate_early = its certificate is not valid yet, unless this computer's date is wrong
client_certificate_misnamed = its certificate is for another name
client_certificate_untrusted = no authority that this computer trusts has signed its certificate

## Takes the place of a game's first rule, and has 78 columns.

strict_rule_aim = Spell the very word, with its accents. Another real word costs nothing.
