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
solver_no_limit = Egal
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
solver_phrases_best = Die besten { $figure } Wortfolgen.
solver_shape = Längen oder Muster
solver_shape_example = 4,5 oder f___ s____
solver_more = Mehr Optionen
solver_include = Wörter behalten
solver_exclude = Wörter streichen
solver_tap = Gewähltes Wort
solver_keep = Behalten
solver_drop = Streichen
solver_undo_keep = { $word } nicht mehr behalten
solver_undo_drop = { $word } wieder zulassen
solver_left = Übrige Buchstaben
solver_names = Namen von Personen und Orten
solver_hooks = Verlängerungen zeigen
solver_crossword = Kreuzwort
solver_known = Was du schon hast
solver_known_example = g_r__n
solver_known_help = Tippe _ ? oder . für einen Buchstaben und * für beliebig viele.
solver_matches =
    { $count ->
        [0] Nichts passt.
        [one] { $figure } Treffer.
       *[other] { $figure } Treffer, die gängigsten zuerst.
    }
solver_matches_cut = { $figure } Treffer, davon hier die { $shown } gängigsten.
solver_matches_late = Die Zeit reichte nicht, deshalb fehlen einige seltene Wörter.
solver_drill = Scrabble-Drill
