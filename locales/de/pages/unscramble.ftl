unscramble_aim = Bilde ein Wort aus allen Buchstaben.
unscramble_tip = Es zählt, sobald es dasteht.

unscramble_high_score = Rekord
unscramble_answers = Lösungen
unscramble_does_meaning = Bedeutung
unscramble_verdict =
    { $result ->
        [right] Richtig
        [timeout] Zeit um
       *[wrong] Falsch
    }
