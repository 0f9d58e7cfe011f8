warp_aim = Remplissez chaque emplacement avec un mot de 4 à 6 lettres.
warp_tip = Les mots sont rangés de A à Z.

warp_slots = Mots à trouver
warp_no_bonus = aucun
warp_key_shuffle = WW Entrée
