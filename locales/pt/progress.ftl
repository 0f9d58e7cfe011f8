progress_racks =
    { $count ->
        [0] { $shown } conjuntos resolvidos
        [one] { $shown } conjunto resolvido
       *[other] { $shown } conjuntos resolvidos
    }
progress_phrases =
    { $count ->
        [0] { $shown } frases
        [one] { $shown } frase
       *[other] { $shown } frases
    }
progress_files =
    { $count ->
        [0] { $shown } arquivos de código lidos
        [one] { $shown } arquivo de código lido
       *[other] { $shown } arquivos de código lidos
    }
progress_counting = contando
progress_preparing = preparando a contagem
progress_share = { $doing }: { $percent }% feito, { $left }
progress_seconds_left =
    { $count ->
        [one] falta cerca de { $count } segundo
       *[other] faltam cerca de { $count } segundos
    }
progress_minutes_left =
    { $count ->
        [one] falta cerca de { $count } minuto
       *[other] faltam cerca de { $count } minutos
    }
progress_hours_left =
    { $count ->
        [one] falta cerca de { $count } hora
       *[other] faltam cerca de { $count } horas
    }
progress_days_left =
    { $count ->
        [one] falta cerca de { $count } dia
       *[other] faltam cerca de { $count } dias
    }
progress_years_left = falta mais de um ano
progress_ranking = Classificando as frases
phrase_ranking_cut_short = Estas são as melhores encontradas em { $seconds } s. Para uma busca completa, restrinja-a com --include, --max-words ou --lengths.
