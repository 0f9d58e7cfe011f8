### A game’s totals.

statistics_games = Games
statistics_won = Won
statistics_high_score = High score
statistics_average = Average score
statistics_found = Words found
statistics_bonus = Bonus words
statistics_longest = Longest word
statistics_time = Time played
statistics_press_again = Press again to reset
statistics_were_reset = Statistics were reset
