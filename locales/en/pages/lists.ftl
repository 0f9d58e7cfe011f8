### The player’s own word lists.

## The preview

lists_example =
    friend
    school
    because
lists_words = Words
lists_upload = Upload a file
lists_file_too_large = That file is over { $limit } MiB, which is more than a page can read. Use a smaller one.
lists_language = Language
lists_default_language = English (default)
lists_use = Use these words
lists_clear = Start again
lists_empty = There are no words yet. Type or paste some, or upload a file.
lists_reading = Reading…
lists_count =
    { $count ->
        [one] { $figure } word to play.
       *[other] { $figure } words to play.
    }
lists_marked =
    { $count ->
        [one] { $figure } marked row is not counted.
       *[other] { $figure } marked rows are not counted.
    }
lists_foreign = Many of these words have accents. Choose their language to keep its letters.
lists_no_game = No game can deal from these words.

lists_choose_shape = Read as
lists_choose_sheet = Sheet
lists_choose_column = Words from
lists_choose_clue_column = Clues from
lists_choose_encoding = Encoding
lists_automatic = Automatic
lists_shape_words = Single words
lists_shape_lines = Whole lines
lists_shape_pairs = With clues
# $name is the column’s heading, or its first cell.
lists_column = { $number }: { $name }
lists_no_clues = No clues
# $name is an encoding, such as windows-1252.
lists_script =
    { $script ->
        [western] Western
        [central] Central European
        [baltic] Baltic
        [turkish] Turkish
        [greek] Greek
        [cyrillic] Cyrillic
        [hebrew] Hebrew
        [arabic] Arabic
        [thai] Thai
        [japanese] Japanese
        [chinese] Chinese
        [korean] Korean
       *[unicode] Unicode
    } ({ $name })

lists_note_pairs = This was read as words with their clues. If it is not, change “Read as”.
lists_note_phrases = Some entries are phrases, and are kept whole. To split them, change “Read as”.
lists_note_split = Lines with several words were split into words. To keep them whole, change “Read as”.
lists_note_columns = This is a table. Check that the words and the clues come from the right columns.
lists_note_sheets = This workbook has several sheets, and only one is read.
lists_note_encoding = This file’s encoding was guessed. If letters look wrong, choose another.
lists_note_long_clues = Some clues were cut to 500 characters.

lists_skipped =
    { $count ->
        [one] Skipped { $figure } item
       *[other] Skipped { $figure } items
    }
lists_more =
    { $count ->
        [one] And { $figure } more.
       *[other] And { $figure } more.
    }
lists_restore = Add
lists_restore_named = Add { $text } to the table

## Why a row is not played, or an item was skipped

lists_mark_heading = Looks like a heading
lists_mark_name = Looks like a name
lists_mark_characters = Has digits or symbols
lists_mark_too_long = Over 64 letters
lists_mark_no_entry = A clue with no word
lists_mark_repeat = Repeated: played once
lists_mark_blocked = Offensive: never played

## The table

lists_table = Words and clues
lists_entry = Word
lists_clue = Clue
lists_drop = Remove
lists_entry_of = Word { $row }
lists_clue_of = Clue { $row }
lists_drop_row = Remove row { $row }
lists_add_row = Add a row
lists_find = Find
lists_only_marked = Only marked rows
lists_earlier = Previous
lists_later = Next
lists_range = { $first }–{ $last } of { $all }
lists_none_found = No rows

## Kept lists

lists_heading = New list
lists_about = Type or paste words, with clues if you like, or upload a spreadsheet, a document or a text file.
lists_edit_heading = Edit the list
lists_name = Name of the list
lists_unnamed = My list
lists_save = Save list
lists_discard = Discard changes
lists_unsaved = You have changed this list. Save it to play it and to get its new link. Links that you have handed out keep the words that they had.
lists_yours = Your lists
lists_all = All your lists
lists_pick = Choose one
lists_packs = Word packs
lists_play = Play
lists_play_this = Play this list
lists_share = Share
lists_edit = Edit
lists_rename = Rename
lists_delete = Delete
lists_play_named = Play { $name }
lists_share_named = Share { $name }
lists_edit_named = Edit { $name }
lists_worksheet_named = Worksheet of { $name }
lists_make_worksheet = Make a worksheet
lists_rename_named = Rename { $name }
lists_delete_named = Delete { $name }
lists_rename_heading = Rename the list
lists_delete_question = Delete “{ $name }”?
lists_delete_warning = It goes from all your devices. Links that you have handed out keep working.
lists_deleted = Deleted { $name }.

## Sharing

lists_strict = Exact spelling
lists_strict_means = Only the list’s own word is right, with its accents. Another word from the same letters costs nothing, but does not count.
lists_making_link = Making a link…
lists_type_at = Type this code at { $address }
lists_code_is = The code is { $letters }
lists_qr = QR code of the link
lists_no_server = This site keeps your lists on this device only, so there is no short code.
lists_offline = No connection, so this list is on this device only. Its short code will appear once you are online.
lists_in_link = The link below carries the whole list in itself.
lists_not_in_link = This list is too long to go in a link. To pass it on, send its file.
lists_too_large = This list is too large for the server, so it is on this device only. To share it, make it shorter.

## Where a shared link leads

lists_code = Have a list’s code?
lists_open = Open
lists_refused = This list did not open
lists_link_cut = This link is not whole. Ask for it again, and copy all of it.
lists_make = Make your own list
lists_choose = Choose a game
