### French. These translations are model-made; no speaker has reviewed them.
###
### Everyone is "vous", but a pupil, in homework and on a worksheet, is "tu". A no-break space goes
### before : ; ! ? and inside « ». Zero is singular. No "de" comes before a name, which might need "d’".
###
### rack, deal: tirage. tile: lettre. blank: joker. hint, help: aide. clue: indice. meaning: sens,
### définition. bonus word: mot bonus. streak: série. clock: chrono. daily: jeu du jour. journey: voyage.
### level: niveau. practice: révision. challenge: défi. race: course. room: salon. host: hôte.
### Claim: Rafle. board: classement. pupil: élève. homework: devoir. worksheet: fiche. list: liste.
### pack: pack. settings: réglages. seed: graine.

unscramble_title = Anagramme
warp_title = Vortex
sprint_title = Sprint
hunt_title = Chasse
weave_title = Tissage

option_level = Niveau
option_timer = Chrono
option_category = Thème
option_length = Longueur
option_bonus_every = Mots par bonus de temps
option_bonus_seconds = Secondes de bonus
