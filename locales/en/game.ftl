### What the engine says in any game. Words come in capitals.

time_is_up = Time is up.
paused = Paused.
resumed = Resumed.
shuffled = Shuffled.
left_game = You left the game.
race_is_over = The race is over.
last_move_made = That was move 20,000, the last that one game can hold.
letter_is = Letter { $position } is { $letter }.
guess_is_blocked = That one does not count here.
# In a strict game. Neither costs anything.
guess_needs_accents = Nearly! Check the accents and try again.
guess_is_another_word = { $word } is a real word, but not the one we want. Try again.

## Moves that are refused. $name is the move's name in a script.

resume_first = The game is paused. Resume it first.
not_paused = The game is not paused.
no_hints_left = No hints left.
no_clues_left = No clues left.
no_clue_but_letter = No word left has a clue. Reveal a letter instead.
race_lacks_move = A race has no { $name } move.
game_lacks_move = { $game } has no { $name } move.

## Games of one rack

words_to_find =
    { $count ->
        [one] { $count } word to find.
       *[other] { $count } words to find.
    }
guess_too_short = Too short: use { $shortest } letters or more.
guess_not_in_letters = Not in these letters.
guess_not_a_word = { $word } is not in the dictionary.
guess_repeated = You already have { $word }.
guess_taken = { $rival } got { $word } first.
word_scored = { $word } +{ $points }
# $scored is word_scored, with any remark of the game's own.
bonus_word_scored = Bonus word: { $scored }
# As in a crossword: the number is the word's length.
clue_given = { $meaning } ({ $length })
# In place of a meaning, as in "begins with PE (5)".
clue_begins = begins with { $letters }
# By the quarters of the required words that have been found.
rank_name =
    { $quarters ->
        [1] Solid
        [2] Sharp
        [3] Brilliant
       *[4] Flawless
    }
