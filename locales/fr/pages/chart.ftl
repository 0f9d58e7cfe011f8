chart_game = Jeu
chart_all_games = Tous
chart_all_time = Depuis le début
chart_game_all_time = { $game }, depuis le début
chart_heading =
    { $measure ->
        [games] Parties jouées
        [score] Points marqués
       *[words] Mots trouvés
    }
chart_measure = Afficher
chart_measure_choice =
    { $measure ->
        [games] Parties
        [score] Points
       *[words] Mots
    }
chart_period = Période
chart_period_choice =
    { $period ->
        [week] Semaine
        [year] Année
       *[month] Mois
    }
chart_total =
    { $period ->
        [week] { $figure } ces 7 derniers jours
        [year] { $figure } ces 12 derniers mois
       *[month] { $figure } ces 30 derniers jours
    }
chart_picture = Un graphique en barres. Maximum : { $figure } ({ $when }).
chart_empty = Terminez une partie, et elle apparaîtra ici.
chart_table = En tableau
chart_when = Quand
chart_off = Les statistiques cumulées sont désactivées dans les Réglages : les nouvelles parties ne sont pas comptées.
chart_play = Jouer à { $game }
chart_reset = Effacer les statistiques
