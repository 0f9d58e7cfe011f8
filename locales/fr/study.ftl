drill_title = Entraînement
drill_menu = Étudier des tirages
menu_about_drill = Apprenez les tirages les plus probables d’un sac de Scrabble anglais. Trouvez tous leurs mots et voyez leurs rallonges. Chaque tirage revient quand il est à revoir.
drill_length = Lettres
drill_places = Rangs
drill_places_advice = Tapez une plage, comme 101-200. Le 1 est le plus probable.
drill_advice = Trouvez chaque mot qui utilise toutes les lettres.
drill_place = Tirage { $number } sur { $racks }
drill_place_in_misses = Tirages manqués, encore { $left }
drill_progress = Trouvés : { $found } sur { $count }
drill_found = { $word } : oui. Encore { $left }.
drill_repeated = Vous avez déjà { $word }.
drill_not_a_word = { $word } n’est pas dans la liste de mots.
drill_other_letters = { $word } n’utilise pas exactement ces lettres.
drill_blocked = Ce mot n’est pas demandé ici.
drill_right = Juste : ils y sont tous.
drill_missed = Manqué. Ce tirage revient à la fin.
drill_done = Entraînement terminé
drill_tally = Justes du premier coup : { $right } sur { $asked }.
drill_kept = Les tirages traités sont gardés pour la révision.
drill_cut_short = Les tirages de longueur { $length } s’arrêtent au rang { $total } : la plage finit donc là.
drill_button_show = Voir les mots
drill_button_next = Suivant
drill_button_due = Réviser
drill_line_menu = r. Étudier des tirages de Scrabble.
drill_line_which =
    Tapez une longueur et une plage de rangs, comme 7 101-200, ou q pour revenir. { $due ->
        [0] Entrée choisit 7 1-100.
       *[other] Entrée choisit les tirages à revoir : { $due }.
    }
drill_line_help = Tapez chaque mot qui utilise toutes les lettres. /skip montre les mots, /found vos trouvailles, et /quit quitte.
drill_line_rack =
    { $place } : { $letters }. { $count ->
        [one] { $count } mot.
       *[other] { $count } mots.
    }
drill_line_finds =
    { $count ->
        [0] Rien de trouvé pour l’instant.
       *[other] Trouvés : { $words }.
    }
drill_line_word =
    { $was_found ->
        [yes] { $word }.
       *[no] { $word }, manqué.
    }
drill_line_front = Rallonges avant : { $letters }.
drill_line_back = Rallonges arrière : { $letters }.
deck_title = Votre paquet : { $due } sur { $racks } à revoir
deck_summary = Tirages à revoir : { $due } sur { $racks }. Pour les réviser : wordtwirl practice --deck racks{ $flags }
deck_count = { $name } : { $count } à revoir
deck_later_today = Dans la journée
deck_tomorrow = Demain
deck_is_empty = Aucun tirage de ces mots n’a encore été étudié. Commencez par wordtwirl drill.
deck_has_none_due = Aucun tirage de ce paquet n’est à revoir. wordtwirl practice --forecast montre les prochains jours.
deck_racks_gone = Les tirages à revoir ({ $count }) ne forment plus rien dans cette liste. Vérifiez que c’est celle que vous avez étudiée.
deck_not_of_words = --words et --forecast concernent les tirages étudiés. Utilisez-les avec --deck racks.
