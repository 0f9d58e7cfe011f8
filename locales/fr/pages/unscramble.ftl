unscramble_aim = Formez un mot avec toutes les lettres.
unscramble_tip = Il compte dès qu’il est écrit.

unscramble_high_score = Record
unscramble_answers = Réponses
unscramble_does_meaning = sens
unscramble_verdict =
    { $result ->
        [right] Exact
        [timeout] Temps écoulé
       *[wrong] Raté
    }
