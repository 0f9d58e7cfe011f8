hunt_aim = Trouvez des mots de 3 lettres ou plus.
hunt_tip = Utilisez toutes les lettres pour gagner des points et du temps.

hunt_best_missed = Meilleurs mots manqués
hunt_original = Le mot d’origine était { $word }
hunt_current = Cette partie
hunt_cumulative = Au total
hunt_tabs = Statistiques
hunt_counts = Trouvés et possibles, par longueur
hunt_found_words = Mots trouvés
hunt_reset = Effacer les statistiques
hunt_statistics_off = Les statistiques cumulées sont désactivées dans les Réglages.
hunt_bonus_points = { $points } en bonus
hunt_length =
    { $count ->
        [one] { $figure } lettre :
       *[other] { $figure } lettres :
    }

hunt_race_tip = Les mots longs rapportent plus.
hunt_reset_statistics = Effacer les statistiques de Chasse
option_hunt_bonus_every = Bonus de temps après
choice_bonus_every =
    { $value ->
        [0] Jamais
        [one] { $value } mot
       *[other] { $value } mots
    }
option_hunt_bonus_seconds = Bonus de temps
choice_bonus_seconds = { $value } s
