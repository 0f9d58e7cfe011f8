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
