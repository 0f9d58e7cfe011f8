journey_title = Niveau { $level } · { $chapter }
journey_level_won = Niveau { $level } réussi !
journey_chapter_won = { $chapter } : chapitre terminé !
journey_won = Vous avez terminé le voyage !
journey_more_stars = Votre meilleur résultat à ce niveau.
journey_stars_kept =
    { $count ->
        [one] Vous gardez votre record : { $count } étoile.
       *[other] Vous gardez votre record : { $count } étoiles.
    }
journey_progress =
    { $won ->
        [one] { $chapter } : { $won } niveau sur { $count }
       *[other] { $chapter } : { $won } niveaux sur { $count }
    }
journey_next_level = Niveau suivant
journey_next_chapter = Chapitre suivant
journey_see_map = Voir la carte
journey_up_next = À suivre
journey_refused = Ce niveau ne s’est pas ouvert
journey_bad_level = Le niveau de ce lien, « { $value } », n’est pas un nombre. Choisissez un niveau sur la carte.
journey_play_level = Jouer le niveau { $level }

journey_levels = Niveaux
journey_stars = Étoiles
journey_words = Mots appris
journey_levels_from = Niveaux { $first } à { $last }
journey_locked = Verrouillé
journey_locked_level = Niveau { $level }, verrouillé
journey_won_level =
    { $count ->
        [one] Niveau { $level }, { $count } étoile
       *[other] Niveau { $level }, { $count } étoiles
    }
journey_words_in = { $chapter } : les mots
journey_choose_word = Choisissez un mot pour voir son sens.
