warp_shuffled = Letras misturadas: -{ $cost }

warp_summary = seis letras, todas as palavras
warp_rule_aim = Encontre as palavras de 4 a 6 letras. Cada letra vale 1 ponto.
warp_rule_costs = Palavras raras são extras, errar é grátis e misturar custa 5.
warp_rule_claim = Só pontua quem encontra a palavra primeiro. Misturar custa 5.
warp_commands = /shuffle (ou WW), /clue, /table, /slots, /quit
