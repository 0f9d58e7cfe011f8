progress_racks =
    { $count ->
        [one] { $shown } grupo de letras resuelto
       *[other] { $shown } grupos de letras resueltos
    }
progress_phrases =
    { $count ->
        [one] { $shown } frase
       *[other] { $shown } frases
    }
progress_files =
    { $count ->
        [one] { $shown } archivo de código leído
       *[other] { $shown } archivos de código leídos
    }
progress_counting = contando
progress_preparing = preparando el recuento
progress_share = { $doing }: { $percent } % hecho, { $left }
progress_seconds_left =
    { $count ->
        [one] queda { $count } segundo aprox.
       *[other] quedan { $count } segundos aprox.
    }
progress_minutes_left =
    { $count ->
        [one] queda { $count } minuto aprox.
       *[other] quedan { $count } minutos aprox.
    }
progress_hours_left =
    { $count ->
        [one] queda { $count } hora aprox.
       *[other] quedan { $count } horas aprox.
    }
progress_days_left =
    { $count ->
        [one] queda { $count } día aprox.
       *[other] quedan { $count } días aprox.
    }
progress_years_left = queda más de un año
progress_ranking = Ordenando las frases
phrase_ranking_cut_short = Estas son las mejores halladas en { $seconds } s. Para una búsqueda completa, acótala con --include, --max-words o --lengths.
