### The page of statistics, and its chart.

chart_game = Game
chart_all_games = All
chart_all_time = All time
chart_game_all_time = { $game }, all time
chart_heading =
    { $measure ->
        [games] Games played
        [score] Points scored
       *[words] Words found
    }
chart_measure = Show
chart_measure_choice =
    { $measure ->
        [games] Games
        [score] Points
       *[words] Words
    }
chart_period = Period
chart_period_choice =
    { $period ->
        [week] Week
        [year] Year
       *[month] Month
    }
chart_total =
    { $period ->
        [week] { $figure } in the last 7 days
        [year] { $figure } in the last 12 months
       *[month] { $figure } in the last 30 days
    }
# What a screen reader says for the picture.
chart_picture = A bar chart. The most was { $figure }, for { $when }.
chart_empty = Finish a game, and it will show here.
chart_table = As a table
chart_when = When
chart_off = All-time statistics are switched off in Settings, so new games are not counted.
chart_play = Play { $game }
chart_reset = Reset statistics
