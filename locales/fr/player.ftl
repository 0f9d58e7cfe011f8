list_or = { $others } ou { $last }
list_and = { $others } et { $last }
span = { $least } à { $most }
span_open = au moins { $least }

meaning_sense = { $part } : { $gloss }
meaning_form = { $base } ({ $relation })
meaning_missing = Aucune définition disponible.
meaning_missing_of_word = Ce mot existe, mais sa définition n’est pas disponible.
meaning_spellings = S’écrit : { $spellings }
meaning_unknown_word = Absent du dictionnaire intégré.
meaning_near_words = Absent du dictionnaire intégré. Vouliez-vous dire { $near } ?

correction_never = { $word } ne sera plus demandé, sauf dans les parties classées, courses, jeux du jour, niveaux et défis.
correction_accepted = { $word } est désormais accepté, sauf dans les parties classées, courses, jeux du jour et défis.
correction_undone = C’est de nouveau le dictionnaire qui décide pour { $word }.

daily_share = Wordtwirl { $date } : { $found }/{ $possible } mots { $squares }
daily_share_ranked = Wordtwirl { $date } : { $found }/{ $possible } mots, { $rank } { $squares }

name_anonymous = Anonyme
name_host = Hôte
name_watcher = Public { $seat }

list_pasted = Cette liste
list_standard_input = L’entrée standard
list_skipped =
    { $count ->
        [one] { $count } entrée ignorée, qui n’est pas un mot de 1 à 64 lettres : { $examples }.
       *[other] { $count } entrées ignorées, qui ne sont pas un mot de 1 à 64 lettres, comme { $examples }.
    }{ $names ->
        [yes] {" "}C’est aussi le cas des noms propres, sauf avec --names keep.
       *[no] {""}
    }

spreadsheet_name = nom
spreadsheet_rank = rang
spreadsheet_score = score
spreadsheet_found = trouvé
spreadsheet_missed = manqué
spreadsheet_taken = pris
spreadsheet_stuck = blocage
spreadsheet_given_up = abandon
spreadsheet_not_reached = non atteint
spreadsheet_typed = saisi pour { $word }
spreadsheet_non_words = mots inexistants

setting_packs = Packs de mots en plus
setting_language = Langue des mots
setting_locale = Langue des écrans
setting_no_repeats = Sans répétition
setting_statistics = Statistiques cumulées
setting_terse = Mode ligne concis
setting_sorted_letters = Lettres triées
setting_phonetic = Alphabet phonétique
setting_line_mode_help = En mode ligne : en dire moins, trier les lettres, et les épeler en Alfa, Bravo.
setting_wheel = Roue de lettres
setting_sound = Notes
setting_haptics = Vibrations
setting_browser_help = Dans un navigateur : une roue au lieu d’une rangée de lettres, des notes en jouant, et une légère vibration.
setting_tick_sound = Tic-tac
setting_end_sound = Son de fin
setting_block_words = Sans mots offensants
setting_plain = Démarrer en mode ligne

settings_file_head =
    Les réglages de Wordtwirl. Vos commentaires sont conservés quand le jeu enregistre ce fichier.
    Les options de la ligne de commande l’emportent sur ce qui est écrit ici.
setting_packs_help = Les packs de mots qui s’ajoutent au dictionnaire, comme ["semaine3"]. Voir `wordtwirl words packs`.
setting_language_help = Le code de la langue des mots, comme "fr". Avec "auto", ils sont en anglais, sauf si les écrans sont dans une autre langue à la première partie.
setting_locale_help = Le code de la langue des écrans, ou "auto" pour suivre le système.
setting_no_repeats_help = Retenir les tirages, pour qu’aucun ne revienne avant que tous les autres soient sortis.
setting_statistics_help = Ajouter les parties terminées aux statistiques cumulées.
setting_block_words_help = Écarter du jeu les insultes et les grossièretés, même dans vos propres listes.
setting_sounds_help = Sonner à chacune des dix dernières secondes, et en fin de partie.
setting_plain_help = Utiliser le mode ligne au lieu du plein écran. Il convient aux lecteurs d’écran.
