sprint_aim = Ordena una palabra tras otra.
sprint_tip = Una racha multiplica tus puntos, hasta ×5.

sprint_skip = Saltar
sprint_hint_price = ×½
sprint_does_skip = saltar
sprint_does_free_tab = liberar Tab
sprint_times = ×{ $times }
