sprint_aim = Entwirre Wort um Wort.
sprint_tip = Eine Serie vervielfacht deine Punkte, bis ×5.

sprint_skip = Passen
sprint_hint_price = ×½
sprint_does_skip = passen
sprint_does_free_tab = Tab freigeben
sprint_times = ×{ $times }
