home_daily_progress =
    { $found ->
        [one] { $found } mot sur { $count } aujourd’hui
       *[other] { $found } mots sur { $count } aujourd’hui
    }
home_practice_due =
    { $count ->
        [one] { $count } mot à revoir
       *[other] { $count } mots à revoir
    }
home_racks_due =
    { $count ->
        [one] { $count } tirage à revoir
       *[other] { $count } tirages à revoir
    }
home_daily_waiting = Le jeu du jour vous attend.
home_daily_about = Le même jeu pour tous.
home_practice_about = Les mots manqués reviennent ici.
home_race_tile = vs
home_race_about = Mêmes lettres, entre amis ou en classe.
home_wheel = VALSE
home_journey_done = Voyage terminé
home_journey_levels =
    { $count ->
        [one] { $count } niveau gagné
       *[other] Les { $count } niveaux sont gagnés
    }
home_journey_again = Rejouer un niveau
home_more = Plus
home_code = Saisir un code
home_keys_play = { $first } à { $last } jouer
home_key_journey = voyage
home_key_daily = jeu du jour
home_key_practice = révision
home_key_race = course
home_best = Record { $score }
home_options = { $game }, options : { $chosen }
home_continue = Continuer
home_new = Nouvelle partie
home_licenses = Sources des mots et licences
unscramble_tagline = Un mot contre la montre.
warp_tagline = Six lettres, tous leurs mots.
sprint_tagline = Un maximum de mots en temps limité.
hunt_tagline = Tous les mots d’un long tirage.
weave_tagline = Des mots croisés du bout du doigt.
