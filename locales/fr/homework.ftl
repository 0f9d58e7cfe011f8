homework_right = Bravo ! { $word }
homework_wrong =
    { $tries ->
        [one] Pas tout à fait. Il te reste { $tries } essai.
       *[other] Pas tout à fait. Il te reste { $tries } essais.
    }
homework_word_shown =
    { $returns ->
        [yes] Le mot est « { $word } ». Il reviendra à la fin.
       *[no] Le mot est « { $word } ».
    }
homework_word_returns = Tu as déjà vu ce mot. Sais-tu l’écrire, maintenant ?
homework_word_spoken = Écoute, puis écris le mot.
homework_lacks_move = Ce n’est pas possible dans ce devoir.

spreadsheet_status = état
spreadsheet_not_started = pas commencé
spreadsheet_started = commencé
spreadsheet_done = terminé
spreadsheet_late = en retard
spreadsheet_first_time = juste du premier coup
spreadsheet_helped = juste après une aide ou plusieurs essais
