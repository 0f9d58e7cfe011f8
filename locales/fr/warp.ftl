warp_shuffled = Mélange : -{ $cost }

warp_summary = six lettres, tous leurs mots
warp_rule_aim = Trouvez les mots de 4 à 6 lettres. Un point par lettre.
warp_rule_costs = Les mots rares sont un bonus, les erreurs gratuites. Mélanger coûte 5.
warp_rule_claim = Un mot ne rapporte qu’au plus rapide. Mélanger coûte 5.
warp_commands = /shuffle (ou WW), /clue, /table, /slots, /quit
