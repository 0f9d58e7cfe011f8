warp_aim = Preencha cada espaço com uma palavra de 4 a 6 letras.
warp_tip = Os espaços vão de A a Z.
warp_slots = Palavras a encontrar
warp_no_bonus = nenhuma ainda
warp_key_shuffle = WW Enter
