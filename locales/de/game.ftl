time_is_up = Die Zeit ist um.
paused = Pause.
resumed = Weiter geht’s.
shuffled = Gemischt.
left_game = Du hast das Spiel verlassen.
race_is_over = Das Rennen ist vorbei.
last_move_made = Das war Zug 20.000. Mehr passen nicht in ein Spiel.
letter_is = Buchstabe { $position } ist { $letter }.
guess_is_blocked = Das zählt hier nicht.
guess_needs_accents = Fast! Prüfe Umlaute und Akzente und versuch es noch mal.
guess_is_another_word = { $word } gibt es, aber gesucht ist ein anderes Wort. Versuch es noch mal.

resume_first = Das Spiel ist pausiert. Setze es zuerst fort.
not_paused = Das Spiel ist nicht pausiert.
no_hints_left = Keine Tipps mehr.
no_clues_left = Keine Hinweise mehr.
no_clue_but_letter = Zu keinem fehlenden Wort gibt es einen Hinweis. Decke stattdessen einen Buchstaben auf.
race_lacks_move = Im Rennen gibt es den Zug { $name } nicht.
game_lacks_move = Bei { $game } gibt es den Zug { $name } nicht.

words_to_find =
    { $count ->
        [one] { $count } Wort zu finden.
       *[other] { $count } Wörter zu finden.
    }
guess_too_short = Zu kurz: Nimm mindestens { $shortest } Buchstaben.
guess_not_in_letters = Geht nicht mit diesen Buchstaben.
guess_not_a_word = { $word } steht nicht im Wörterbuch.
guess_repeated = { $word } hast du schon.
guess_taken = { $rival } hatte { $word } zuerst.
word_scored = { $word } +{ $points }
bonus_word_scored = Bonuswort: { $scored }
clue_given = { $meaning } ({ $length })
clue_begins = beginnt mit { $letters }
rank_name =
    { $quarters ->
        [1] Solide
        [2] Stark
        [3] Brillant
       *[4] Makellos
    }
