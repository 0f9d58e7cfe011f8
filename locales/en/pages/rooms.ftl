### Rooms and their races.

rooms_socket_refused = The room has too many connections, or this network blocks WebSockets.

## Hosting and joining

rooms_make = Make a room
rooms_host = Host a race
rooms_about = From 2 to 50 players get the same letters at the same time.
rooms_only_watch = Only watch, as on a projector
rooms_join_heading = Join a race
rooms_code = Room code
rooms_find = Find room
rooms_named = Room { $code }
rooms_players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
rooms_racing_now = Racing now
rooms_join = Join
rooms_just_watch = Just watch
rooms_closed = This room has closed
rooms_removed = The host removed you
rooms_removed_why = If that was a mistake, ask them to let you back in, and stay on this page.
rooms_another = Another race
rooms_invitation = Invitation
rooms_qr = The link as a QR code
rooms_join_at = Join at { $address }
rooms_in_terminal = In a terminal: { $command }
rooms_code_is = Room code: { $letters }

## The coming race

rooms_waiting = Waiting for the host to start.
rooms_waiting_for = Waiting for { $host } to start.
rooms_you_stand_in = The host is away, so you start and end the races.
rooms_next_race = Next race
rooms_claim = Claim
rooms_hosts_words = The host’s words
rooms_claim_tip = Only the first finder scores a word.
rooms_game = Game
rooms_claim_option = Claim: only first finders score
rooms_built_in = Use built-in words
rooms_list_in_use = Your own words: in use
rooms_list_check = Check the list first. If it is right, press the button again.

## Members

rooms_join_in = Join in
rooms_leave = Leave
rooms_leave_question = Leave this room?
rooms_leave_confirm = Leave the room
rooms_remove = Remove
rooms_is_you = you
rooms_is_host = host
rooms_stands_in = standing in
rooms_is_watching = watching
rooms_is_away = away
rooms_remove_question =
    { $claims ->
        [yes] Remove { $name }, and free their words?
       *[no] Remove { $name }?
    }
rooms_remove_named = Remove { $name }
rooms_removed_count = Removed: { $count }
rooms_readmit = Let back in
rooms_readmit_named = Let back in: { $name }
rooms_joined = { $name } joined.

## Moving a seat to another device

rooms_seat_is_away = { $name } is away. Is that you, on another device?
rooms_seat_ask = Ask for my seat back
rooms_seat_asked = Waiting for the host to give you the seat. Tell them that your number is { $number }.
rooms_seat_not_given = The seat was not given to you.
rooms_seat_requests = Requests for seats
rooms_seat_request = Number { $number } asks for the seat of { $name }, from another device.
rooms_seat_wanted =
    { $in_dialog ->
        [yes] Someone asks for the seat of { $name }. Answer under Room.
       *[no] Someone asks for the seat of { $name }.
    }
rooms_seat_give = Give the seat
rooms_seat_refuse = Refuse

## During a race

rooms_freed =
    { $count ->
        [one] A player was removed, so { $count } word is free again.
       *[other] A player was removed, so { $count } words are free again.
    }
rooms_claimed = { $name } claimed { $word }.
rooms_about_to_start = The race is about to start.
rooms_yours = Yours
rooms_left = Left
rooms_give_up_question = Give up this race?
rooms_give_up_confirm = Give up now
rooms_you_are_done = You are done. The others are still racing.
rooms_claims = Recent claims
rooms_no_claims = No word is claimed yet.
rooms_late_code = Code { $code }
rooms_room = Room
rooms_end = End race
rooms_end_question = End it for everyone?
rooms_end_confirm = End now
rooms_standings = Standings
rooms_done = done

## The results

rooms_no_finds = Nobody found a word
rooms_you_win = You win
rooms_place =
    { $count ->
        [one] You came { $place } of { $players }, with { $count } point.
       *[other] You came { $place } of { $players }, with { $count } points.
    }
rooms_many_tie =
    { $count ->
        [one] { $count } player ties for first
       *[other] { $count } players tie for first
    }
rooms_wins = { $name } wins
rooms_two_tie = { $first } and { $second } tie
# $form is CLDR’s ordinal category for $rank.
rooms_ordinal =
    { $form ->
        [ordinal_one] { $rank }st
        [ordinal_two] { $rank }nd
        [ordinal_few] { $rank }rd
       *[ordinal_other] { $rank }th
    }
rooms_answers = The answers
rooms_choose_word = Choose a word for its meaning.
rooms_rivals = Rivals’
rooms_unclaimed = Unclaimed
rooms_report = Who missed what
rooms_report_of = Report of
rooms_report_race = Race { $race }
rooms_report_save = Save as CSV
