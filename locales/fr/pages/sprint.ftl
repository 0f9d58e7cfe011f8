sprint_aim = Retrouvez les mots, l’un après l’autre.
sprint_tip = Une série multiplie vos points, jusqu’à ×5.

sprint_skip = Passer
sprint_hint_price = ×½
sprint_does_skip = passer
sprint_does_free_tab = libérer Tab
sprint_times = ×{ $times }
