moving_heading = Wordtwirl a déménagé
moving_about = Sa nouvelle adresse est { $address }. Emportez-y vos parties, votre série et vos réglages.
moving_unfinished =
    { $count ->
        [one] { $count } partie en cours est gardée par le serveur, et risque de ne pas suivre. Pour la terminer d’abord, choisissez Plus tard.
       *[other] { $count } parties en cours sont gardées par le serveur, et risquent de ne pas suivre. Pour les terminer d’abord, choisissez Plus tard.
    }
moving_bring = Transférer mes parties
moving_stay = Plus tard
moving_by_file = Ou exportez-les ici, et importez le fichier là-bas, dans les Réglages.
moving_export = Exporter
moving_go = Y aller
moving_blocked = Le navigateur a refusé d’ouvrir la nouvelle adresse. Autorisez les fenêtres surgissantes, ou exportez vos parties.

moving_waiting = En attente de vos parties. Si elles n’arrivent pas, exportez-les à l’ancienne adresse, et importez le fichier ici, dans les Réglages.
moving_question = Ajouter vos parties depuis { $address } ?
moving_add = Les ajouter
moving_skip = Continuer sans elles
