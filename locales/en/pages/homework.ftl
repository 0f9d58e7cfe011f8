### A pupil’s homework. Its readers may be seven years old.

## The code

# Spelled in tiles.
homework_motif = hello
homework_who = Whose turn is it?
homework_scan_or_type = Scan your card, or type its code.
homework_code = Your code
homework_go = Go
homework_for_teachers = For teachers
homework_wrong_code = That code does not work. Check each letter, or ask your teacher for help.
homework_wrong_length = A code has { $letters } letters, and you typed { $count }. Look at your card again.
homework_wrong_card = That card does not work any more. Ask your teacher for a new one.
homework_code_ended = Your code has stopped working here. Try your card again, or ask your teacher for a new one.
homework_needs_cookies = Homework needs cookies, and this browser blocks them. Ask a grown-up to allow them.

## No connection

homework_moment = One moment…
homework_needs_connection = Homework needs a connection
homework_carries_on = It will carry on by itself when the connection is back. If it does not, ask a grown-up to check the Wi-Fi.
homework_door_offline = Homework needs a connection, and there is none just now.
homework_waiting = Homework needs a connection. Waiting to carry on…

## Handing the device on

homework_next_pupil = Next pupil
homework_handed_on = It is someone else’s turn on this device.
homework_unsent_question = Your last answer is still waiting
homework_unsent_warning = It needs a connection. If you leave now, you may get that word again next time. The rest of your work is safe.
homework_unsent_wait = Wait
homework_unsent_leave = Leave now

## What is due

homework_hello = Hello, { $name }
homework_to_do = To do
homework_done = Done
homework_none = No homework yet. Come back another day!
homework_all_done = All your homework is done. Hooray!
homework_taken_away = Your teacher has taken that homework away, so you need not do it.
homework_untitled = Words for { $date }
homework_due =
    { $overdue ->
        [yes] It was due on { $date }. You can still do it.
       *[no] Due on { $date }
    }
homework_words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
homework_reached =
    { $count ->
        [one] { $reached } of { $count } word done
       *[other] { $reached } of { $count } words done
    }
homework_only_returns = Nearly there! Have another go at what you missed.
homework_open =
    { $status ->
       *[not_started] Start
        [started] Carry on
        [done] See my words
    }

## The words

homework_back = My homework
homework_pupil = Pupil
# Above the count of the missed words, when they come back.
homework_another_go = Again
homework_tries_left = Tries left
# Shows the next letter of a word that has no clue.
homework_letter = A letter
homework_check = Check
homework_does_check = check, or next word
homework_spell_first = Spell the word first.
homework_letters_left = Some boxes are empty. Fill them, or press Check again.
homework_you_tried = You tried: { $word }
homework_hear = Hear it
homework_counts_as_help = counts as help
homework_heard = You heard the word. That counts as help.
homework_voice_failed = This device could not say the word.
homework_show = Show me
homework_show_question = Do you want to see the word?
homework_show_warning =
    { $is_return ->
        [yes] This is your last go at it.
       *[no] It will count as missed, and come back at the end for another go.
    }
homework_show_agree = Show the word
homework_keep_trying = Keep trying
homework_praise = Right!
homework_look = Look at how it is spelled.
homework_moved_on = You carried on somewhere else. This is where you are now.
homework_finish = Finish

## The ending

# Spelled in tiles.
homework_done_motif = done
homework_well_done = Well done, { $name }!
homework_perfect =
    { $count ->
        [one] You spelled your word right first time.
       *[other] You spelled all { $count } words right first time.
    }
homework_spelled =
    { $count ->
        [one] You spelled { $right } of { $count } word.
       *[other] You spelled { $right } of { $count } words.
    }
homework_worked_through =
    { $count ->
        [one] That was a tricky word, and you kept going.
       *[other] Those were { $count } tricky words, and you kept going.
    }
homework_handed_in = Your teacher has your work.
homework_to_practise = Words to practise
homework_got = Words you got
