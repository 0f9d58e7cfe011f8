### A page that was opened over plain HTTP, on a server whose address is https.

moving_heading = Wordtwirl has moved
moving_about = It is now at { $address }. Bring your games, streak and settings with you.
moving_unfinished =
    { $count ->
        [one] One unfinished game is held by the server, and may not come along. To finish it first, choose Not now.
       *[other] { $count } unfinished games are held by the server, and may not come along. To finish them first, choose Not now.
    }
moving_bring = Move my games
moving_stay = Not now
moving_by_file = Or export them here, and import the file in Settings there.
moving_export = Export
moving_go = Go there
moving_blocked = The browser would not open the new address. Allow pop-ups, or export your games.

## At the new address

moving_waiting = Waiting for your games. If they do not come, export them at the old address, and import the file in Settings here.
moving_question = Add your games from { $address }?
moving_add = Add them
moving_skip = Go on without them
