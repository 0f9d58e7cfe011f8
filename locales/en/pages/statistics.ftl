### A game’s totals.

statistics_games = Games
statistics_won = Won
statistics_high_score = High score
statistics_average = Average score
statistics_found = Words found
statistics_bonus = Bonus words
statistics_longest = Longest word
statistics_time = Time played
statistics_hours = { $hours } h { $minutes } min
statistics_reset_question = Reset your { $game } statistics?
statistics_reset_warning = The high score goes too. This cannot be undone.
statistics_reset = Reset
statistics_were_reset = Statistics were reset.
