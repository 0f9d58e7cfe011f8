warp_shuffled = Gemischt: -{ $cost }

warp_summary = alle Wörter aus 6 Buchstaben
warp_rule_aim = Finde die Wörter mit 4 bis 6 Buchstaben. Jeder Buchstabe ist ein Punkt.
warp_rule_costs = Seltene Wörter sind ein Bonus, Fehler sind gratis, Mischen kostet 5.
warp_rule_claim = Nur wer ein Wort zuerst findet, punktet. Mischen kostet 5.
warp_commands = /shuffle (oder WW), /clue, /table, /slots, /quit
