offline_state =
    { $state ->
        [saving] Guardando para jugar sin conexión… { $percent } %
        [broken] Aún no se guardó para jugar sin conexión. Reintentando…
       *[ready] Ya puedes jugar sin conexión
    }
