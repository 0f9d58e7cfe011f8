progress_racks =
    { $count ->
        [one] { $shown } tirage résolu
       *[other] { $shown } tirages résolus
    }
progress_phrases =
    { $count ->
        [one] { $shown } phrase
       *[other] { $shown } phrases
    }
progress_files =
    { $count ->
        [one] { $shown } fichier source lu
       *[other] { $shown } fichiers source lus
    }
progress_counting = comptage
