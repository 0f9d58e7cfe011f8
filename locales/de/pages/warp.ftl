warp_aim = Fülle jede Lücke mit einem Wort aus 4 bis 6 Buchstaben.
warp_tip = Die Lücken sind von A bis Z sortiert.

warp_slots = Gesuchte Wörter
warp_no_bonus = noch keine
warp_key_shuffle = WW Eingabe
