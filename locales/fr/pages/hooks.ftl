hooks_front = rallonges avant : { $letters }
hooks_back = rallonges arrière : { $letters }
hooks_key = Les petites lettres sont des rallonges : chacune forme un autre mot de ce côté.
