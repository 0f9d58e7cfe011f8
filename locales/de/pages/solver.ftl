solver_words = Wörter
solver_phrases = Wortfolgen
solver_tabs = Suche nach
solver_letters = Buchstaben, ? als Joker
solver_letters_example = garten?
solver_pattern = Muster
solver_pattern_example = h_t oder *ung
solver_exact = Alle Buchstaben nutzen
solver_common = Nur gängige Wörter
solver_text = Name oder Text
solver_text_example = Fernsehen
solver_most_words = Wörter höchstens
solver_shortest = Kürzestes Wort
solver_no_words = Keine Wörter.
solver_words_found =
    { $count ->
        [one] { $figure } Wort.
       *[other] { $figure } Wörter.
    }
solver_words_cut =
    { $count ->
        [one] { $figure } Wort, angezeigt werden die { $shown } längsten.
       *[other] { $figure } Wörter, angezeigt werden die { $shown } längsten.
    }
solver_marks = { $bold }: gängig · { $underlined }: Joker
solver_bold = Fett
solver_underlined = unterstrichen
solver_rare = selten
solver_blank_as = Joker als { $letter }
solver_phrases_found =
    { $count ->
        [0] Keine Wortfolgen.
        [one] { $figure } Wortfolge.
       *[other] { $figure } Wortfolgen.
    }
solver_phrases_so_far =
    { $count ->
        [0] Bisher keine Wortfolgen. Grenze die Suche ein, um den Rest zu sehen.
        [one] Bisher { $figure } Wortfolge. Grenze die Suche ein, um den Rest zu sehen.
       *[other] Bisher { $figure } Wortfolgen. Grenze die Suche ein, um den Rest zu sehen.
    }
