time_is_up = Se acabó el tiempo.
paused = En pausa.
resumed = Seguimos.
shuffled = Letras mezcladas.
left_game = Saliste de la partida.
race_is_over = La carrera terminó.
last_move_made = Esa fue la jugada 20 000, la última que cabe en una partida.
letter_is = La letra { $position } es la { $letter }.
guess_is_blocked = Esa no vale aquí.
guess_needs_accents = ¡Casi! Revisa las tildes y prueba otra vez.
guess_is_another_word = { $word } existe, pero no es la que buscamos. Prueba otra vez.

resume_first = La partida está en pausa. Reanúdala primero.
not_paused = La partida no está en pausa.
no_hints_left = No quedan ayudas.
no_clues_left = No quedan pistas.
no_clue_but_letter = Ninguna de las palabras que faltan tiene pista. Revela una letra.
race_lacks_move = En una carrera no existe la jugada { $name }.
game_lacks_move = En { $game } no existe la jugada { $name }.

words_to_find =
    { $count ->
        [one] { $count } palabra por encontrar.
       *[other] { $count } palabras por encontrar.
    }
guess_too_short = Muy corta: usa { $shortest } letras o más.
guess_not_in_letters = No sale con estas letras.
guess_not_a_word = { $word } no está en el diccionario.
guess_repeated = Ya tienes { $word }.
guess_taken = { $rival } encontró { $word } antes.
word_scored = { $word } +{ $points }
bonus_word_scored = Palabra extra: { $scored }
clue_given = { $meaning } ({ $length })
clue_begins = empieza por { $letters }
rank_name =
    { $quarters ->
        [1] Bien
        [2] Genial
        [3] Brillante
       *[4] Impecable
    }
