### The solver.

solver_words = Words
solver_phrases = Phrases
solver_tabs = Solve for
solver_letters = Letters, ? for a blank
solver_letters_example = retain?
solver_pattern = Pattern
solver_pattern_example = c_t or *ing
solver_exact = Use every letter
solver_common = Common words only
solver_text = Name or phrase
solver_text_example = dormitory
solver_most_words = Most words
solver_shortest = Shortest word
solver_no_words = No words.
solver_words_found =
    { $count ->
        [one] { $figure } word.
       *[other] { $figure } words.
    }
solver_words_cut =
    { $count ->
        [one] { $figure } word, of which the longest { $shown } are shown.
       *[other] { $figure } words, of which the longest { $shown } are shown.
    }
solver_marks = { $bold } is common · { $underlined } is a blank
solver_bold = Bold
solver_underlined = underlined
# For a screen reader, in a list after a word’s points.
solver_rare = rare
solver_blank_as = blank as { $letter }
solver_phrases_found =
    { $count ->
        [0] No phrases.
        [one] { $figure } phrase.
       *[other] { $figure } phrases.
    }
solver_phrases_so_far =
    { $count ->
        [0] No phrases so far. Narrow the search to see the rest.
        [one] { $figure } phrase so far. Narrow the search to see the rest.
       *[other] { $figure } phrases so far. Narrow the search to see the rest.
    }
