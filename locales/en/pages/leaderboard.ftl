### A ranked game’s top 10, and entering it.

leaderboard_clock_runs = The clock runs on.
leaderboard_dialog = Leaderboard
leaderboard_top = Top 10
leaderboard_unranked = Only games with a clock and a random deal are ranked.
leaderboard_unreachable = The top 10 needs a connection.
leaderboard_empty = No scores yet. Be the first.
leaderboard_anonymous = Anonymous
leaderboard_decline = Don’t save
leaderboard_save = Save
leaderboard_made = You made the top 10
leaderboard_place =
    { $count ->
        [one] { $count } point: number { $place } on the board.
       *[other] { $count } points: number { $place } on the board.
    }
leaderboard_saving = Saving as { $name } in { $left } s
