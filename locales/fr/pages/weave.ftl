weave_aim = Remplissez la grille avec les mots que forment ces lettres.
weave_tip = Trois mots bonus vous offrent une aide.

weave_stars = Étoiles
weave_stars_at_stake =
    { $count ->
        [one] { $count } étoile si vous terminez
       *[other] { $count } étoiles si vous terminez
    }
weave_bonus = Bonus { $count }
weave_to_next_help =
    { $count ->
        [one] Encore { $count } mot bonus pour une aide offerte.
       *[other] Encore { $count } mots bonus pour une aide offerte.
    }
weave_free_helps =
    { $count ->
        [one] { $count } offerte
       *[other] { $count } offertes
    }
weave_won = La grille est complète
weave_over = Voici les mots

weave_entries = Les mots de la grille
weave_entry =
    { $direction ->
        [down] { $number } vertical
       *[across] { $number } horizontal
    }
weave_entry_found = { $entry }, trouvé : { $word }
weave_entry_open =
    { $count ->
        [one] { $entry }, { $count } lettre : { $letters }
       *[other] { $entry }, { $count } lettres : { $letters }
    }
weave_entry_clued = { $open }. Indice : { $clue }
weave_clue_is_for = Un indice pour le { $entry }.

weave_cell = { $entry }, lettre { $position } sur { $count }
weave_previous_cell = Lettre cachée précédente
weave_next_cell = Lettre cachée suivante
weave_show_chosen = Voir cette lettre
weave_show_any = Une lettre
weave_give_clue = Un indice
weave_help_is_free =
    { $count ->
        [one] Vous avez { $count } aide offerte.
       *[other] Vous avez { $count } aides offertes.
    }
weave_help_costs_points =
    { $count ->
        [one] Une aide coûte { $count } point.
       *[other] Une aide coûte { $count } points.
    }
weave_help_costs_stars =
    { $paid ->
        [0] Cette aide coûte une étoile.
        [1] Cette aide ne coûte pas d’étoile. La suivante, si.
        [2] Cette aide coûte une autre étoile.
       *[other] Les aides ne coûtent plus d’étoile.
    }
