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
