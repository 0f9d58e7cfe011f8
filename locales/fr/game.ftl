time_is_up = Temps écoulé.
paused = En pause.
resumed = C’est reparti.
shuffled = Lettres mélangées.
left_game = Vous avez quitté la partie.
race_is_over = La course est terminée.
last_move_made = C’était le 20 000e coup, le dernier possible dans une partie.
letter_is = La lettre { $position } est { $letter }.
guess_is_blocked = Ce mot ne compte pas ici.
guess_needs_accents = Presque ! Attention aux accents. Encore un essai.
guess_is_another_word = { $word } existe, mais ce n’est pas le mot cherché. Encore un essai.

resume_first = La partie est en pause. Reprenez-la d’abord.
not_paused = La partie n’est pas en pause.
no_hints_left = Il ne reste plus d’aide.
no_clues_left = Il ne reste plus d’indice.
no_clue_but_letter = Aucun des mots restants n’a d’indice. Révélez plutôt une lettre.
race_lacks_move = Le coup { $name } n’existe pas en course.
game_lacks_move = Le coup { $name } n’existe pas dans { $game }.

words_to_find =
    { $count ->
        [one] { $count } mot à trouver.
       *[other] { $count } mots à trouver.
    }
guess_too_short = Trop court : il faut au moins { $shortest } lettres.
guess_not_in_letters = Impossible avec ces lettres.
guess_not_a_word = { $word } n’est pas dans le dictionnaire.
guess_repeated = Vous avez déjà { $word }.
guess_taken = { $rival } a trouvé { $word } avant vous.
word_scored = { $word } +{ $points }
bonus_word_scored = Mot bonus : { $scored }
clue_given = { $meaning } ({ $length })
clue_begins = commence par { $letters }
rank_name =
    { $quarters ->
        [1] Solide
        [2] Habile
        [3] Superbe
       *[4] Parfait
    }
