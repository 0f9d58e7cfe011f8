offline_state =
    { $state ->
        [saving] Préparation du jeu hors ligne… { $percent } %
        [broken] Pas encore prêt hors ligne. Nouvel essai…
       *[ready] Jouable hors ligne
    }
