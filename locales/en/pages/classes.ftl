### A teacher’s classes, homework and reports.

classes_yours = Your classes
classes_all = All classes
classes_for_pupils = I am a pupil
classes_save = Save
classes_print = Print
classes_find = Find
classes_more = Show more
classes_showing = Showing { $shown } of { $count }.
classes_deleted = Deleted { $name }.
classes_gone = This is no longer here
classes_views = The class
classes_tab =
    { $view ->
       *[homework] Homework
        [pupils] Pupils
        [settings] Link and data
    }

## A new class

classes_new = Make a class
classes_about = Set a week’s words, and see who can spell them. Nobody needs an account: you get a secret link, and each pupil a card with a code.
classes_name = Name of the class
classes_make = Make the class

## Pupils’ names

classes_names = First names
classes_names_example =
    Ada
    Ben
    Chloe
classes_names_about = Type or paste them: one on each line, with commas, or from a spreadsheet.
classes_names_read = The names, as they were understood
classes_names_from = Names from
# $name is the column’s first cell.
classes_column = Column { $number }: { $name }
classes_every_column = Every column
classes_drop_surnames = Leave out surnames
classes_pupil_count =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
# Never shown: what a teacher's pasted class list may hold, with commas between. English's are always known too.
classes_paste_first_name_headings = first name, given name
classes_paste_other_headings = name, surname, pupil, student
# The word before the last name, as in "Ada, Bo and Cy".
classes_paste_and = and
classes_heading_skipped = “{ $heading }” looks like a heading, so it is left out.
classes_names_table = This looks like a table. If these are the wrong names, change “Names from”.
classes_names_shared = More than one pupil has the same name: { $names }. Each gets a code of their own, but an initial would help you tell them apart.
classes_name_too_long = “{ $name }…” is longer than { $limit } characters. Shorten it, or put each name on a line of its own.
classes_too_many =
    { $count ->
        [0] A class holds { $limit } pupils, and this one is full. Make another class for the rest.
        [one] A class holds { $limit } pupils, so there is room for { $count } name. Make another class for the rest.
       *[other] A class holds { $limit } pupils, so there is room for { $count } names. Make another class for the rest.
    }
classes_no_names = There are no names yet. Type or paste some.
# $letters are the first of the code on the pupil’s card.
classes_namesake = { $name } ({ $letters }…)

## The secret link

classes_secret_link = Secret link
classes_keep_heading = Keep the link to { $name }
classes_keep_warning = This link is the only way into your class. If you lose it, nobody can get it back for you.
classes_keep_how = Copy it now, and keep it somewhere private, such as a note or an e-mail to yourself. It works on any device.
classes_keep_private = Do not give it to pupils: whoever has it can see and change everything.
classes_keep_remembered = This browser remembers the class for now, but a bookmark of this page does not hold the secret.
classes_not_remembered = This browser cannot remember the class. After a reload, you will need the secret link again.
classes_keep_done = I have kept the link
classes_have_one = Open a class from another device
classes_paste_link = Paste its secret link
classes_open = Open the class
classes_link_cut = That is not a whole secret link. Copy all of it, with the part after the # sign.
classes_old_link = That link no longer works, but this browser has the one that does. Copy it from “Link and data”.
classes_no_key = This class needs its secret link
classes_no_key_about = This browser does not remember the class, and the address lacks the secret part. Use the link that you kept, or copy it from “Link and data” on a device where the class opens.
classes_refused = This link does not open a class
classes_cause_cut = Part of it may be missing. Copy all of it, and try again.
classes_cause_replaced = It may have been replaced. The new link is under “Link and data”, on the device that replaced it.
classes_cause_deleted = The class may have been deleted, by a teacher or after 400 days without use.

## Link and data

classes_link_heading = The secret link
classes_link_about = It opens this class on any device. Show it only where pupils cannot see your screen, and replace it if someone else has seen it.
classes_show_link = Show the link
classes_replace = Replace the link
classes_replace_question = Replace the secret link?
classes_replace_warning = The old link stops working at once, on every other device. Pupils’ codes and work stay as they are.
classes_replace_answer = Replace it
classes_device_heading = This device
classes_device_about = Anyone who uses this browser can open the class. On a shared computer, forget it before you leave.
classes_forget = Forget on this device
classes_forget_question = Forget { $name } on this device?
classes_forget_warning = Nothing is deleted, but you will need the secret link to open the class again, so be sure that you have it. If you opened the link here, clear it from the browser’s history too.
classes_forget_answer = Forget it
classes_data_heading = The class and its data
classes_data_about = The server keeps the names that you typed, the pupils’ codes, the homework, the answers that were submitted and any help, and when each pupil last worked. A class that nobody uses for 400 days is deleted.
classes_rename_class = Rename the class
classes_new_name = New name
classes_delete = Delete the class
classes_delete_question = Delete { $name }?
classes_delete_warning = Its pupils, its homework and all their work are deleted for good, and their cards stop working. This cannot be undone.
classes_delete_answer = Delete everything

## Pupils

classes_pupils_about = Choose a pupil to see their work, print their card, rename them or give them a new code.
classes_add_heading = New pupils
classes_add = Add pupils
classes_added =
    { $count ->
        [one] Added { $count } pupil. They will need a card.
       *[other] Added { $count } pupils. They will need cards.
    }
classes_rename = Rename
classes_rename_pupil = Rename { $name }
classes_recode = New code
classes_recode_question = Give { $name } a new code?
classes_recode_warning = Their old card stops working, and they are signed out on every device. Their work is kept.
classes_recode_answer = Make a new code
classes_recoded = { $name } has a new code. Print this card for them.
classes_remove = Remove
classes_remove_question = Remove { $name }?
classes_remove_warning = All their work is deleted for good, and their card stops working.
classes_remove_answer = Remove the pupil
classes_removed = Removed { $name }.
classes_pupil_gone = That pupil is not in this class. They may have been removed.
classes_weeks = Over the weeks
classes_no_homework = No homework has been set yet.
classes_found_count = { $count } of { $words } right first time
classes_helped_count = { $count } after help or retries
classes_missed_count = { $count } missed
classes_status =
    { $status ->
       *[not_started] Not started
        [started]
            { $late ->
                [yes] Started, late
               *[no] Started
            }
        [done]
            { $late ->
                [yes] Done, late
               *[no] Done
            }
    }

## Cards

classes_card = Card
classes_print_cards = Print cards
classes_all_cards = All cards
classes_cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
classes_cards_about = Cut along the dashed lines. A card works all year, for whoever holds it, so keep this page off the classroom screen.
classes_card_qr = QR code for { $name }
classes_card_how = Scan the square, or type your code at { $address }

## Homework

classes_homework = Homework
classes_first_steps = Set the first words, then print the cards and hand them out. A pupil scans their card or types its code, and sees what is due.
classes_set = Set homework
classes_set_heading = New homework
classes_set_about = Pupils unscramble each word, with no clock. They see its clue, or else its usual meaning if the dictionary has one. Add your own clues to names, and to words with several meanings.
classes_no_clue = No clue for { $words }. Add your own, or pupils may ask for letters instead.
# Ends a list of words, as in “cat, dog and 3 more words”.
classes_others =
    { $count ->
        [one] { $count } more word
       *[other] { $count } more words
    }
classes_add_clues = Add clues
classes_too_long = Homework has at most { $limit } words, and this list has { $count }. Split it.
classes_edit_heading = Edit the homework
classes_was_set = { $title } is set. Pupils can start now.
classes_begun = Pupils have started, so the words and “Exact spelling” can no longer change. For other words, set new homework.
classes_title = Title (optional)
classes_untitled = Words for { $date }
classes_due = Due date
classes_due_means = Work after the end of { $date } still counts, and is marked late.
classes_due_passed = { $date } has passed, so any work from now on is marked late.
classes_due_on = Due { $date }
# $zone is a time zone, such as Europe/London.
classes_due_in_zone = Due { $date } ({ $zone })
classes_past = Past its date
classes_done_count = { $done } of { $count } done
classes_strict_means = Only the list’s own word is right, with its accents. Switched off, any real word from the same letters counts.
classes_speech = Pupils may hear the word
classes_speech_means = A button says the word, if the device has a voice for it. That counts as help.
classes_is_strict =
    { $strict ->
       *[yes] Exact spelling
        [no] Any real word counts
    }
classes_is_spoken = May be heard
classes_edit = Edit
classes_copy = Set again
classes_copy_heading = Set the homework again
classes_copy_to = For the class
classes_copy_elsewhere = To set it for another class, open that class on this device first.
classes_drop = Delete
classes_drop_question = Delete { $title }?
classes_drop_warning = Its report and every pupil’s work on it are deleted for good.
classes_drop_answer = Delete the homework

## The report

classes_live = Live: it changes as pupils work.
classes_connection_lost = The connection was lost. This is the report of { $time }. Trying again…
classes_as_of = As it stood on { $time }
classes_save_csv = Save as CSV
classes_group =
    { $status ->
       *[not_started] Not started: { $count }
        [started] Started: { $count }
        [done] Done: { $count }
    }
classes_late_pupil = { $who } (late)
classes_hardest = Hardest words
classes_word = Word
classes_trouble_count = { $count } of { $asked } had trouble
classes_no_answers = Nobody has finished a word yet.
classes_no_trouble = Every word finished so far was right first time.
classes_make_list = Make a list of these
classes_list_made = Saved among your own words, as { $list }.
classes_set_hardest = Set these as homework
classes_hardest_heading = Set the hardest words
classes_hardest_title = Hardest words: { $title }
classes_by_word = Pupil by word
