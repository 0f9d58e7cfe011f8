unscramble_aim = Forma una palabra con todas las letras.
unscramble_tip = Cuenta en cuanto la escribes.

unscramble_high_score = Récord
unscramble_answers = Respuestas
unscramble_does_meaning = significado
unscramble_verdict =
    { $result ->
        [right] Correcto
        [timeout] Se acabó el tiempo
       *[wrong] Incorrecto
    }
