### The home page.

home_daily_progress =
    { $count ->
        [one] { $found } of { $count } word today
       *[other] { $found } of { $count } words today
    }
home_practice_due =
    { $count ->
        [one] { $count } word due
       *[other] { $count } words due
    }
home_racks_due =
    { $count ->
        [one] { $count } rack due
       *[other] { $count } racks due
    }
home_daily_waiting = Today’s puzzle is waiting.
home_daily_about = One puzzle for everyone.
home_practice_about = Words that you miss come back here.
home_race_tile = vs
home_race_about = Same letters, with friends or a class.
# Five letters, which a line joins on the wheel.
home_wheel = TWIRL
home_journey_done = Journey complete
home_journey_levels =
    { $count ->
        [one] { $count } level won
       *[other] All { $count } levels won
    }
home_journey_again = Replay a level
home_more = More
home_code = Enter a code
home_keys_play = { $first } to { $last } play
home_key_journey = journey
home_key_daily = daily
home_key_practice = practice
home_key_race = race
home_best = Best { $score }
# Only $chosen is shown. A screen reader says it all.
home_options = { $game } options: { $chosen }
# On a game’s card, a screen reader adds its name.
home_continue = Continue
home_new = New game
home_licenses = Word sources and licences

## Under a game’s name

unscramble_tagline = One word against the clock.
warp_tagline = Every word in six letters.
sprint_tagline = As many words as time allows.
hunt_tagline = Every word in a long rack.
weave_tagline = Swipe words into a crossword.
