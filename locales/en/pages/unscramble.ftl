### Unscramble.

unscramble_aim = Make one word from all the letters.
unscramble_tip = It counts as soon as you spell it.

unscramble_high_score = High score
unscramble_answers = Answers
unscramble_does_meaning = meaning
unscramble_verdict =
    { $result ->
        [right] Right
        [timeout] Time’s up
       *[wrong] Wrong
    }
