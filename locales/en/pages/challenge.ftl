### Taking a challenge.

challenge_take = Take a challenge
challenge_about = Play a friend’s words, and try to beat their score.
challenge_or_room = A race’s room code works here too.
challenge_code = Code
challenge_open = Open
challenge_received = You have been challenged
challenge_game = A game of { $game }
challenge_to_beat = { $score } to beat
