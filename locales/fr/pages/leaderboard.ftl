leaderboard_clock_runs = Le chrono continue de tourner.
leaderboard_dialog = Classement
leaderboard_top = Top 10
leaderboard_unranked = Seules les parties avec un chrono et un tirage au hasard sont classées.
leaderboard_unreachable = Il faut une connexion pour le top 10.
leaderboard_empty = Pas encore de score. À vous de jouer !
leaderboard_anonymous = Anonyme
leaderboard_decline = Non merci
leaderboard_save = Enregistrer
leaderboard_made = Vous entrez dans le top 10
leaderboard_place =
    { $count ->
        [one] { $count } point : numéro { $place } du classement.
       *[other] { $count } points : numéro { $place } du classement.
    }
leaderboard_saving = Enregistrement sous le nom { $name } dans { $left } s
