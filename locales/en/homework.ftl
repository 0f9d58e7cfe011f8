## What a pupil is told

homework_right = Right! { $word }
homework_wrong =
    { $tries ->
        [one] Not quite. You have one more try.
       *[other] Not quite. You have { $tries } more tries.
    }
homework_word_shown =
    { $returns ->
        [yes] The word is “{ $word }”. It will come back at the end.
       *[no] The word is “{ $word }”.
    }
homework_word_returns = You have seen this one. Can you spell it now?
homework_word_spoken = Listen, then spell the word.
homework_lacks_move = That cannot be done in this homework.

## The report, as a spreadsheet

spreadsheet_status = status
spreadsheet_not_started = not started
spreadsheet_started = started
spreadsheet_done = done
spreadsheet_late = late
spreadsheet_first_time = right first time
spreadsheet_helped = right after help or retries
