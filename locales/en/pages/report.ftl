### Who had trouble with which word.

report_table = Missed words
report_not_found = Not found
report_who = Who
report_count = { $missed } of { $asked }
# Names follow each of these.
report_mark =
    { $mark ->
        [helped] After help or retries:
        [given_up] Gave up:
        [stuck] Stuck at the end:
        [not_reached] Not reached:
       *[missed] Missed:
    }
report_everyone = everyone
report_who_typed = { $who } ({ $typed })
report_who_stuck = { $who } ({ $seconds } s)
report_not_words = Tried, but not words:
report_undealt = Nobody reached:
report_no_trouble = Nobody missed a word.
report_no_players = Nobody played to the end.

## Each player’s mark for each word

report_grid = Marks for words { $first } to { $last }
report_first_time = First time
report_score = { $found }/{ $count }
report_sign =
    { $mark ->
        [found] Right first time
        [helped] Right after help or retries
        [not_reached] Not reached
       *[missed] Missed
    }
# $typed lists the misspellings, and then any of the three remarks below.
report_word_typed = { $word }: { $typed }
report_heard = heard it
report_shown = asked to see it
report_corrected = right on its return
