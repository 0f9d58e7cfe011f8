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
