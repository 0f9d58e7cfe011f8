study_about = Apprenez les tirages les plus probables d’un sac de Scrabble anglais. Trouvez tous leurs mots et voyez leurs rallonges. Chaque tirage revient quand il est à revoir.
study_words = Mots
study_built_in = { $language }, mots intégrés
study_length = Lettres
study_range = Probabilité
study_range_help = Tapez une plage, comme 101-200. Le 1 est le plus probable.
study_bring = Importer une liste
study_bring_help = Les mots intégrés ne sont pas une liste de tournoi. Si vous en avez une dans un fichier, importez-la : elle rejoint vos listes et fonctionne hors ligne.
study_reading = Lecture de la liste { $name }. Une longue liste prend un moment…
study_brought =
    { $count ->
        [one] La liste { $name } est prête, avec { $figure } mot.
       *[other] La liste { $name } est prête, avec { $figure } mots.
    }
study_replace_question = Remplacer votre liste { $name } ?
study_replace_warning = Les mots de ce fichier remplacent les siens, et elle garde son paquet.
study_replace = Remplacer
study_lacks_list = Cet appareil n’a pas de liste nommée { $name }. Pour l’étudier, importez un fichier de ce nom.
study_continue = Reprendre l’entraînement
study_racks_left =
    { $count ->
        [one] encore { $count } tirage
       *[other] encore { $count } tirages
    }
study_preparing = Choix des tirages…
study_progress = Tirages faits
study_place = Tirage { $number } sur { $racks }
study_place_in_misses = Tirages manqués
study_words_left =
    { $count ->
        [one] { $count } mot à trouver
       *[other] Mots à trouver : { $left } sur { $count }
    }
study_verdict_found = { $word } : oui. Encore { $count }.
study_verdict_repeated = Vous avez déjà { $word }.
study_verdict_not_a_word = { $word } n’est pas dans la liste de mots.
study_verdict_other_letters = { $word } n’utilise pas exactement ces lettres.
study_verdict_blocked = Ce mot n’est pas demandé ici.
study_verdict_given_up = Manqué. Ce tirage revient à la fin.
study_right = Juste : ils y sont tous.
study_missed_word = manqué
study_next = Suivant
study_does_give_up = abandonner
study_done = Entraînement terminé
study_tally = Justes du premier coup : { $right } sur { $racks }.
study_kept = Les tirages traités sont gardés pour la révision.
study_to_learn = Les tirages manqués
study_next_range = Continuer avec { $first }–{ $last }
study_another = Autre entraînement
study_missed_words = Mots manqués
study_words_due =
    { $count ->
        [0] Aucun mot de vos parties n’est à revoir.
        [one] { $figure } mot à revoir.
       *[other] { $figure } mots à revoir.
    }
study_deck_due =
    { $count ->
        [one] À revoir : { $due } sur { $figure } tirage
       *[other] À revoir : { $due } sur { $figure } tirages
    }
study_review = Réviser
study_forecast = Les { $count } prochains jours
study_forecast_empty = Rien n’est à revoir ces jours-là.
study_none_due = Aucun tirage de ce paquet n’est à revoir. La révision montre les prochains jours.
study_racks_gone = Les tirages à revoir ne forment plus rien dans cette liste. Vérifiez que c’est celle que vous avez étudiée.
