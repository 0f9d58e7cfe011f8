warp_shuffled = Letras mezcladas: -{ $cost }

warp_summary = seis letras, muchas palabras
warp_rule_aim = Encuentra las palabras de 4 a 6 letras. Cada letra da un punto.
warp_rule_costs = Las palabras raras son extra, los errores no restan y mezclar cuesta 5.
warp_rule_claim = Solo puntúa quien encuentra antes la palabra. Mezclar cuesta 5.
warp_commands = /shuffle (o WW), /clue, /table, /slots, /quit
