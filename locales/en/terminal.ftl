### What the terminal's front ends share: the full screen, line mode, script mode and the commands.

## Standard error

report_note = note: { $text }
report_error = error: { $text }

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

## Challenges. $score is the challenger's.

to_beat_beaten = You beat their { $score }!
to_beat_matched = You matched their { $score }.
to_beat_stands = Their { $score } stands.
# The command to run follows, on a line of its own.
invitation_heading = Challenge a friend to these deals:
invitation_link = Or, where wordtwirl serve runs: { $link }

## Parts of a race's title, with commas between them: "Warp, Claim, 2 minutes".

race_title_claim = Claim
race_title_own_list = the host's words
race_title_no_clock = no clock

## Who is in a room: "Ada (host, watching)".

member_with_marks = { $name } ({ $marks })
member_hosts = host
member_watches = watching
member_is_away = away
waiting_for_host = Waiting for the host to start.

## Reaching a room. Those in lower case are a $cause.

client_bad_link = That is not a room's link. Use one like http://192.168.1.5:8080/rooms/BCDFGH.
client_unreachable = Cannot reach { $url }: { $cause }. Check the link and your network.
client_unanswered = { $url } does not answer. Try again.
client_server_gone = The server has gone: { $cause }. Join again when it is back.
client_server_newer = This server speaks in a way that is new. Upgrade, or use a browser.
client_removed = The host has removed you from this room.
client_bad_status = it answers with status { $status }
client_no_answer = it does not answer
