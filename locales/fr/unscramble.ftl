unscramble_go = Formez un mot avec les { $letters } lettres.
unscramble_go_entry =
    { $letters ->
        [one] Ici, il n’y a que { $letters } lettre.
       *[other] Remettez les { $letters } lettres dans l’ordre.
    }
unscramble_right =
    { $is_scored ->
        [yes] Exact ! { $word } +{ $points }
       *[no] Exact ! { $word }
    }
unscramble_wrong = Ce n’est pas ça. Cherchez encore.
unscramble_skipped = Le mot était { $word }.
unscramble_time_is_up = Temps écoulé. Le mot était { $word }.
unscramble_finish_first = Terminez d’abord cette manche.

unscramble_level_help = "beginner", "intermediate" ou "advanced"
unscramble_timer_help = Des secondes, "off", ou "level" pour le chrono propre à chaque niveau

unscramble_summary = un mot contre la montre
unscramble_rule_aim = Formez un mot avec toutes les lettres. Tout mot qui existe compte.
unscramble_rule_costs = Les erreurs et les aides sont gratuites. Une pause coûte 1 point.
unscramble_commands = /hint, /pause, /quit
unscramble_hints =
    { $count ->
        [one] { $count } aide.
       *[other] { $count } aides.
    }
unscramble_level_and_hints =
    { $count ->
        [one] Niveau : { $level }, { $count } aide.
       *[other] Niveau : { $level }, { $count } aides.
    }
unscramble_button_next = Suivant
unscramble_button_show = Réponse
unscramble_help_hint = Montrer une lettre, aux niveaux qui ont des aides
unscramble_help_next = Lancer la manche suivante, et choisir son niveau
