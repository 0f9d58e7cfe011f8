progress_racks =
    { $count ->
        [one] { $shown } Buchstabensatz gelöst
       *[other] { $shown } Buchstabensätze gelöst
    }
progress_phrases =
    { $count ->
        [one] { $shown } Wortfolge
       *[other] { $shown } Wortfolgen
    }
progress_files =
    { $count ->
        [one] { $shown } Quelldatei gelesen
       *[other] { $shown } Quelldateien gelesen
    }
progress_counting = wird gezählt
progress_preparing = Zählung wird vorbereitet
progress_share = { $doing }: { $percent } % erledigt, { $left }
progress_seconds_left =
    { $count ->
        [one] noch etwa { $count } Sekunde
       *[other] noch etwa { $count } Sekunden
    }
progress_minutes_left =
    { $count ->
        [one] noch etwa { $count } Minute
       *[other] noch etwa { $count } Minuten
    }
progress_hours_left =
    { $count ->
        [one] noch etwa { $count } Stunde
       *[other] noch etwa { $count } Stunden
    }
progress_days_left =
    { $count ->
        [one] noch etwa { $count } Tag
       *[other] noch etwa { $count } Tage
    }
progress_years_left = noch über ein Jahr
progress_ranking = Wortfolgen werden geordnet
phrase_ranking_cut_short = Das sind die besten, die in { $seconds } s gefunden wurden. Für eine vollständige Suche grenze sie mit --include, --max-words oder --lengths ein.
