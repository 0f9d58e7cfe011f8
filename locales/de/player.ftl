list_or = { $others } oder { $last }
list_and = { $others } und { $last }
span = { $least } bis { $most }
span_open = { $least } oder mehr

meaning_sense = { $part }: { $gloss }
meaning_form = { $relation } von { $base }
meaning_missing = Keine Bedeutung hinterlegt.
meaning_missing_of_word = Ein echtes Wort, aber es ist keine Bedeutung hinterlegt.
meaning_spellings = Schreibweise: { $spellings }
meaning_unknown_word = Nicht im eingebauten Wörterbuch.
meaning_near_words = Nicht im eingebauten Wörterbuch. Meintest du { $near }?

correction_never = { $word } wird nie mehr abgefragt, außer in gewerteten Spielen, Rennen, Tagesrätseln, Leveln und Duellen.
correction_accepted = { $word } gilt ab jetzt, außer in gewerteten Spielen, Rennen, Tagesrätseln und Duellen.
correction_undone = Über { $word } entscheidet wieder das Wörterbuch.

daily_share = Wordtwirl { $date }: { $found }/{ $possible } Wörter { $squares }
daily_share_ranked = Wordtwirl { $date }: { $found }/{ $possible } Wörter, { $rank } { $squares }

name_anonymous = Anonym
name_host = Spielleitung
name_watcher = Gast { $seat }

list_pasted = Diese Liste
list_standard_input = Die Standardeingabe
list_skipped =
    { $count ->
        [one] { $count } Eintrag übersprungen, der kein einzelnes Wort aus 1 bis 64 Buchstaben ist: { $examples }.
       *[other] { $count } Einträge übersprungen, die kein einzelnes Wort aus 1 bis 64 Buchstaben sind, etwa { $examples }.
    }{ $names ->
        [yes] {" "}Namen zählen dazu, außer mit --names keep.
       *[no] {""}
    }

spreadsheet_name = Name
spreadsheet_rank = Platz
spreadsheet_score = Punkte
spreadsheet_found = gefunden
spreadsheet_missed = verpasst
spreadsheet_taken = vergeben
spreadsheet_stuck = hängen geblieben
spreadsheet_given_up = aufgegeben
spreadsheet_not_reached = nicht erreicht
spreadsheet_typed = eingegeben für { $word }
spreadsheet_non_words = keine Wörter

setting_packs = Zusätzliche Wortpakete
setting_language = Sprache der Wörter
setting_locale = Sprache der Anzeige
setting_no_repeats = Keine Wiederholungen
setting_statistics = Gesamtstatistik
setting_terse = Knapper Zeilenmodus
setting_sorted_letters = Buchstaben sortieren
setting_phonetic = Buchstabieralphabet
setting_line_mode_help = Im Zeilenmodus: weniger sagen, die Buchstaben sortieren und sie als Anton, Berta buchstabieren.
setting_wheel = Buchstabenkreis
setting_sound = Töne
setting_haptics = Vibration
setting_browser_help = Im Browser: ein Kreis statt einer Reihe von Steinen, Töne beim Spielen und leichtes Vibrieren.
setting_tick_sound = Ticken
setting_end_sound = Schlusston
setting_block_words = Anstößige Wörter sperren
setting_plain = Im Zeilenmodus starten

settings_file_head =
    Die Einstellungen von Wordtwirl. Deine Kommentare bleiben beim Speichern erhalten.
    Optionen auf der Befehlszeile haben Vorrang vor dem, was hier steht.
setting_packs_help = Wortpakete, die das Wörterbuch ergänzen, etwa ["woche3"]. Siehe `wordtwirl words packs`.
setting_language_help = Der Code für die Sprache der Wörter, etwa "de". Mit "auto" sind sie englisch, außer die Anzeige ist beim ersten Spiel in einer anderen Sprache.
setting_locale_help = Der Code für die Sprache der Anzeige, oder "auto", um dem System zu folgen.
setting_no_repeats_help = Ausgeteilte Buchstabensätze merken, damit keiner wiederkommt, bevor alle dran waren.
setting_statistics_help = Beendete Spiele zur Gesamtstatistik zählen.
setting_block_words_help = Beleidigungen und Kraftausdrücke aus dem Spiel halten, auch in deinen eigenen Listen.
setting_sounds_help = In jeder der letzten zehn Sekunden und am Spielende einen Signalton geben.
setting_plain_help = Den Zeilenmodus statt des Vollbilds nutzen. Er eignet sich für Screenreader.
