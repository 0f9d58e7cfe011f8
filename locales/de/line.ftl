line_welcome = Willkommen bei Wordtwirl.
line_goodbye = Bis bald.
line_menu_continue = c. Deine gespeicherte Partie { $game } fortsetzen.
line_menu_game = { $number }. { $game }: { $tagline }.
line_menu_game_terse = { $number }. { $game }.
line_menu_journey_start = j. Die Reise beginnen, mit Level 1.
line_menu_journey = j. Die Reise fortsetzen: Level { $level }, { $chapter }. l für die Karte.
line_menu_journey_done = l. Die Karte deiner beendeten Reise.
line_menu_daily =
    { $days ->
        [one] d. Das heutige Rätsel, oder d und ein Datum. Serie: { $days } Tag.
       *[other] d. Das heutige Rätsel, oder d und ein Datum. Serie: { $days } Tage.
    }
line_menu_practice =
    { $due ->
        [one] p. Training: { $due } Wort fällig.
       *[other] p. Training: { $due } Wörter fällig.
    }
line_menu_challenge = e und ein Code. Ein Duell annehmen.
line_menu_race = f. Gemeinsames Rennen.
line_menu_solver = a. Der Wortfinder.
line_menu_records = l. Die Reisekarte. t. Statistik. m. Meine Korrekturen.
line_menu_packs = w. Mit einem Wortpaket spielen: { $packs }.
line_menu_question = Gib eine Zahl zum Spielen ein, o für den Wortfinder und mehr, s für Einstellungen oder q zum Beenden.
line_menu_again = Die Eingabetaste startet noch einmal { $game }.
line_menu_unknown = Das steht nicht im Menü. Gib eine seiner Zahlen oder einen seiner Buchstaben ein, oder h, um es noch einmal zu hören.
line_choose = { $label }: { $choices }? Die Eingabetaste wählt { $usual }.
line_choose_again = Das steht nicht zur Wahl. Gib { $choices } ein.
line_choose_usual = Die Eingabetaste wählt { $usual }.
line_way_back = Mit /back geht es zurück.
line_label_words = Wörter
line_label_seconds = Sekunden
line_built_in_words = die Standardwörter

line_no_totals = { $game }: noch keine Spiele.
line_totals = { $game }. { $facts }
line_fact = { $label }: { $value }.
line_settings_question = Gib eine Einstellung und ihren Wert ein, etwa hunt.timer 240. Mit der Eingabetaste geht es zurück.
line_settings_screens = Für die Sprache der Anzeige gib locale ein und dann auto, { $choices }.
line_settings_words = Für die Sprache der Wörter gib language ein und dann { $choices }.
line_language = { $code } für { $name }
line_setting_changed = { $name } ist jetzt { $value }.
line_corrections_question = Gib ein Wort ein, um seine Korrektur zurückzunehmen, oder /never WORT oder /accept WORT. Mit der Eingabetaste geht es zurück.

line_game = { $game }: { $tagline }.
line_how_to_play = Gib ein Wort ein oder { $commands } oder /help.
line_daily = Das Tagesrätsel vom { $date }. /quit hebt es für später auf; /solve gibt auf.
line_score_to_beat = Zu schlagende Punktzahl: { $score }.
line_practice = Training: Wörter, die du verpasst hast.
line_practice_help = Gib das Wort ein oder /hint, /skip für die Lösung oder /quit.
line_help_moves = Züge: { $commands }.
line_help_free = Jederzeit gratis: /letters, /found, /time, /define WORT, /help.
line_help_back = /back hebt das Spiel für später auf.
line_game_kept = Das Spiel ist für später aufgehoben. Im Menü setzt c es fort.
line_help_letters = /score nennt die Punkte. /letters sorted und /letters phonetic nennen die Buchstaben auf andere Weise.
line_help_found = /found 5 nennt deine Wörter mit fünf Buchstaben.
line_help_slots = /slots nennt den Platz jedes Wortes, in alphabetischer Reihenfolge.
line_help_grid = /grid nennt die offenen Einträge, /grid all alle und /grid 3 down nur 3 senkrecht. /reveal 3 down zeigt dort den ersten verdeckten Buchstaben und /reveal 3 down 2 den zweiten Buchstaben. Für waagerecht schreib across.
line_help_corrections = /accept lässt das eben abgelehnte Wort zu. Nach /never WORT wird ein Wort nicht mehr abgefragt.

line_level = Level { $level }, { $chapter }.
line_lesson_words = Jeder Eintrag unten ist ein Wort aus diesen Buchstaben. Eins davon ist { $word }: Gib es ein und drücke die Eingabetaste. Finde alle, um zu gewinnen.
line_lesson_commands = Wenn du nicht weiterkommst, zeigt /reveal einen Buchstaben. /grid wiederholt die Einträge, /help erklärt mehr, und /quit hebt das Level für später auf.
line_level_leaving = /quit hebt das Level für später auf; /solve gibt auf.
line_level_kept = Das Level ist für später gespeichert.
line_next_level = Drücke die Eingabetaste für Level { $level }.
line_try_again = Drücke die Eingabetaste für einen neuen Versuch.
line_after_level = Gib r zum Wiederholen ein, l für die Karte, /define WORT oder q zum Aufhören.
line_level_is_over = Dieses Level ist vorbei.
line_map_help = Gib l und die Nummer eines Kapitels ein, um seine Level und Wörter zu erfahren, oder j und die Nummer eines Levels, um es zu spielen.
line_journey_number = Dafür braucht es eine Zahl, etwa j 12 für ein Level oder l 2 für ein Kapitel.
line_chapter_locked = Kapitel { $number } ist noch gesperrt. Gib j ein, um weiterzureisen.
line_level_not_won = Level { $level }: noch nicht geschafft.
line_level_won = Level { $level }, { $stars }: { $words }.

line_no_such_command = Diesen Befehl gibt es nicht. /help zeigt die Liste.
line_which_word = Welches Wort? Gib /{ $command } WORT ein.
line_strict_accepts_none = Bei genauer Schreibweise werden keine anderen Wörter zugelassen.
line_no_meanings = Für die Wörter dieser Sprache gibt es hier keine Bedeutungen.
line_which_letters = Gib /letters ein und danach sorted, phonetic, both oder plain.
line_which_length = Gib /found ein oder /found und eine Anzahl Buchstaben, etwa /found 5.
line_no_list_of_finds = Dieses Spiel nennt seine Wörter am Ende.
line_found_of_length =
    { $length ->
        [one] Gefunden, { $length } Buchstabe: { $words }.
       *[other] Gefunden, { $length } Buchstaben: { $words }.
    }
line_none_of_length = Kein Wort mit { $length } Buchstaben gefunden.
line_progress =
    { $possible ->
        [one] { $found } von { $possible } Wort.
       *[other] { $found } von { $possible } Wörtern.
    }
line_no_slots = Dieses Spiel hat keine Lücken.
line_slots = In alphabetischer Reihenfolge: { $slots }.
line_empty_slot = Lücke mit { $length } Buchstaben
line_no_initials = Gerade gibt es keine Tabelle.
line_initial = { $letter }: { $counts }.
line_initial_count = { $count } mit { $length } Buchstaben
line_quit_question = Aufhören und die Lösungen sehen? Gib j zum Aufhören ein oder drücke die Eingabetaste zum Weiterspielen.
line_look_back = Drücke die Eingabetaste, um weiterzumachen, oder gib /define WORT oder /never WORT ein.

line_round = Wort { $round }.
line_round_of = Wort { $round } von { $rounds }.
line_round_over = Diese Runde ist vorbei.
line_use_all_letters =
    { $count ->
        [one] Nutze { $count } Buchstaben.
       *[other] Nutze alle { $count } Buchstaben.
    }
line_prompt = Hinweis: { $prompt }
line_shape = Geschrieben als: { $parts }.
line_shape_letters =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
line_shape_space = Leerzeichen
line_shape_hyphen = Bindestrich
line_shape_apostrophe = Apostroph
line_shape_mark = „{ $mark }“
line_letters = Buchstaben: { $letters }
line_letters_and_hint = Buchstaben: { $letters }. Tipp: { $hint }
line_letters_and_left = { $letters }. { $left }
line_letters_hidden = Während der Pause sind die Buchstaben verdeckt.
line_resume = Drücke die Eingabetaste zum Weiterspielen.
line_next = Drücke die Eingabetaste für das nächste Wort oder gib /define oder /quit ein.
line_next_or_level = Drücke die Eingabetaste für das nächste Wort oder gib /define, /next STUFE oder /quit ein.
line_score = Punkte: { $score }.
line_clue = Hinweis: { $clue }.
line_longest_word = Längstes Wort!
line_new_rank = Neuer Rang: { $rank }!
line_next_rank = Noch { $count } bis zum Rang { $rank }.

line_phonetic =
    { $letter ->
        [A] Anton
        [B] Berta
        [C] Cäsar
        [D] Dora
        [E] Emil
        [F] Friedrich
        [G] Gustav
        [H] Heinrich
        [I] Ida
        [J] Julius
        [K] Kaufmann
        [L] Ludwig
        [M] Martha
        [N] Nordpol
        [O] Otto
        [P] Paula
        [Q] Quelle
        [R] Richard
        [S] Samuel
        [T] Theodor
        [U] Ulrich
        [V] Viktor
        [W] Wilhelm
        [X] Xanthippe
        [Y] Ypsilon
        [Z] Zacharias
       *[other] { $letter }
    }

line_entry =
    { $length ->
        [one] { $entry }, { $length } Buchstabe.
       *[other] { $entry }, { $length } Buchstaben.
    }
line_entry_with_letters =
    { $length ->
        [one] { $entry }, { $length } Buchstabe: { $pattern }.
       *[other] { $entry }, { $length } Buchstaben: { $pattern }.
    }
line_blanks =
    { $count ->
        [one] Lücke
       *[other] { $count } Lücken
    }
line_entry_filled = { $entry } ist komplett.
line_stars_at_stake =
    { $stars ->
        [one] Es geht um { $stars } Stern.
       *[other] Es geht um { $stars } Sterne.
    }
line_stars = { $stars } von 3 Sternen.
line_free_helps =
    { $count ->
        [one] { $count } Gratistipp.
       *[other] { $count } Gratistipps.
    }
line_next_free_help =
    { $count ->
        [one] Noch { $count } Bonuswort bis zum Gratistipp.
       *[other] Noch { $count } Bonuswörter bis zum Gratistipp.
    }
line_no_grid = Dieses Spiel hat kein Gitter.
line_which_entry = Nenne einen Eintrag mit Nummer und Richtung, etwa 3 down für 3 senkrecht.
line_which_direction = Welchen? Gib { $number } across für waagerecht oder { $number } down für senkrecht ein.
line_no_such_entry = Diesen Eintrag gibt es im Gitter nicht. /grid nennt die offenen.
line_entry_is_full = { $entry } ist schon komplett. /grid nennt die offenen Einträge.
line_no_such_letter = { $entry } hat die Buchstaben 1 bis { $length }. Wähle einen davon.

line_no_clock = Dieses Spiel hat keine Uhr.
line_seconds_left =
    { $count ->
        [one] Noch { $count } Sekunde.
       *[other] Noch { $count } Sekunden.
    }
line_minutes_left =
    { $count ->
        [one] Noch { $count } Minute.
       *[other] Noch { $count } Minuten.
    }
line_time_left = Noch { $minutes } und { $seconds }.

line_no_words_left = Kein Wort fehlt mehr.
line_words_left =
    { $count ->
        [one] Noch { $count } Wort.
       *[other] Noch { $count } Wörter.
    }
line_lengths_left = Noch { $groups }.
line_length_group =
    { $count ->
        [one] { $count } Wort mit { $length } Buchstaben
       *[other] { $count } Wörter mit { $length } Buchstaben
    }
line_length =
    { $length ->
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn
       *[other] { $length }
    }

line_found = Gefunden: { $words }.
line_bonus_words = Bonuswörter: { $words }.
line_answers = Diese Buchstaben ergeben: { $words }.
line_solved = Gelöst: { $words }.
line_not_solved = Nicht gelöst: { $words }.
line_best_missed = Die besten verpassten: { $words }.
line_missed =
    { $length ->
        [one] Verpasst, { $length } Buchstabe: { $words }.
       *[other] Verpasst, { $length } Buchstaben: { $words }.
    }

line_end_of_rounds = Spiel vorbei. Du hast { $solved } von { $rounds } gelöst.
line_perfect_rounds = Perfekt! Du hast { $solved } von { $rounds } gelöst.
line_well_played_rounds = Gut gespielt! Du hast { $solved } von { $rounds } gelöst.
line_end_of_rack =
    { $possible ->
        [one] Du hast { $found } von { $possible } Wort gefunden.
       *[other] Du hast { $found } von { $possible } Wörtern gefunden.
    }
line_well_played = Gut gespielt!
line_end_of_claims =
    { $possible ->
        [one] Du hast { $found } von { $possible } Wort geschnappt.
       *[other] Du hast { $found } von { $possible } Wörtern geschnappt.
    }
line_won = Gewonnen: Du hast alle Wörter gefunden!
line_rank = Rang: { $rank }.
line_original = Das Ausgangswort war: { $word }.
line_final_score = Endstand: { $score }.
line_high_score = Dein Rekord: { $score }.
line_share_daily =
    { $days ->
        [one] Serie: { $days } Tag. Zum Teilen:
       *[other] Serie: { $days } Tage. Zum Teilen:
    }
line_made_the_board = Du bist unter den besten 10. Drücke die Eingabetaste.
line_name_question = Du bist auf Platz { $rank } der Bestenliste! Gib deinen Namen ein oder drücke die Eingabetaste für { $name }.
line_standing = { $rank }. { $name }: { $score }.
line_blocked_word = (ein gesperrtes Wort)

line_room_entered = Du bist in Raum { $code }.
line_room_commands = Im Raum: /standings, /players, /link, /help, /leave.
line_room_host_commands = Als Spielleitung: /start, /end, /game zum Ändern des Spiels und /seats, um jemanden zu entfernen.
line_room_code = Der Code ist { $code }.
line_room_answer_seat = Antworte mit /seats.
line_room_help = Züge: { $commands }. Gratis: /letters, /found, /time.
line_room_no_corrections = Im Rennen spielen alle mit denselben Wörtern.
line_room_members = Dabei: { $names }.
line_room_joined = { $name } ist da.
line_room_claimed = { $name } hat { $word } geschnappt.
line_room_freed = Jemand wurde entfernt. Wieder frei: { $words }.
line_room_stand_in = Die Spielleitung ist weg, also hast du /start und /end.
line_room_offline = Die Verbindung ist abgebrochen. Neuer Versuch.
line_room_online = Wieder verbunden.
line_room_state = { $title }. { $next }
line_room_start = Gib /start ein, wenn alle da sind.
line_race_is_on = Das Rennen läuft.
line_race_starts =
    { $seconds ->
        [one] Rennen { $race } beginnt in { $seconds } Sekunde.
       *[other] Rennen { $race } beginnt in { $seconds } Sekunden.
    }
line_race_done =
    { $score ->
        [one] Du bist fertig, mit { $score } Punkt. Warte auf die anderen.
       *[other] Du bist fertig, mit { $score } Punkten. Warte auf die anderen.
    }
line_race_over = Das Rennen ist vorbei.
line_no_race_yet = Es gab noch kein Rennen.
line_entrance_question = Gib n für einen neuen Raum ein, den Code oder Link eines Raums zum Betreten, oder /back.
line_entrance_again = Die Eingabetaste betritt { $room }.
line_entrance_address = Gib die Adresse des Servers ein, etwa 192.168.1.5:8080.
line_entrance_enter_serves = Oder drücke die Eingabetaste, dann stellt dieser Computer das Spiel in deinem Netzwerk bereit, bis du es beendest.
line_entrance_here_serves = Oder gib here ein, dann stellt dieser Computer das Spiel in deinem Netzwerk bereit, bis du es beendest.
line_entrance_enter_is_here = Die Eingabetaste gilt für einen Raum, der auf diesem Computer lief.
line_solver_opening = Der Wortfinder hat drei Suchen: /words, /phrases und /match. /help erklärt mehr, und /back verlässt ihn.
line_solver_words = Gib Buchstaben ein, mit einem Fragezeichen für einen Joker.
line_solver_phrases = Gib einen Namen oder ein paar Wörter ein. Danach verlangt +WORT ein Wort, -WORT schließt eins aus, und 5,4 legt die Längen fest.
line_solver_match = Gib ein Muster ein: Ein Unterstrich ist ein Buchstabe, ein Stern beliebig viele.
line_solver_help = /common bleibt bei häufigen Wörtern, /names nimmt Namen dazu, und /hooks nennt Punkte und Anleger jedes Worts. Noch einmal eingegeben, gilt es nicht mehr. /define WORT nennt eine Bedeutung. Ein Schrägstrich und ein Muster nach den Buchstaben lassen nur passende Wörter übrig.
line_solver_more = Noch { $count }. Weiter mit der Eingabetaste.
line_solver_blanks = { $word } (Joker als { $letters })
