offline_state =
    { $state ->
        [saving] Wird zum Spielen ohne Netz gespeichert … { $percent } %
        [broken] Noch nicht ohne Netz spielbar. Neuer Versuch …
       *[ready] Auch ohne Netz spielbar
    }
