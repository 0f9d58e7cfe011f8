### Faults that no program tells apart: the causes inside errors.ftl's sentences, and what only the
### terminal meets.

## Names that were mistyped. $given is in quotes.

not_a_game = { $given } is not a game. Use { $choices }.
not_a_level = { $given } is not a level. Use { $choices }.
not_a_category = { $given } is not a category. Use { $choices }.
not_a_requirement = { $given } is not a kind of word to require. Use { $choices }.
not_a_move = { $given } is not a move. Use { $choices }.
not_a_phase = { $given } is not a phase. Use { $choices }.
not_an_outcome = { $given } is not an outcome. Use { $choices }.
not_a_result = { $given } is not a result. Use { $choices }.
not_a_timer = { $given } is not a timer. Use whole seconds, auto or off.
not_a_direction = { $given } is not a direction. Use { $choices }.
not_a_length = { $given } is not a length. Use a number of letters, or random.

## Records and profiles. Each follows a colon.

record_is_newer = this game was saved by a newer Wordtwirl (format { $format }). Upgrade to open it.
record_is_damaged = this game's record is damaged at event { $event }. Use another copy of it.
profile_of_other_format = it is of another format
profile_cut_short = it is cut short
profile_unreadable_at = it is damaged at line { $line }, column { $column }
profile_has_bad_name = a name is too long or holds control characters
profile_has_bad_score = a score is out of range
profile_has_bad_list = a list's name or its words have been altered
profile_has_bad_level = a level or its stars are out of range
profile_has_long_key = an id or a word is too long

## What an export could not read. $table is the database's own name for it.

left_out_game = the game { $id }
left_out_rows =
    { $count ->
        [one] part
       *[other] { $count } parts
    } of the table “{ $table }”
left_out_settings = the settings ({ $cause })

## Requests. Each follows a colon.

settings_lack_field = unknown field { $name }
section_lacks_field = unknown field { $name }, where { $game } has { $known }
setting_is_null = { $name } cannot be null
body_not_an_object = it is not a JSON object
body_broken_off = it broke off
body_has_unknown_option = there is no option called { $name }

## Why a room's connection is closed. At most 120 bytes each.

socket_room_closed = The room has closed.
socket_database_unavailable = The database is unavailable.
socket_needs_text = Send text.
socket_frame_refused = Send UTF-8, within the limit of 16 KiB.
socket_unreadable = That message cannot be read.

## The database. Those in lower case follow a colon.

the_database = The database
the_postgres_database = The PostgreSQL database
the_postgres_database_on = The PostgreSQL database on { $host }
store_lacks_number = a number is missing
store_lacks_text = a text is missing
store_has_foreign_tables = it holds another program's tables
store_file_moved = its file was moved or deleted
store_file_unopened = its file cannot be opened
store_too_slow = it did not answer in 10 seconds
store_connection_lost = the connection was lost
store_not_utf8 = its encoding is not UTF8, so make one with createdb --encoding UTF8
store_request_failed = a request failed
store_server_stopping = the server is stopping
store_written_twice = that was stored already
postgres_url_unreadable = The PostgreSQL URL cannot be read. Write it as postgres://USER:PASSWORD@HOST:PORT/NAME, with %40 for an @ in the password.
cannot_save = You can play, but Wordtwirl cannot save. { $cause }

## The engine on a device

download_damaged = A file of the game was damaged on its way. Reload the page.
device_request_unreadable = That cannot be played: { $cause }. Check the link.

## Files

file_unwritable = Cannot write { $path }: { $cause }. Check its folder and disk.
file_unremovable = Cannot remove { $path }: { $cause }. Check its folder.
fault_in_file = { $path }: { $fault }
fault_on_line = { $path }, line { $line }: { $fault }
no_board_files = { $folder } holds no <board>/{ $file }. Name the folder above the boards' folders.
board_file_unreadable = { $cause }. The file must be a JSON array of name, score and date.
bad_moment = That is not a time. Write it as 2026-01-31T09:30:00Z.
board_file_bad_date = { $date } is not a date. Write it as 2026-01-31.

## Settings

settings_line_unreadable = { $line }: { $cause }. Correct it, or delete the line.
fault_in_setting = { $name }: { $fault }
no_such_setting = there is no such setting. See `wordtwirl settings`.
no_such_setting_but = there is no such setting. Did you mean { $near }?
