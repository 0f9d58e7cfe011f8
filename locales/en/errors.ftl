### Why a request is refused: the cause, and then the remedy.
###
### Over HTTP a message's id is the error's `code`, which programs rely on. Reword a message as you
### like, but never rename or remove one.

## Options

option_of_another_game = The { $option } option belongs to { $owners }, not { $game }. Leave it out.
game_has_no_clock = { $game } has no clock. Leave out the timer option.
no_such_timer = { $game } has no such timer. Use { $choices }.
timer_of_no_seconds = A timer needs at least 1 second. For no clock, use off.
no_auto_timer = Only Hunt has an auto timer. Use a number of seconds, or off.
no_such_length = { $game } has no racks of length { $length }. Use a length of { $lengths }, or random.
category_with_own_list = Your own list is its own category. Leave out the category option.

## The locale

no_such_locale = { $given } is not a language that Wordtwirl speaks. Use { $choices }.

## Deals

cannot_deal_blocked = A blocked word cannot be dealt. Choose another.
cannot_deal_unknown = Cannot deal { $word }: it is not in the dictionary. Choose another word.
cannot_deal_length = Cannot deal { $word }: this game needs { $lengths } letters. Choose another word.
cannot_scramble = Cannot deal { $word }: every order of its letters is a word. Choose another word.
nothing_to_deal = Nothing to deal: the list has only words that are blocked, or that you asked never to get. Add others.
nothing_of_length =
    Nothing to deal: the list has no word of { $lengths } letters that can be scrambled. { $option ->
        [level] Add some, or choose another level.
        [length] Add some, or choose another length.
       *[other] Add some.
    }

## Saved games

no_such_game = You have no such game. Start a new one.
game_expired = This game was left unfinished for 30 days, and has gone. Start a new one.
game_is_full = This game has had its limit of 20,000 moves. Start a new one.
game_moved_on = This game has moved on. Fetch it again, and send seq { $seq }.
round_has_passed = That move was for an earlier word, and was not made. Play the word on show.
game_unreadable = Cannot go on: { $cause }

## The daily, challenges and practice

bad_date = That is not a date. Write it as YYYY-MM-DD, such as 2026-01-31.
daily_not_begun = { $date } has not begun anywhere yet. Check your device's date, or come back then.
daily_too_early = The first daily is { $first }. Choose a later date.
daily_too_late = This release has no daily for { $date }. Choose an earlier date, or upgrade.
bad_day_count = That is too many days, or too few. Choose from 1 to { $most }.
bad_utc_offset = That is not an offset from UTC. Give it in minutes, such as 60 or -300.
no_such_level = There is no such level. Choose one from 1 to { $last }.
no_such_chapter = There is no such chapter. Choose one from 1 to { $last }.
level_locked = Level { $level } is not open yet. Levels open in order, and your next is level { $next }.
journey_finished = You have finished the journey. Choose a level from 1 to { $last } to play it again.
code_mistyped = That code has a mistake in it. Check each character, or paste it.
code_is_newer = That code is from a newer Wordtwirl. Upgrade to play it.
nothing_to_practise = Nothing to practise now. Words that you miss become cards, and come back on later days.
practice_done_today =
    That is today's ten. { $count ->
        [one] { $count } more word waits
       *[other] { $count } more words wait
    } for tomorrow.

## Leaderboards and names

bad_board_name = A board's name is 1 to 64 letters, digits, - and _, such as wordscramble_animals_60s.
game_not_ranked = This game is not ranked. Play Sprint on the built-in words to the end of its clock.
score_entered_already = This game's score has been entered already. Play again for another.
score_too_low = This score is not in the top 10. Play again to beat it.
name_too_long = A name has at most 24 characters. Use a shorter one.
name_has_controls = A name cannot hold control or text-direction characters. Type it again without them.
name_is_unseen = That name has nothing that can be seen. Type one with a letter or a sign in it.
name_is_blocked = That name holds a blocked word. Choose another.
name_needed = A player needs a name. Type one.

## Corrections

correction_not_a_word = That is not a word. Use 1 to 64 letters.
correction_is_blocked = That word is blocked. The block_words setting allows such words.
too_many_corrections = You have reached the limit of 5,000 corrections. Undo some first.
no_such_correction = You have no correction for that word. Check your list of them.

## Word lists. $list is a file's name, or list_pasted.

no_such_list = There is no such word list. Check the link or the code, or add the list again.
no_such_kept_list = That list is no longer among yours. It may have been deleted on another device.
bad_list_name = A list's name is 1 to 60 characters, on one line. Choose another.
bad_rack_review = That names no deck or no rack. Send the deck's id, and the rack's letters.
bad_list_key = A list's key is 1 to 64 letters and digits. Choose another.
bad_list_table = The table is not a JSON array of rows. Write it as [["cat", "a pet"], ["dog", ""]].
too_many_kept_lists = You have 200 lists, which is as many as can be kept. Delete one first.
no_such_language = There is no such language. See /api/lists for the codes.
no_built_in_words = That language has no built-in words. Choose { $codes }.
no_such_pack = There is no pack called { $name }. See `wordtwirl words packs`.
bad_pack_name = A pack's name is 1 to 40 letters, digits, - and _, such as week3.
lists_differ_in_language = The two lists are in different languages. Use one.
list_is_binary = { $list } is a binary file, not a word list. Use a plain text or CSV file.
list_is_spreadsheet = { $list } is in an old or binary Office format, such as .xls or .doc. Save it as .xlsx, .docx or CSV, and use that.
list_is_document = { $list } is a kind of document or archive that cannot be read. Save it as plain text, CSV, .xlsx or .docx, or paste its text.
list_is_pdf = { $list } is a PDF, which cannot be read. Copy its words, and paste them as text.
list_is_encrypted = { $list } is encrypted with a password. Save a copy without one, and use that.
list_is_damaged = { $list } is damaged or incomplete. Download or save it again, as CSV if need be, or paste its text.
list_unpacks_too_large = { $list } is too large: it unpacks to over the limit of { $mebibytes } MiB. Copy just the words into a new sheet, or save it as CSV.
list_is_bad_json = { $list } is not valid JSON: see line { $line }. Write it as an array of strings, such as ["cat", "dog"].
list_lacks_column = { $list } has no column "{ $name }". Choose among { $choices }.
list_lacks_sheet = { $list } has no sheet "{ $name }". Choose among { $choices }.
no_such_encoding = There is no encoding called "{ $name }". Use one such as utf-8, utf-16, windows-1252 or macintosh.
list_too_long = { $list } is over the limit of 5 million words. Use a shorter list.
list_is_empty = { $list } has no usable word: it is empty. Put one word on each line.
list_has_no_words = { $list } has no usable word, only entries such as { $examples }. Words are letters only.
bad_word_count = The count must be from 1 to 500.

## Files

file_unreadable = Cannot read { $path }: { $cause }. Check the path.
file_too_large = { $path } is over the limit of 256 MiB. Use a smaller file.
file_not_utf8 = { $path } is not UTF-8 text. Check that it is the right file, and save it as UTF-8.

## Profiles and settings

profile_damaged = This is not a whole Wordtwirl profile: { $cause }. Export it again, and copy the whole file.
profile_is_newer = This profile is from a newer Wordtwirl (format { $format }). Upgrade to import it.
setting_does_not_fit = { $value } does not fit. Use a value such as { $choices }.
unknown_setting = There is no setting called { $name }. See /api/me for their names.
bad_sync_part = A part names its device in 1 to 64 letters and digits, and holds at most 200 facts.

## The solver

no_letters = There are no letters to solve. Give some, such as retains.
digit_in_letters = { $digit } is a digit. Use letters only.
not_a_letter = { $mark } is not a letter. Use letters, and ? for any letter.
too_many_letters = { $count } letters is over the limit of 64. Use fewer.
too_many_blanks = { $count } blanks is over the limit of 8. Use fewer.
cannot_include = The text does not have the letters for { $word }. Include another word.
bad_lengths = { $text } is not a list of lengths. Give each word's number of letters, as in 5,4.
lengths_differ = The lengths add up to { $wanted }, but the text's letters to { $letters }. Change one or the other.
pattern_differs = The pattern's letters add up to { $wanted }, but the text's to { $letters }. Write one _ for each unknown letter.
pattern_lacks = The text has no { $letter } left for the pattern. Check the letters of both.
open_pattern = A phrase's pattern cannot have a *. Write one _ for each unknown letter.
shapes_disagree = The lengths and the pattern divide the words differently. Give only one of them.
too_many_shaped_words = The lengths or the pattern need more words ({ $words }) than the most allowed ({ $most }). Leave out that limit.
shape_too_short = The lengths or the pattern need a shorter word ({ $length }) than the shortest allowed ({ $min }). Leave out that limit.
no_place_for = The lengths or the pattern have no place for { $word }. Include another word, or change them.
too_many_shapes = That is too many different shapes for so many different letters. Take the words that you know out of the text.

## Rooms

no_such_room = There is no room { $code }. Check the code with your host: a room closes after a day without play.
bad_room_code = That is not a room's code. A code is six letters, with no vowel.
room_damaged = This room is damaged. Make a new one.
room_worn_out = This room has had all the play that one can hold. Make a new one.
room_is_full = This room is full: the limit is 50 players. Ask the host to make another.
room_too_many_connections = This room has its limit of 250 connections. Close some tabs.
room_name_taken = Someone in this room has that name. Choose another.
removed_from_room = The host has removed you from this room. Ask them to let you back in.
removed_name_taken = Someone else here is now called { $name }. Ask them to leave, and join under another name.
already_seated = You have a seat in this room. Leave it before you ask for another.
seat_not_away = That seat is in use, or is the host's. Join under another name.
host_only = Only the host can do that. Ask them.
host_cannot_be_removed = The host cannot be removed. Choose another player.
race_is_on = A race is on. Wait for it to end.
race_needs_two = A race needs two players. Share the code.
race_fixes_setup = A race is on. Change the game after it.
race_fixes_name = You are in this race as { $name }. Keep that until it ends.
not_in_race = You are not in that race. Join, and wait for the next.
race_not_running = Your race is not running. Wait for the next.
race_moved_on = Your game has moved on. Send seq { $seq }.
report_not_ready = There is a report only after a race. Wait for its end.
no_such_race = This room has had no race { $race }. Choose an earlier one.
no_such_race_option = A race has no option called { $name }. Leave it out.
game_not_raced = A race is at { $games }. Choose one.
game_has_no_claims = Claim is for { $games }. Choose one, or switch Claim off.
bad_race_clock = A race's clock is 1 to 3,600 seconds, or off. Choose one.
race_list_too_long = That list is over a race's limit of 5,000 words. Use a shorter one.

## The database. $database is its path, or the_database.

database_unavailable = { $database } cannot be used now: { $cause }. Check its disk and permissions, then try again.
database_unreachable = { $database } cannot be used now: { $cause }. Check that it is running and its URL is right, then try again.
# $cause ends with its remedy.
database_insecure = { $database } cannot be reached securely: { $cause }
database_row_damaged = { $database } holds a damaged row: { $cause }. Restore a backup, or start another game.
database_damaged = { $database } is damaged: { $cause }. Restore a backup, or move it away to start afresh.
database_is_newer = { $database } was written by a newer Wordtwirl (format { $format }). Upgrade to open it.

## HTTP

malformed_body = The request's body cannot be read: { $cause }. See /api/openapi.json for its form.
malformed_query = The request's query cannot be read: { $cause }. See /api/openapi.json for its form.
malformed_message = That message cannot be read: { $cause }. See docs/http-api.md.
websocket_needed = The request's head cannot be read: this address takes a WebSocket. See /api/openapi.json for its form.
body_too_large = The request's body is over the limit of { $limit }. Send a smaller one.
body_too_many_items = That file has more items than this server reads at once. Send a shorter one.
body_too_slow = The request's body did not arrive in time. Send it again.
foreign_origin = This request came from another site. Behind a proxy, start with --public-url.
no_such_route = There is nothing at this address. See /api/openapi.json for the routes.
wrong_method = This address does not take that method. See /api/openapi.json for those it takes.
too_many_requests = That is over the limit of 25 requests a second for a player. Wait a second and try again.
too_many_from_address = The server is getting too many requests from your network. Wait a second and try again.
solver_busy = The solver is busy with other people’s searches. Try again in a moment.
too_many_lists = You have shared as many word lists as this server takes in 30 days: 200, or 16 MiB in all. Use one that you have shared, or try again later.
too_many_lists_from_address = Your network has shared as many word lists as this server takes for now. Use one that is already shared, or try again tomorrow.
