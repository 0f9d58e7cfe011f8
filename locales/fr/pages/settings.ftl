settings_locale = Écrans
settings_locale_automatic = Automatique
settings_words_language = Mots
settings_for_learners = Vous apprenez une langue ? Jouez avec ses mots, et gardez les écrans dans la vôtre.
settings_model_made = Les traductions et la relecture des mots ont été faites par un modèle d’IA. Pour en corriger une, voir { $guide } dans le code source de Wordtwirl.
settings_locale_not_held = Cette langue n’est pas encore sur cet appareil. Connectez-vous à Internet, et choisissez-la de nouveau.
settings_locale_outdated = Wordtwirl a été mis à jour. Allez à l’accueil ou rechargez la page, et choisissez de nouveau la langue.
settings_touch = Écran tactile
settings_switch_wheel = Lettres sur une roue
settings_switch_haptics = Vibrer pendant le jeu
settings_sounds = Son
settings_switch_sound = Notes pour les lettres et les mots
settings_switch_no_repeats = Ne pas répéter les tirages
settings_switch_statistics = Tenir les statistiques cumulées
settings_switch_block_words = Bloquer les mots offensants
settings_switch_tick_sound = Tic-tac des dix dernières secondes
settings_switch_end_sound = Son en fin de partie
settings_all_games = Tous les jeux
settings_corrections = Vos corrections
settings_done = Terminé
settings_about = Tout s’enregistre aussitôt. Les options des jeux s’appliquent à la partie ou au mot qui suit.
settings_profile = Votre profil
settings_accepted = accepté
settings_never_asked = jamais demandé
settings_no_corrections = Aucune pour l’instant. Acceptez un mot après un refus, ou choisissez une réponse en fin de partie.
settings_packs = Packs de mots en plus
settings_packs_unreachable = Les packs sont sur le serveur, qui est injoignable.
settings_absent_pack = { $name } (absent de ce serveur)
settings_no_packs = Aucun pour l’instant. Ajoutez-en un avec { $command }.
settings_profile_about = Emportez vos réglages, vos statistiques et vos parties terminées sur un autre appareil.
settings_export = Exporter
settings_importing = Importation…
settings_import = Importer
settings_imported =
    { $count ->
        [one] { $figure } partie importée.
       *[other] { $figure } parties importées.
    }
settings_known =
    { $count ->
        [one] Vous aviez déjà { $figure } partie.
       *[other] Vous aviez déjà { $figure } parties.
    }
