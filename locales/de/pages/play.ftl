play_score = Punkte
play_word = Wort
play_words = Wörter
play_round = { $round } von { $rounds }
play_streak = Serie
play_hints_left = Tipps übrig
play_to_beat = Zu schlagen
play_submit = Prüfen
play_shuffle = Mischen
play_hint = Tipp
play_pause = Pause
play_resume = Weiter
play_finish = Beenden
play_next_word = Nächstes Wort
play_sound = Ton
play_give_up = Aufgeben
play_end_question = Dieses Spiel beenden?
play_end_warning = Du siehst dann die Lösungen und kannst nicht weiterspielen.
play_end = Spiel beenden
play_keep_playing = Weiterspielen
play_price = Punkte: { $price }
play_unranked = Keine Verbindung: Das nächste Spiel wird nicht gewertet.

play_key_enter = Eingabe
play_key_space = Leertaste
play_key_tab = Tab
play_key_esc = Esc
play_does_submit = prüfen
play_does_shuffle = mischen
play_does_hint = Tipp
play_does_hints = Tipps
play_does_next = nächstes Wort
play_does_pause = Pause oder weiter

play_accept = Wort zulassen
play_accepted_later = Es zählt in späteren Spielen, die weder gewertet noch geteilt werden.
play_time_left = Restzeit
play_seconds_left =
    { $count ->
        [one] Noch { $count } Sekunde.
       *[other] Noch { $count } Sekunden.
    }
play_your_word = Dein Wort
play_clear = Leeren
play_delete = Löschen
play_tap_letters =
    { $wheel ->
        [yes] Verbinden oder antippen
       *[no] Tippe die Buchstaben an
    }
play_type_letters =
    { $wheel ->
        [yes] Eingeben oder verbinden
       *[no] Gib die Buchstaben ein
    }
play_swipe_this = Verbinde zu { $word }
play_every_letter = Alle Buchstaben!
play_new_rank = { $rank }!
play_free_help = Ein Gratistipp!
play_rack = Buchstaben
play_hidden_letter = Verdeckter Buchstabe
play_blank = Lücke
play_space = Leerzeichen
play_clue_and_letters = Hinweis: { $clue }. Buchstaben: { $letters }
play_hint_is = Tipp: { $letters }
play_waiting =
    { $count ->
        [0] Dein Zug ist noch nicht gesendet …
       *[other] Noch nicht gesendet: { $words }
    }
play_too_late = Zu spät, zählt nicht: { $words }
play_bad_link = In diesem Link kann { $name } nicht „{ $value }“ sein. Nimm einen Wert wie { $choices } oder drücke „Starten“, um ohne zu spielen.
play_other_game = Dieser Link gehört zu einem anderen Spiel.
play_ready = start
play_letters_are = Buchstaben: { $letters }
play_no_rank = Aufwärmen
play_hints = Tipps
play_next_rank = Noch { $count } bis { $rank }
play_claimed_by = , geschnappt von { $name }

play_found =
    { $count ->
        [one] { $found } von { $count } Wort gefunden.
       *[other] { $found } von { $count } Wörtern gefunden.
    }
play_rank = Rang: { $rank }.
play_length_group =
    { $count ->
        [one] { $count } Buchstabe · { $found }/{ $possible }
       *[other] { $count } Buchstaben · { $found }/{ $possible }
    }
play_marks = ✓ gefunden · ** das Ausgangswort
play_bonus_words = Bonuswörter
play_result = Ergebnis
play_again = Noch mal
play_all_games = Alle Spiele
play_invite = Zum Duell fordern
play_your_words = Deine Wörter
play_high_score = Neuer Rekord!
play_game_over = Spiel vorbei
play_well_played = Gut gespielt
play_perfect = Eine perfekte Runde!
play_found_all = Du hast alle gefunden
play_time_up = Die Zeit ist um
play_ended = { $title }. { $line }
play_with_stars =
    { $count ->
        [one] { $count } Stern. { $line }
       *[other] { $count } Sterne. { $line }
    }
play_ended_with =
    { $count ->
        [one] { $title }. { $count } Punkt. { $line }
       *[other] { $title }. { $count } Punkte. { $line }
    }
play_challenge_won =
    { $count ->
        [one] Duell gewonnen: Du hast { $count } Punkt übertroffen.
       *[other] Duell gewonnen: Du hast { $count } Punkte übertroffen.
    }
play_challenge_tied =
    { $count ->
        [one] Duell unentschieden: Auch du hast { $count } Punkt.
       *[other] Duell unentschieden: Auch du hast { $count } Punkte.
    }
play_challenge_lost =
    { $count ->
        [one] Im Duell war { $count } Punkt zu schlagen. Es hat nicht gereicht.
       *[other] Im Duell waren { $count } Punkte zu schlagen. Es hat nicht gereicht.
    }
play_answer =
    { $found ->
        [yes] { $word }, gefunden
       *[no] { $word }, verpasst
    }
play_original_answer =
    { $found ->
        [yes] { $word }, das Ausgangswort, gefunden
       *[no] { $word }, das Ausgangswort, verpasst
    }
play_solved =
    { $count ->
        [one] { $right } von { $count } Wort gelöst.
       *[other] { $right } von { $count } Wörtern gelöst.
    }
