### Practice.

practice_does_show = show me
practice_show = Show me
practice_next = Next
practice_done = Practice done
practice_stopped = Practice stopped
practice_daily = Today’s daily
practice_nothing_due = No words waiting
practice_round = { $round } of { $rounds }
