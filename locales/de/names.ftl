### German. These translations are model-made; no native speaker has reviewed them.
###
### Everyone is "du", and nobody is gendered. The glossary:
### rack Buchstabensatz · tile Stein · deal austeilen · hint, help Tipp · clue Hinweis · blank Joker
### bonus word Bonuswort · streak Serie · daily Tagesrätsel · journey Reise · its levels das Level
### level (difficulty) Stufe · practice Training · challenge Duell · ranked gewertet · grid Gitter
### race Rennen · room Raum · host Spielleitung · seat Platz · Claim Schnappen · board Bestenliste
### class Klasse · pupil Kind · teacher Lehrkraft · homework Hausaufgabe · list Liste · pack Wortpaket
### solver Wortfinder · phrase Wortfolge · seed Startzahl · line mode Zeilenmodus

unscramble_title = Wirrwarr
warp_title = Wirbel
sprint_title = Sprint
hunt_title = Wortjagd
weave_title = Wortnetz

option_level = Stufe
option_timer = Uhr
option_category = Kategorie
option_length = Länge
option_bonus_every = Bonuszeit nach Wörtern
option_bonus_seconds = Bonussekunden
