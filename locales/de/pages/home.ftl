home_daily_progress =
    { $count ->
        [one] Heute { $found } von { $count } Wort
       *[other] Heute { $found } von { $count } Wörtern
    }
home_practice_due =
    { $count ->
        [one] { $count } Wort fällig
       *[other] { $count } Wörter fällig
    }
home_racks_due =
    { $count ->
        [one] { $count } Satz fällig
       *[other] { $count } Sätze fällig
    }
home_daily_waiting = Das Rätsel des Tages wartet.
home_daily_about = Ein Rätsel für alle.
home_practice_about = Verpasste Wörter kommen hier wieder.
home_race_tile = 1:1
home_race_about = Gleiche Buchstaben, mit Freunden oder der Klasse.
home_wheel = SPIEL
home_journey_done = Reise geschafft
home_journey_levels =
    { $count ->
        [one] { $count } Level geschafft
       *[other] Alle { $count } Level geschafft
    }
home_journey_again = Level wiederholen
home_more = Mehr
home_code = Code eingeben
home_keys_play = { $first } bis { $last } spielen
home_key_journey = Reise
home_key_daily = Tagesrätsel
home_key_practice = Training
home_key_race = Rennen
home_best = Rekord { $score }
home_options = Optionen für { $game }: { $chosen }
home_continue = Weiter
home_new = Neues Spiel
home_licenses = Wortquellen und Lizenzen
unscramble_tagline = Ein Wort gegen die Uhr.
warp_tagline = Alle Wörter aus sechs Buchstaben.
sprint_tagline = Wort um Wort gegen die Zeit.
hunt_tagline = Viele Buchstaben, alle Wörter.
weave_tagline = Wisch Wörter ins Kreuzworträtsel.
