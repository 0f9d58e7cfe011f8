weave_aim = Fülle das Gitter mit Wörtern aus diesen Buchstaben.
weave_tip = Drei Bonuswörter bringen einen Gratistipp.

weave_stars = Sterne
weave_stars_at_stake =
    { $count ->
        [one] { $count } Stern, wenn du es schaffst
       *[other] { $count } Sterne, wenn du es schaffst
    }
weave_bonus = Bonus { $count }
weave_to_next_help =
    { $count ->
        [one] Noch { $count } Bonuswort bis zum Gratistipp.
       *[other] Noch { $count } Bonuswörter bis zum Gratistipp.
    }
weave_free_helps = { $count } gratis
weave_won = Das Gitter ist voll
weave_over = Das sind die Wörter

weave_entries = Die Wörter im Gitter
weave_entry =
    { $direction ->
        [down] { $number } senkrecht
       *[across] { $number } waagerecht
    }
weave_entry_found = { $entry }, gefunden: { $word }
weave_entry_open =
    { $count ->
        [one] { $entry }, { $count } Buchstabe: { $letters }
       *[other] { $entry }, { $count } Buchstaben: { $letters }
    }
weave_entry_clued = { $open }. Hinweis: { $clue }
weave_clue_is_for = Ein Hinweis zu { $entry }.

weave_cell = { $entry }, Buchstabe { $position } von { $count }
weave_previous_cell = Voriger verdeckter Buchstabe
weave_next_cell = Nächster verdeckter Buchstabe
weave_show_chosen = Diesen aufdecken
weave_show_any = Irgendeinen
weave_give_clue = Hinweis
weave_help_is_free =
    { $count ->
        [one] Du hast { $count } Gratistipp.
       *[other] Du hast { $count } Gratistipps.
    }
weave_help_costs_points =
    { $count ->
        [one] Ein Tipp kostet { $count } Punkt.
       *[other] Ein Tipp kostet { $count } Punkte.
    }
weave_help_costs_stars =
    { $paid ->
        [0] Dieser Tipp kostet einen Stern.
        [1] Dieser Tipp kostet keinen Stern, der nächste schon.
        [2] Dieser Tipp kostet noch einen Stern.
       *[other] Tipps kosten keine Sterne mehr.
    }
