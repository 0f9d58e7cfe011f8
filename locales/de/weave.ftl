weave_revealed =
    Buchstabe { $position } von { $number } { $direction ->
        [down] senkrecht
       *[across] waagerecht
    } ist { $letter }.
weave_word_is_full = Damit ist { $word } komplett.
weave_no_such_cell = Dort hat das Gitter kein Feld. Wähle ein verdecktes.
weave_cell_shows = Dieser Buchstabe ist schon zu sehen. Wähle einen verdeckten.
weave_half_a_cell = Gib Zeile und Spalte an oder keins von beiden.

weave_find_fills = { $scored }, damit ist auch { $word } komplett
weave_help_earned = { $scored } und ein Gratistipp

weave_length_help = 3 bis 7 Buchstaben oder "random" für 5 bis 7

weave_summary = ein kleines Kreuzworträtsel
weave_rule_aim = Fülle das Gitter mit Wörtern ab 3 Buchstaben. Jeder Buchstabe ist ein Punkt.
weave_rule_costs = Aufdecken und Hinweise kosten Sterne. Je 3 Bonuswörter: ein Gratistipp.
weave_rule_race = Aufdecken oder ein Hinweis kostet 2. Je 3 Bonuswörter: ein Gratistipp.
weave_rule_claim = Nur wer ein Wort zuerst findet, punktet. Aufdecken oder ein Hinweis kostet 2.
weave_commands = /grid, /shuffle, /reveal, /reveal 3 down, /clue, /quit
weave_help_reveal = Buchstaben aufdecken: Feld mit den Pfeilen wählen oder anklicken
weave_help_clue = Hinweis holen. Kostet er etwas, wirst du vorher gefragt
