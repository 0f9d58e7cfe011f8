offline_state =
    { $state ->
        [saving] Guardando para jogar sem internet… { $percent }%
        [broken] Ainda não dá para jogar sem internet. Tentando de novo…
       *[ready] Pronto para jogar sem internet
    }
