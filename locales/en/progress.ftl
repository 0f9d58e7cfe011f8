### Beside a spinner on standard error. This file is small, and is read only when a spinner is drawn,
### so that the solver need not read another. $shown is $count with its thousands marked.

progress_racks =
    { $count ->
        [one] { $shown } rack solved
       *[other] { $shown } racks solved
    }
progress_phrases =
    { $count ->
        [one] { $shown } phrase
       *[other] { $shown } phrases
    }
progress_files =
    { $count ->
        [one] { $shown } source file read
       *[other] { $shown } source files read
    }
progress_counting = counting
progress_preparing = preparing to count
# $doing is progress_phrases or one of the two above, and $left is one of those below.
progress_share = { $doing }: { $percent }% done, { $left }
progress_seconds_left =
    { $count ->
        [one] about { $count } second left
       *[other] about { $count } seconds left
    }
progress_minutes_left =
    { $count ->
        [one] about { $count } minute left
       *[other] about { $count } minutes left
    }
progress_hours_left =
    { $count ->
        [one] about { $count } hour left
       *[other] about { $count } hours left
    }
progress_days_left =
    { $count ->
        [one] about { $count } day left
       *[other] about { $count } days left
    }
progress_years_left = more than a year left
progress_ranking = Ranking phrases
phrase_ranking_cut_short = These are the best found in { $seconds } s. For a full search, narrow it with --include, --max-words or --lengths.
