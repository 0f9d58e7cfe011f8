screen_too_small = Vergrößere das Fenster auf { $width }×{ $height } oder nimm --plain.

key_enter = Enter
key_escape = Esc
key_space = Leer
key_tab = Tab
key_backspace = Rücktaste
key_backspace_short = Rück
key_control = Strg+{ $letter }
key_mouse = Maus

button_back = Zurück
button_cancel = Abbrechen
button_change = Ändern
button_choose = Wählen
button_clear = Leeren
button_close = Schließen
button_exit = Ende
button_help = Hilfe
button_open = Öffnen
button_play = Spielen
button_quit = Ende
button_reset = Löschen
button_save = Sichern
button_scroll = Blättern
button_start = Start
button_undo = Aufheben
button_game = Spiel
button_keep_them = Behalten
button_chart = Grafik
button_days = Pro Tag
button_weeks = Pro Woche
button_chapter = Kapitel
button_past_days = Frühere Tage
button_other_saved_games = Andere Spielstände
button_next_field = Feld
button_names = Namen
button_no_names = Ohne Namen
button_hooks = Anleger
button_no_hooks = Ohne Anleger
button_all_words = Alle Wörter
button_only_common = Nur gängige

button_submit = Prüfen
button_hint = Tipp
button_shuffle = Mischen
button_skip = Passen
button_pause = Pause
button_resume = Weiter
button_level = Stufe
button_reveal = Zeigen
button_reveal_it = Aufdecken
button_choose_for_me = Wähl für mich
button_use_help = Ja, hilf mir
button_end_it = Beenden
button_save_for_later = Speichern
button_give_up = Aufgeben
button_keep_playing = Weiterspielen
button_new_game = Neu
button_next_level = Weiter
button_try_again = Noch mal
button_replay = Noch mal
button_map = Karte
button_meanings = Bedeutung
button_share = Teilen
button_never_ask = Nie mehr
button_never_ask_it = Nie abfragen
button_menu = Menü

button_clue = Tipp
button_letter = Anfang
button_table = Liste
button_define = Info

button_play_again = Noch mal
button_answers = Lösungen
button_standings = Rangliste
button_end_the_race = Rennen beenden
button_leave_the_room = Raum verlassen
button_stay = Bleiben
button_make_room = Raum eröffnen
button_join_room = Raum betreten
button_this_computer = Dieser Computer
button_change_race = Spiel ändern
button_players = Plätze
button_do_it = Bestätigen

title_help = Hilfe
title_note = Hinweis
title_exit = Beenden
title_reset = Zurücksetzen
title_settings = Einstellungen
title_statistics = Statistik
title_corrections = Meine Korrekturen
title_journey = Reise
title_challenge = Duell
title_standings = Rangliste
title_board = Die besten 10
title_words = Wörter
title_meanings = Bedeutungen
title_initials = Fehlende Wörter
title_share = Teilen (zum Markieren Umschalt halten)
title_noted = Notiert
title_never = Nie abfragen
title_name = Rekord
list_has_more = { $arrows } mehr

help_start_game = Dieses Spiel sofort starten
help_choose_item = Im Menü wählen, oder zweimal klicken
help_change_option = Stufe, Kategorie oder Uhr des gewählten Spiels ändern
help_pack = Mit einem Wortpaket spielen: siehe wordtwirl words add --help
help_leave = Jederzeit gehen; ein laufendes Spiel wird gespeichert
help_submit = Das Wort prüfen
help_shuffle = Die Steine mischen
help_pause = Pausieren oder weiterspielen
help_aids = Hinweis für 2 Punkte kaufen; fehlende Wörter gratis ansehen
help_take_back = Einen Buchstaben zurücknehmen; Strg+U nimmt alle zurück
help_meanings = Bedeutungen zeigen (oder Wort anklicken); Ergebnis teilen
help_corrections = Abgelehntes Wort zulassen; eine Lösung nie mehr abfragen
help_exit = Das Spiel beenden oder für später speichern
help_mouse = Einen Stein oder eine Taste in der untersten Zeile anklicken
help_choose_setting = Eine Einstellung wählen
help_change_setting = Sie ändern
help_other_values = Für andere Werte: wordtwirl settings set hunt.timer 200
help_other_game = Ein anderes Spiel zeigen
help_reset_game = Die Statistik dieses Spiels zurücksetzen
help_chart = Wörter, Spiele oder Punkte als Grafik zeigen
help_chart_weeks = Eine Säule pro Tag oder pro Woche
help_choose_level = Ein erreichtes Level wählen oder anklicken
help_play_level = Es spielen. Nur dein bestes Ergebnis an Sternen zählt
help_chapter = Zu einem anderen Kapitel gehen
help_words_learned = Die Wörter des Kapitels mit ihren Bedeutungen zeigen
help_choose_word = Ein Wort wählen
help_undo = Wieder das Wörterbuch entscheiden lassen

menu_continue = Weiter mit { $game }
menu_journey_start = Reise beginnen
menu_journey = Weiter: Level { $level }
menu_journey_done = Reise geschafft
menu_map = Reisekarte
menu_daily = Tagesrätsel
menu_daily_streak = Rätsel, Serie { $days }
menu_practice = Training, { $due } fällig
menu_challenge = Duell annehmen
menu_race = Gemeinsames Rennen
menu_more = Wortfinder und mehr
menu_solver = Wortfinder
menu_pack = Wörter
menu_no_pack = Standard

menu_game_title = { $game }: { $tagline }
menu_about_saved = Deine Partie { $game }, so wie du sie verlassen hast.
menu_saved_since = Begonnen am { $date } um { $time }.
menu_about_journey = { $levels } Level { $game }, ab drei Buchstaben. Jeder Sieg öffnet das nächste.
menu_journey_state = Level { $level }, { $chapter }. Bisher { $stars }.
menu_about_map = Deine Kapitel, Sterne und Wörter. Spiel jedes erreichte Level.
menu_about_daily = Jeden Tag eine Partie { $game }, für alle dieselbe.
menu_daily_unplayed = noch nicht gespielt
menu_about_practice = Verpasste Wörter kommen gemischt wieder, seltener, wenn du sie kannst.
menu_about_race = Eröffne einen Raum oder betritt einen mit seinem Code. Alle bekommen dieselben Buchstaben, am Handy oder im Terminal.
menu_about_challenge = Spiel die Partie von jemand anderem nach und hol mehr Punkte.
menu_about_solver = Die Wörter in beliebigen Buchstaben, die Anagramme jedes Namens.
menu_about_statistics = Deine Rekorde und Summen in jedem Spiel und eine Grafik deiner Tage.
menu_about_settings = Uhren, Töne, Wiederholungen und mehr.
menu_about_corrections = Wörter, die du zugelassen hast oder nie abgefragt haben willst.
menu_code_question = Code oder Link eingeben oder einfügen.

screen_settings_saved = Wird sofort gespeichert
screen_languages = Sprache
screen_language_of_screens = Anzeige
screen_language_of_words = Wörter
screen_all_games = Alle Spiele
screen_line_mode = Zeilenmodus
screen_extra_pack = Wortpaket { $name }
screen_no_packs = keine
screen_reset_all = Ganze Statistik löschen
screen_reset_asked = j bestätigt
screen_reset_done = erledigt
value_on = an
value_off = aus
value_by_level = je nach Stufe
value_never = nie
value_auto = automatisch
value_auto_language = auto ({ $name })
value_random = zufällig
value_seconds = { $seconds } s

screen_statistics_off = In den Einstellungen ausgeschaltet
screen_reset_question = Statistik und Rekord für { $game } löschen?
screen_chart_title =
    { $measure ->
        [games] { $weekly ->
            [yes] Spiele pro Woche
           *[no] Spiele pro Tag
        }
        [points] { $weekly ->
            [yes] Punkte pro Woche
           *[no] Punkte pro Tag
        }
       *[words] { $weekly ->
            [yes] Wörter pro Woche
           *[no] Wörter pro Tag
        }
    }
screen_chart_first =
    { $weekly ->
        [yes] vor { $count } Wochen
       *[no] vor { $count } Tagen
    }
screen_chart_last =
    { $weekly ->
        [yes] letzte 7 Tage
       *[no] heute
    }
screen_corrections_remark = Nicht in gewerteten/geteilten Spielen
screen_no_corrections = Noch keine. Drücke + nach einem Fehler, - am Spielende.

screen_solver = Finder
screen_solver_words = Wörter
screen_solver_phrases = Wortfolgen
screen_type_letters = Gib Buchstaben ein. ? ist ein Joker (groß gezeigt), /h_t ein Muster.
screen_type_phrase = Gib einen Namen oder ein paar Wörter ein.
screen_solver_match = Muster
screen_include = Mit
screen_exclude = Ohne
screen_shape = Längen oder Muster
screen_type_include = Gib Wörter ein, die immer vorkommen sollen.
screen_type_exclude = Gib Wörter ein, die nicht vorkommen sollen.
screen_type_shape = Gib Längen wie 5,4 oder ein Muster wie g_t__ t___ ein.
screen_type_pattern = Gib ein Muster ein: _ ist ein Buchstabe, * beliebig viele, wie in h_us*
screen_letters_left = Übrige Buchstaben: { $letters }
screen_all_phrases =
    { $count ->
        [one] { $count } Wortfolge
       *[other] { $count } Wortfolgen, die besten zuerst
    }
screen_best_phrases =
    { $count ->
        [one] Die beste Wortfolge
       *[other] Die besten { $count } Wortfolgen
    }
screen_hurried_phrases = Schnelle Suche: { $count }. Mit einem festen Wort wird sie genauer
screen_matches =
    { $count ->
        [one] { $count } Treffer
       *[other] { $count } Treffer, die häufigsten zuerst
    }
screen_first_matches = Die häufigsten { $shown } von { $total }
screen_first_words =
    { $count ->
        [one] Die ersten { $shown } von { $count } Wort
       *[other] Die ersten { $shown } von { $count } Wörtern
    }

screen_level = Level { $level }
screen_chapter = Kapitel { $number }: { $name }
screen_words_of_chapter = Gelernte Wörter: { $name }
screen_level_not_won = Schaff dieses Level, dann stehen seine Wörter hier.
screen_best_stars = Rekord { $stars }
screen_lesson_spell = Die Buchstaben oben ergeben { $word }. Tippe oder klicke sie der Reihe nach.
screen_lesson_submit = Drücke jetzt Enter.
screen_lesson_again = Das steht im Gitter! Die Buchstaben ergeben noch ein Wort. Fülle alle Felder.

screen_daily = Rätsel { $date }
screen_practice = Training
screen_progress =
    { $possible ->
        [one] { $found } von { $possible } Wort
       *[other] { $found } von { $possible } Wörtern
    }
screen_round = Wort { $round }
screen_round_of = Wort { $round } von { $rounds }
screen_score = Punkte { $score }
screen_to_beat = Ziel { $score }
screen_high_score = Rekord { $score }
screen_place = Platz { $place }

screen_paused = P A U S E
screen_right = Richtig
screen_wrong = Falsch
screen_longest_word = Längstes Wort!
screen_new_rank = Neuer Rang: { $rank }!
screen_accept = { $word } zulassen
screen_answers = Die Buchstaben ergeben: { $words }
screen_hints_left =
    { $count ->
        [one] Noch { $count } Tipp
       *[other] Noch { $count } Tipps
    }
screen_clue = Hinweis: { $clue }
screen_length = Länge

screen_current = Jetzt
screen_cumulative = Gesamt
screen_cumulative_off = Statistik ausgeschaltet
screen_rank = Rang
screen_no_rank = noch keiner
screen_next = Nächster
screen_next_rank = { $rank } in { $count }
screen_bonus_words = Bonuswörter
screen_letters = { $length } Buchst.

screen_stars = Sterne
screen_free_helps = Gratistipps
screen_next_help = Es fehlen
screen_bonus_words_to_go =
    { $count ->
        [one] { $count } Bonuswort
       *[other] { $count } Bonuswörter
    }
screen_choose_cell = Wähle ein Feld zum Aufdecken.
screen_clue_given = Hinweis zu { $entry }, siehe ?
screen_clue_label = { $entry }:
screen_help_costs_stars = Kein Gratistipp: Das kann einen Stern kosten.
screen_stars_rule = Nach ein, zwei solchen Tipps bleibt ★★☆, dann ★☆☆.
screen_help_costs_points =
    { $points ->
        [one] Kein Gratistipp: Das kostet { $points } Punkt.
       *[other] Kein Gratistipp: Das kostet { $points } Punkte.
    }
screen_legend_missed = ✗ verpasst, ✓ gefunden
screen_legend_missed_taken = ✗ fehlt, ✓ deins, × weg

screen_give_up_question = Spiel beenden und die Lösungen sehen?
screen_exit_question = Beenden und Lösungen sehen, oder speichern?
screen_exit_kept_question = Für später speichern oder aufgeben?
screen_never_question = Welches Wort war unfair?
screen_never_footnote = Als Bonuswort zählt es weiterhin.
screen_name_question = Du bist auf Platz { $rank } der Bestenliste. Dein Name?
screen_name_countdown = Wird in { $seconds } s als { $name } gespeichert

screen_won = GEWONNEN
screen_perfect = PERFEKT
screen_well_played = GUT GESPIELT
screen_finished = GESCHAFFT
screen_time_up = DIE ZEIT IST UM
screen_game_over = SPIEL VORBEI
screen_final_score = Endstand { $score }
screen_final_rank = Rang: { $rank }
screen_solved = { $solved } von { $rounds } gelöst
screen_original = Das Ausgangswort war { $word }
screen_best_missed = Beste verpasste: { $words }
screen_last_answers = Zuletzt gesucht: { $words }
screen_length_progress =
    { $length ->
        [one] { $length } Buchstabe: { $found } von { $possible }
       *[other] { $length } Buchstaben: { $found } von { $possible }
    }
screen_answers_title = Lösungen ({ $legend })
screen_legend = ✓ deins, ** Original
screen_legend_taken = ✓ deins, × weg, ** Original

screen_room = Raum { $code }
screen_members = Dabei: { $count }
screen_you_stand_in = Die Leitung ist weg: Du startest und beendest die Rennen.
screen_time_left = noch { $clock }
screen_others_racing = Warten auf die anderen
screen_winner = { $name } gewinnt
screen_tie = Unentschieden
screen_leave_question = Im Raum geht es ohne dich weiter.
screen_waiting = Noch nicht gesendet: { $words }
screen_offline = Verbindung abgebrochen. Neuer Versuch …
screen_answer_seat = Drücke Esc, dann p.
screen_entrance_name = Dein Name
screen_entrance_room = Code oder Link
screen_entrance_server = Server
screen_entrance_name_advice = Die anderen sehen diesen Namen. Mit demselben Namen kommst du an deinen Platz zurück.
screen_entrance_room_advice = Gib die sechs Buchstaben des Raums ein oder füge seinen Link ein.
screen_entrance_join_advice = Gib die Adresse ein, mit der der Link des Raums beginnt, etwa 192.168.1.5:8080.
screen_entrance_make_advice = Lass das leer, dann stellt dieser Computer das Spiel in deinem Netzwerk bereit, bis du es beendest. Oder gib die Adresse eines Servers ein, etwa 192.168.1.5:8080.
