journey_title = Level { $level } · { $chapter }
journey_level_won = Level { $level } geschafft!
journey_chapter_won = { $chapter } geschafft!
journey_won = Du bist am Ziel der Reise!
journey_more_stars = So gut warst du in diesem Level noch nie.
journey_stars_kept =
    { $count ->
        [one] Dein Rekord von { $count } Stern bleibt.
       *[other] Dein Rekord von { $count } Sternen bleibt.
    }
journey_progress =
    { $count ->
        [one] { $chapter }: { $won } von { $count } Level
       *[other] { $chapter }: { $won } von { $count } Leveln
    }
journey_next_level = Nächstes Level
journey_next_chapter = Nächstes Kapitel
journey_see_map = Zur Karte
journey_up_next = Als Nächstes
journey_refused = Dieses Level ließ sich nicht öffnen
journey_bad_level = Das Level in diesem Link, „{ $value }“, ist keine Zahl. Wähle ein Level auf der Karte.
journey_play_level = Level { $level } spielen

journey_levels = Level
journey_stars = Sterne
journey_words = Gelernte Wörter
journey_levels_from = Level { $first } bis { $last }
journey_locked = Gesperrt
journey_locked_level = Level { $level }, gesperrt
journey_won_level =
    { $count ->
        [one] Level { $level }, { $count } Stern
       *[other] Level { $level }, { $count } Sterne
    }
journey_words_in = Wörter aus „{ $chapter }“
journey_choose_word = Wähle ein Wort, um seine Bedeutung zu sehen.
