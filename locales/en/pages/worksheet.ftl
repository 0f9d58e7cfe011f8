### The screen that makes a worksheet. What the sheet itself says is in ../worksheet.ftl.

worksheet_words = The list
worksheet_choices = The sheet
worksheet_kind = Kind of sheet
worksheet_kind_scrambles = Scrambles
worksheet_kind_grid = Weave grid
worksheet_title = Title
worksheet_given = For each word
worksheet_given_both = Letters and clue
worksheet_given_letters = Letters only
worksheet_given_clue = Clue only
worksheet_versions = Versions
worksheet_count = Words to pick at random
worksheet_all = All
worksheet_word_bank = Word bank
worksheet_first_letters = First letters filled in
worksheet_key = Answer key
worksheet_seed = Seed
worksheet_shuffle = Shuffle
worksheet_preview = Preview
worksheet_print = Print
worksheet_save = Save
worksheet_empty = Type, paste or upload some words, and their sheet shows here.
worksheet_making = Making the sheet…
worksheet_ready = Ready to print on A4 or Letter.
