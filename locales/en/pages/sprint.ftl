### Sprint.

sprint_tagline = As many words as time allows.
sprint_aim = Unscramble word after word.
sprint_tip = A streak multiplies your points, up to ×5.
# Rows of tiles for the home page: capitals are lit, and dots are blank.
sprint_picture = FAST ..×5

sprint_skip = Skip
sprint_hint_price = ×½
sprint_does_skip = skip
sprint_does_free_tab = free Tab
