### Warp.

warp_aim = Fill every slot with a word of 4 to 6 letters.
warp_tip = The slots run from A to Z.

warp_slots = Words to find
warp_no_bonus = none yet
warp_key_shuffle = WW Enter
