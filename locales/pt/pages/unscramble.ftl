unscramble_aim = Forme uma palavra com todas as letras.
unscramble_tip = Ela vale assim que você a forma.
unscramble_high_score = Recorde
unscramble_answers = Respostas
unscramble_does_meaning = significado
unscramble_verdict =
    { $result ->
        [right] Certo
        [timeout] Acabou o tempo
       *[wrong] Errado
    }
