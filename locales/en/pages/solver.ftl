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
solver_no_limit = No limit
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
solver_phrases_best = The best { $figure } phrases.
solver_shape = Lengths or pattern
solver_shape_example = 5,4 or d____ r___
solver_more = More options
solver_include = Words to keep
solver_exclude = Words to drop
solver_tap = Choose a word to
solver_keep = Keep
solver_drop = Drop
solver_undo_keep = Stop keeping { $word }
solver_undo_drop = Allow { $word } again
solver_left = Letters left
solver_names = Names of people and places
solver_hooks = Show hooks
solver_crossword = Crossword
solver_known = What you have so far
solver_known_example = b_a__ h___
solver_known_help = Type _ ? or . for one letter, and * for any number of them.
solver_matches =
    { $count ->
        [0] Nothing fits.
        [one] { $figure } match.
       *[other] { $figure } matches, commonest first.
    }
solver_matches_cut = { $figure } matches, of which the commonest { $shown } are shown.
solver_matches_late = Time ran out, so some rare words are missing.
solver_drill = Drill racks
