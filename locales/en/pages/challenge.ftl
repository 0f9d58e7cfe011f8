### Taking a challenge.

# Up to five letters, spelled in tiles.
challenge_motif = code
challenge_take = Take a challenge
challenge_about = Play a friend’s words, and try to beat their score.
challenge_or_room = The code of a race, a list or a homework card works here too.
challenge_code = Code
challenge_open = Open
challenge_received = You have been challenged
challenge_game = A game of { $game }
challenge_to_beat = { $score } to beat
