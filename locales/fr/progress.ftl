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
progress_preparing = préparation du comptage
progress_share = { $doing } : { $percent } %, { $left }
progress_seconds_left =
    { $count ->
        [one] encore environ { $count } seconde
       *[other] encore environ { $count } secondes
    }
progress_minutes_left =
    { $count ->
        [one] encore environ { $count } minute
       *[other] encore environ { $count } minutes
    }
progress_hours_left =
    { $count ->
        [one] encore environ { $count } heure
       *[other] encore environ { $count } heures
    }
progress_days_left =
    { $count ->
        [one] encore environ { $count } jour
       *[other] encore environ { $count } jours
    }
progress_years_left = encore plus d’un an
progress_ranking = Classement des phrases
phrase_ranking_cut_short = Voici les meilleures trouvées en { $seconds } s. Pour une recherche complète, limitez-la avec --include, --max-words ou --lengths.
