### Sprint.

sprint_aim = Unscramble word after word.
sprint_tip = A streak multiplies your points, up to ×5.

sprint_skip = Skip
sprint_hint_price = ×½
sprint_does_skip = skip
sprint_does_free_tab = free Tab
sprint_times = ×{ $times }
