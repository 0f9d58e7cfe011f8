### The settings dialog.

settings_locale = Screens
# It follows the browser's language.
settings_locale_automatic = Automatic
settings_words_language = Words
settings_for_learners = Learning a language? Play its words, and keep the screens in yours.
# $guide is the name of a file.
settings_model_made = The translations and the words’ reviews are model-made. To correct one, see { $guide } in Wordtwirl’s source.
settings_locale_not_held = That language is not on this device yet. Connect to the internet, and choose it again.
settings_locale_outdated = Wordtwirl has been updated. Go to the home page or reload, and choose the language again.
settings_touch = Touch
settings_switch_wheel = Letters on a wheel
settings_switch_haptics = Vibrate as you play
settings_sounds = Sound
settings_switch_sound = Notes for letters and finds
settings_switch_no_repeats = Don’t repeat racks
settings_switch_statistics = Keep all-time statistics
settings_switch_block_words = Block offensive words
settings_switch_tick_sound = Tick in the last ten seconds
settings_switch_end_sound = Sound at the end of a game
settings_all_games = All games
settings_corrections = Your corrections
settings_done = Done
settings_about = Saved as you go. Game options apply from the next game or word.
settings_profile = Your profile
settings_accepted = accepted
settings_never_asked = never asked
settings_no_corrections = None yet. Accept a word after a miss, or choose an answer when a game ends.
settings_packs = Extra word packs
settings_packs_unreachable = The packs are on the server, which cannot be reached.
settings_absent_pack = { $name } (not on this server)
settings_no_packs = None yet. Add one with { $command }.
settings_profile_about = Take your settings, statistics and finished games to another device.
settings_export = Export
settings_importing = Importing…
settings_import = Import
settings_imported =
    { $count ->
        [one] Imported { $figure } game.
       *[other] Imported { $figure } games.
    }
settings_known =
    { $count ->
        [one] You already had { $figure } game.
       *[other] You already had { $figure } games.
    }
