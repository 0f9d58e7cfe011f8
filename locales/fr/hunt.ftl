hunt_solved = Voici les réponses.

hunt_original_word = { $scored }, le mot d’origine
hunt_every_letter = { $scored }, toutes les lettres
hunt_time_added = { $scored }, +{ $seconds } s

hunt_length_help = De 4 à 15 lettres, ou "random"
hunt_timer_help = Des secondes, "off", ou "auto" pour cinq secondes par mot
hunt_bonus_help = Tous les tant de mots (0 pour jamais), ajouter tant de secondes.

hunt_summary = tous les mots d’un long tirage
hunt_rule_aim = Trouvez les mots de 3 lettres ou plus. Les lettres rares rapportent le plus.
hunt_rule_costs = Utiliser toutes les lettres donne points et temps. Une erreur coûte 1.
hunt_rule_race = Utiliser toutes les lettres donne des points en plus. Une erreur coûte 1.
hunt_rule_claim = Un mot ne rapporte qu’au plus rapide. Une erreur coûte 1.
hunt_commands = /shuffle, /clue, /table, /pause, /solve, /quit
hunt_finds_title = Trouvés
hunt_help_solve = Abandonner et voir les réponses
hunt_help_scroll = Faire défiler les mots, et changer d’onglet de statistiques
