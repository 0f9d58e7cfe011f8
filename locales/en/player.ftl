### What the terminal and the server both tell a player, outside a game.

## Parts of other sentences. $others is a list with commas.

list_or = { $others } or { $last }
list_and = { $others } and { $last }
span = { $least } to { $most }
span_open = { $least } or more

## Meanings. The arguments come from the dictionary: "noun: a small vessel", "past of run".

meaning_sense = { $part }: { $gloss }
meaning_form = { $relation } of { $base }
meaning_missing = No meaning is on file.
meaning_missing_of_word = A real word, but no meaning is on file for it.
# The words that are one to the games, such as "papá, papa".
meaning_spellings = Written as: { $spellings }
meaning_unknown_word = Not in the built-in dictionary.
meaning_near_words = Not in the built-in dictionary. Did you mean { $near }?

## Corrections

correction_never = { $word } will never be asked, except in ranked games, races, dailies, levels and challenges.
correction_accepted = { $word } is accepted from now on, except in ranked games, races, dailies and challenges.
correction_undone = The dictionary decides on { $word } again.

## The daily's line to share. $squares is a bar of four squares.

daily_share = Wordtwirl { $date }: { $found }/{ $possible } words { $squares }
daily_share_ranked = Wordtwirl { $date }: { $found }/{ $possible } words, { $rank } { $squares }

## Names for those who gave none

name_anonymous = Anonymous
name_host = Host
name_watcher = Watcher { $seat }

## Word lists

list_pasted = This list
list_standard_input = Standard input
list_skipped =
    { $count ->
        [one] skipped { $count } entry that is not one word of 1 to 64 letters, such as { $examples }.
       *[other] skipped { $count } entries that are not one word of 1 to 64 letters, such as { $examples }.
    }{ $names ->
        [yes] {" "}Names count as such, unless you add --names keep.
       *[no] {""}
    }

## A race's report, as a spreadsheet

spreadsheet_name = name
spreadsheet_rank = rank
spreadsheet_score = score
spreadsheet_found = found
spreadsheet_missed = missed
spreadsheet_taken = taken
spreadsheet_stuck = stuck
spreadsheet_given_up = given up
spreadsheet_not_reached = not reached
spreadsheet_typed = typed for { $word }
spreadsheet_non_words = not words

## Settings

setting_packs = Extra word packs
setting_language = Language of the words
setting_locale = Language of the screens
setting_no_repeats = No repeats
setting_statistics = Cumulative statistics
setting_terse = Terse line mode
setting_sorted_letters = Letters in order
setting_phonetic = Phonetic letters
setting_line_mode_help = In line mode: say less, sort the letters, and spell them as Alfa, Bravo.
setting_wheel = Letter wheel
setting_sound = Notes
setting_haptics = Haptics
setting_browser_help = In a browser: a wheel in place of a row of tiles, notes as you play, and a light buzz.
setting_tick_sound = Tick sound
setting_end_sound = End sound
setting_block_words = Block offensive words
setting_plain = Start in line mode

## Comments in the settings file

settings_file_head =
    Wordtwirl's settings. Your comments are kept when the game saves this file.
    Options on the command line override what is here.
setting_packs_help = Word packs that join the dictionary, such as ["week3"]. See `wordtwirl words packs`.
setting_language_help = The code of the words' language, such as "es". With "auto" they are English, unless a first game finds the screens in another.
setting_locale_help = The code of the screens' language, or "auto" to follow the system.
setting_no_repeats_help = Remember the racks dealt, so that none returns until all the others have come.
setting_statistics_help = Add finished games to the cumulative statistics.
setting_block_words_help = Keep slurs and profanity out of play, in your own lists too.
setting_sounds_help = Ring the bell in each of the last ten seconds, and when a game ends.
setting_plain_help = Use line mode in place of the full screen. It suits screen readers.
