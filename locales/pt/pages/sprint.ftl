sprint_aim = Decifre uma palavra após outra.
sprint_tip = Uma sequência multiplica seus pontos, até ×5.
sprint_skip = Passar
sprint_hint_price = ×½
sprint_does_skip = passar
sprint_does_free_tab = soltar o Tab
sprint_times = ×{ $times }
