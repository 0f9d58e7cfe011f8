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
