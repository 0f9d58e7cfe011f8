### What the commands report. Those in lower case follow "note:" or a colon. What is in backticks,
### and an option such as --words, is typed as it stands.

## After a mistake in the arguments

usage_tip = Tip: { $tip }.
usage_help = Add --help to see what this command takes.
usage_language = use { $codes }. Other scripts need no --language
usage_trusted_proxy = give an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8
usage_public_url = give a scheme and a host with no path, such as https://words.example.org

## Word lists

source_missing = There is no file or pack called { $name }. Check the path, or see `wordtwirl words packs`.
source_is_input = A game needs standard input for its moves. Name a file or a pack.
source_in_usual_language = { $path } was read in the language of your words, { $code }. For another, add --language.
source_not_built_in = There is no built-in { $language } dictionary. Name a list with --words.
source_lost_accents = accents were dropped from this list. If they matter, add --language with { $codes }.
source_taken_for_english = this list has accents. If it is not English, add --language with { $codes }, and no word will get an English meaning as its clue.
source_is_pack = { $name } is a pack, which was read when it was added. To read its file in another way, add it again.
source_is_unnamed = No file is named, so the options for reading one have no effect. Name it with --words.
source_read_as_pairs = read as entries with clues, starting with "{ $entry }". If it is only words, add --shape words.
source_read_as_phrases = some entries are phrases, such as "{ $entry }". To split them, add --shape words.
source_read_as_words = lines of several words were split. Add --shape lines for phrases, or --shape pairs for words with clues.
# $columns is such as: 1 "Word", 2 "Week".
source_read_columns =
    { $clue ->
        [0] took the entries from column { $column }
       *[other] took the entries from column { $column } and the clues from column { $clue }
    }. For others, add --column or --clue-column: there are { $columns }.
source_read_one_sheet = read only the sheet "{ $sheet }". To choose, add --sheet with { $sheets }.
source_guessed_encoding = it is not UTF-8, and was read as { $name }. If letters look wrong, add --encoding.
source_too_long_to_print = This list has { $count } entries, and a worksheet holds { $most }. Shorten it, or add --count to pick some at random.
source_cut_clues = clues of over 500 characters were cut short.
source_left_out =
    { $count ->
        [one] skipped { $examples }, as a heading or for not being 1 to 64 letters with no digit or symbol.
       *[other] skipped { $count } headings or entries that are not 1 to 64 letters with no digit or symbol, such as { $examples }.
    }{ $names ->
        [yes] {" "}Names are skipped too, unless you add --names keep.
       *[no] {""}
    }
source_blocked =
    { $count ->
        [one] { $count } more entry is a word that games never show.
       *[other] { $count } more entries are words that games never show.
    }
source_is_short = --words replaces the dictionary, so only this short list's words count. To have real words accepted too, use --deal-from.

## solve

solve_min_above_max = --min { $min } is above the longest length, { $max }. Lower it.
search_nothing = nothing fits.
solve_nothing = No word fits.
solve_summary =
    { $count ->
        [one] { $count } word, each with its points.
       *[other] { $count } words, each with its points.
    }
solve_blanks = A capital is played by a blank.
solve_fault_on_line = line { $line }: { $fault }
solve_faults =
    { $lines ->
        [one] { $faults } of { $lines } line could not be solved. Correct those named above.
       *[other] { $faults } of { $lines } lines could not be solved. Correct those named above.
    }

## words

pack_added =
    { $count ->
        [one] Added { $name }: { $count } word. Try `wordtwirl play sprint --deal-from { $name }`.
       *[other] Added { $name }: { $count } words. Try `wordtwirl play sprint --deal-from { $name }`.
    }
pack_replaced =
    { $count ->
        [one] Replaced { $name }: { $count } word. Try `wordtwirl play sprint --deal-from { $name }`.
       *[other] Replaced { $name }: { $count } words. Try `wordtwirl play sprint --deal-from { $name }`.
    }
pack_removed = Removed { $name }.
pack_none_yet = no packs yet. Make one with `wordtwirl words add NAME FILE`.
# $count is of files and folders.
extract_left_out =
    { $count ->
        [one] left out { $count } that could not be read or was over 8 MiB.
       *[other] left out { $count } that could not be read or were over 8 MiB.
    }
extract_nothing =
    { $count ->
        [one] no new word in { $count } source file.
       *[other] no new word in { $count } source files.
    }

## join

join_needs_name = A player needs a name. Give one with --name.
join_name_question = Your name:
join_name_question_again = Your name (Enter for { $name }):

## stats and settings

stats_switched_on = Statistics are on.
stats_switched_off = Statistics are off.
stats_are_off = statistics are off. `wordtwirl stats on` counts new games again.
stats_chart_heading = Words found on each of the last { $days } days, at most { $most }
stats_reset = Statistics reset.
settings_how_to_edit = edit { $path }, or use `wordtwirl settings set`.

## scores

scores_none_yet = no scores yet. Play Sprint to the end of its clock to enter one.
scores_board_empty = { $board } has no scores. `wordtwirl scores` lists the boards that do.
scores_no_such_rank = { $board } has no rank { $rank }. See `wordtwirl scores list { $board }`.
scores_removed = Removed { $name }, { $score }, from { $board }.
scores_exported =
    { $count ->
        [one] Wrote { $count } board to { $path }.
       *[other] Wrote { $count } boards to { $path }.
    }
scores_imported =
    { $count ->
        [one] Added { $count } score; { $known } already here.
       *[other] Added { $count } scores; { $known } already here.
    }
scores_left_out = left out { $count } with a score below 1 or a name that is not allowed.

## export, import and replay

export_folder_missing = The folder of { $path } is missing. Check the path.
export_left_out = This could not be read, and is left out: { $part }.
export_done =
    { $count ->
        [one] Wrote { $count } game to { $path }.
       *[other] Wrote { $count } games to { $path }.
    }
import_done =
    { $count ->
        [one] Added { $count } game; { $known } already here.
       *[other] Added { $count } games; { $known } already here.
    }
replay_no_such_game = { $path } has no game { $number }: it holds { $count }.
replay_heading = Game { $number }: { $game }.

## serve

serve_own_url = Play at { $url }
serve_shared_url = Others play at { $url }
serve_not_shared = no other device can reach this address. Check --listen and the network.
serve_port_in_use = The port of { $address } is already in use. Stop the program that has it, or choose another with --listen.
serve_cannot_listen = Cannot listen on { $address }: { $cause }. Try --listen 127.0.0.1:8080.

## site

site_written = Wrote the site to { $path }. Put that folder on any file server.
site_folder_in_use = { $path } holds other files, such as { $file }. Name a new or empty folder.
site_not_a_folder = { $path } is a file. Name a new or empty folder.
site_file_in_the_way = The site needs { $path }, where there is a file that it did not write. Move that file.

## --database and copy-database

location_unsupported = A { $scheme } database is not supported. Use sqlite:PATH or postgres://.
location_not_a_url = That is not a URL. Write postgres://USER:PASSWORD@HOST/NAME.
location_needs_path = --database needs a path.
location_missing = There is no database at { $path }. Name one with --database.
copy_needs_postgres = This copies into PostgreSQL. Give a URL such as postgres://USER@HOST/NAME.
copy_source_missing = There is no database at { $path }. Name one with --from.
copy_target_in_use = { $target } already holds games or players. Copy into a new one.
# $fault is a sentence of errors.ftl, whose $database is copy_either_database.
copy_failed = Nothing was copied: { $fault }
copy_either_database = a database
copy_done =
    { $count ->
        [one] Copied { $count } row. Serve with the same URL as --database.
       *[other] Copied { $count } rows. Serve with the same URL as --database.
    }

## PostgreSQL's options. Those that begin in lower case follow a colon.

postgres_option_unknown = The PostgreSQL URL has the option { $name }, which Wordtwirl does not know. Check its spelling, or leave it out.
postgres_option_malformed = The PostgreSQL URL’s option { $name } lacks a value that it can take. Correct it, or leave it out.
postgres_option_after_password = An option after the password in the PostgreSQL URL cannot be read. Write an & in the password as %26, or put the password last.
postgres_sslmode_unknown = sslmode or PGSSLMODE cannot be read. Use disable, allow, prefer, require, verify-ca or verify-full.
postgres_certificate_unreadable = Cannot read { $path }: { $cause }. Check sslrootcert or PGSSLROOTCERT.
postgres_no_certificate_in_file = { $path } holds no certificate in PEM. Check sslrootcert or PGSSLROOTCERT.
tls_not_offered = it does not offer TLS. Set ssl = on there, or change sslmode or PGSSLMODE.
tls_failed = TLS failed ({ $cause }). Check the database’s ssl settings.
tls_unknown_issuer = its certificate is not from a trusted authority. Give sslrootcert the authority’s certificate, or the database’s own.
tls_expired = its certificate has expired. Renew it, or check this machine’s clock.
tls_not_valid_yet = its certificate is not valid yet. Check this machine’s clock.
tls_wrong_name = its certificate is for another host name. Connect by that name, or use sslmode=verify-ca.
tls_version_1 = its certificate is of X.509 version 1, whose issuer cannot be checked. Issue it again with a subjectAltName, or give sslrootcert that very certificate.
tls_certificate_unfit = its certificate cannot be used ({ $cause }). Issue it again as a server’s, with a subjectAltName.

## backup and prune

backup_done = Copied { $source } to { $path }.
backup_file_exists = { $path } exists already. Name a new file.
backup_needs_sqlite = This copies a SQLite database. For PostgreSQL, use pg_dump.
# $fault is a sentence of errors.ftl, whose $database is backup_either_file.
backup_failed = No backup was made: { $fault }
backup_either_file = { $source } or its copy { $path }
prune_counts =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    } and { $lists ->
        [one] { $lists } word list
       *[other] { $lists } word lists
    }
prune_nothing = No player or word list has gone unused for { $days } days.
prune_would_delete = Unused for { $days } days: { $what }. Nothing was deleted. Make a backup, then add --yes.
prune_deleted = Deleted { $what }, unused for { $days } days.
prune_progress = Deleting: { $figure }

## licenses

licenses_own = Wordtwirl is under the MIT or the Apache-2.0 licence, at your choice.
licenses_sources = Its words come from these sources.
word_cannot_be_packed = "{ $word }" cannot be packed. It must be letters alone, with no capital but its first, and fold as no other word does.
