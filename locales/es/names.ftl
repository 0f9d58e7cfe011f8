### Spanish, for Spain and Latin America alike, with "tú". These translations are model-made.
###
### Glossary: rack = (grupo de) letras, tile = ficha, blank = comodín, deal = reparto, grid = crucigrama,
### hint or help = ayuda, the help screen = guía, clue = pista, bonus word = palabra extra, streak = racha,
### rank = rango, high score = récord, board = clasificación, a kind of game = juego, one play of it = partida,
### daily = reto diario, challenge = desafío, journey = viaje, level = nivel, race = carrera, room = sala,
### host = anfitrión, seat = lugar, Claim = Captura, class = clase, pupil = estudiante, teacher = profe,
### homework = tarea, card = tarjeta, list = lista, pack = paquete, worksheet = hoja de ejercicios,
### solver = buscador, settings = ajustes.

unscramble_title = Ordena
warp_title = Remolino
sprint_title = Ráfaga
hunt_title = Caza
weave_title = Trenza

option_level = Nivel
option_timer = Reloj
option_category = Categoría
option_length = Longitud
option_bonus_every = Palabras por tiempo extra
option_bonus_seconds = Segundos extra
