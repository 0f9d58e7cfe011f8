### The daily puzzle and its calendar.

daily_heading = Daily · { $day }
daily_days = Days
daily_share_button = Share
daily_past_days = Past days
daily_next =
    { $hours ->
        [0] Next puzzle in { $minutes } min
       *[other] Next puzzle in { $hours } h { $minutes } min
    }
daily_today = Go to today’s puzzle
daily_line = Your line to share
daily_no_spoiler = It gives no letter away.
daily_give_up = Give up and see the answers
daily_give_up_question = Give up this day?
daily_give_up_warning = It cannot be played again. To take a break, just leave: your words are kept.
daily_refused = That day did not open
daily_month = Month
# One letter each, from Monday.
daily_weekdays = MTWTFSS
