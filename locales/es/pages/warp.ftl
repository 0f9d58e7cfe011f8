warp_aim = Llena cada hueco con una palabra de 4 a 6 letras.
warp_tip = Los huecos van de la A a la Z.

warp_slots = Palabras por encontrar
warp_no_bonus = aún ninguna
warp_key_shuffle = WW Intro
