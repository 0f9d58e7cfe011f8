option_of_another_game = L’option { $option } est pour { $owners }, pas pour { $game }. Retirez-la.
game_has_no_clock = { $game } n’a pas de chrono. Retirez l’option timer.
no_such_timer = { $game } n’a pas ce chrono. Utilisez { $choices }.
timer_of_no_seconds = Un chrono dure au moins 1 seconde. Pour jouer sans, utilisez off.
no_auto_timer = Seul le jeu Chasse a un chrono auto. Utilisez un nombre de secondes, ou off.
no_such_length = { $game } n’a pas de tirage de longueur { $length }. Utilisez une longueur de { $lengths }, ou random.
category_with_own_list = Votre liste est un thème à elle seule. Retirez l’option category.

no_such_locale = { $given } n’est pas une langue que parle Wordtwirl. Utilisez { $choices }.

cannot_deal_blocked = Un mot bloqué ne peut pas être tiré. Choisissez-en un autre.
cannot_deal_unknown = Impossible de tirer { $word } : il n’est pas dans le dictionnaire. Choisissez un autre mot.
cannot_deal_length = Impossible de tirer { $word } : ce jeu demande { $lengths } lettres. Choisissez un autre mot.
cannot_scramble = Impossible de tirer { $word } : ses lettres forment un mot dans tous les ordres. Choisissez un autre mot.
nothing_to_deal = Rien à tirer : la liste n’a que des mots bloqués, ou que vous avez demandé à ne plus voir. Ajoutez-en d’autres.
nothing_of_length =
    Rien à tirer : la liste n’a aucun mot ayant { $lengths } lettres qui puisse être mélangé. { $option ->
        [level] Ajoutez-en, ou choisissez un autre niveau.
        [length] Ajoutez-en, ou choisissez une autre longueur.
       *[other] Ajoutez-en.
    }

no_such_game = Cette partie n’est pas parmi les vôtres. Commencez-en une nouvelle.
game_expired = Cette partie est restée inachevée 30 jours, et a disparu. Commencez-en une nouvelle.
game_is_full = Cette partie a atteint sa limite de 20 000 coups. Commencez-en une nouvelle.
game_moved_on = Cette partie a avancé. Récupérez-la de nouveau, et envoyez seq { $seq }.
round_has_passed = Ce coup visait un mot précédent, et n’a pas été joué. Jouez le mot affiché.
game_unreadable = Impossible de continuer : { $cause }

bad_date = Ce n’est pas une date. Écrivez-la sous la forme AAAA-MM-JJ, comme 2026-01-31.
daily_not_begun = Le { $date } n’a encore commencé nulle part. Vérifiez la date de votre appareil, ou revenez ce jour-là.
daily_too_early = Le premier jeu du jour est celui du { $first }. Choisissez une date ultérieure.
daily_too_late = Cette version n’a pas de jeu du jour pour le { $date }. Choisissez une date antérieure, ou mettez à jour.
bad_day_count = C’est trop de jours, ou trop peu. Choisissez de 1 à { $most }.
bad_utc_offset = Ce n’est pas un décalage par rapport à UTC. Donnez-le en minutes, comme 60 ou -300.
no_such_level = Ce niveau n’existe pas. Choisissez-en un de 1 à { $last }.
no_such_chapter = Ce chapitre n’existe pas. Choisissez-en un de 1 à { $last }.
level_locked = Le niveau { $level } n’est pas encore ouvert. Les niveaux s’ouvrent dans l’ordre, et votre prochain est le { $next }.
journey_finished = Vous avez terminé le voyage. Choisissez un niveau de 1 à { $last } pour le rejouer.
code_mistyped = Ce code contient une erreur. Vérifiez chaque caractère, ou collez-le.
code_is_newer = Ce code vient d’un Wordtwirl plus récent. Mettez à jour pour y jouer.
nothing_to_practise = Rien à réviser pour l’instant. Les mots manqués deviennent des cartes, qui reviennent les jours suivants.
practice_done_today =
    Les dix mots du jour sont faits. { $count ->
        [one] { $count } autre mot attend
       *[other] { $count } autres mots attendent
    } demain.

bad_board_name = Le nom d’un classement a de 1 à 64 lettres, chiffres, - et _, comme wordscramble_animals_60s.
game_not_ranked = Cette partie n’est pas classée. Jouez à Sprint avec les mots intégrés, jusqu’à la fin du chrono.
score_entered_already = Le score de cette partie est déjà inscrit. Rejouez pour en inscrire un autre.
score_too_low = Ce score n’est pas dans le top 10. Rejouez pour faire mieux.
name_too_long = Un nom a au plus 24 caractères. Choisissez-en un plus court.
name_has_controls = Un nom ne peut pas contenir de caractères de contrôle ou de sens d’écriture. Retapez-le sans eux.
name_is_unseen = Ce nom n’a rien de visible. Tapez-en un qui contient une lettre ou un signe.
name_is_blocked = Ce nom contient un mot bloqué. Choisissez-en un autre.
name_needed = Il faut un nom pour jouer. Tapez-en un.

correction_not_a_word = Ce n’est pas un mot. Utilisez de 1 à 64 lettres.
correction_is_blocked = Ce mot est bloqué. Le réglage block_words permet d’autoriser ces mots.
too_many_corrections = Vous avez atteint la limite de 5 000 corrections. Annulez-en d’abord quelques-unes.
no_such_correction = Vous n’avez pas de correction pour ce mot. Consultez votre liste de corrections.

no_such_list = Cette liste de mots n’existe pas. Vérifiez le lien ou le code, ou ajoutez de nouveau la liste.
no_such_kept_list = Cette liste n’est plus parmi les vôtres. Elle a peut-être été supprimée sur un autre appareil.
bad_list_name = Le nom d’une liste a de 1 à 60 caractères, sur une seule ligne. Choisissez-en un autre.
bad_rack_review = Il manque le paquet ou le tirage. Envoyez l’identifiant du paquet et les lettres du tirage.
bad_list_key = La clé d’une liste a de 1 à 64 lettres et chiffres. Choisissez-en une autre.
bad_list_table = La table n’est pas un tableau JSON de lignes. Écrivez-la sous la forme [["chat", "un animal"], ["chien", ""]].
too_many_kept_lists = Vous avez 200 listes, ce qui est le maximum. Supprimez-en une d’abord.
no_such_language = Cette langue n’existe pas. Voir /api/lists pour les codes.
no_built_in_words = Cette langue n’a pas de mots intégrés. Choisissez { $codes }.
no_such_pack = Aucun pack ne s’appelle { $name }. Voir `wordtwirl words packs`.
bad_pack_name = Le nom d’un pack a de 1 à 40 lettres, chiffres, - et _, comme semaine3.
lists_differ_in_language = Les deux listes sont dans des langues différentes. N’en utilisez qu’une.
list_is_binary = { $list } est un fichier binaire, pas une liste de mots. Utilisez un fichier texte ou CSV.
list_is_spreadsheet = { $list } est dans un format Office ancien ou binaire, comme .xls ou .doc. Enregistrez le fichier en .xlsx, .docx ou CSV, et utilisez cette copie.
list_is_document = { $list } est un type de document ou d’archive illisible. Enregistrez le fichier en texte brut, CSV, .xlsx ou .docx, ou collez son texte.
list_is_pdf = { $list } est un PDF, qui ne peut pas être lu. Copiez ses mots, et collez-les comme texte.
list_is_encrypted = { $list } est un fichier chiffré par mot de passe. Enregistrez-en une copie sans mot de passe, et utilisez-la.
list_is_damaged = { $list } est un fichier endommagé ou incomplet. Téléchargez-le ou enregistrez-le de nouveau, en CSV au besoin, ou collez son texte.
list_unpacks_too_large = { $list } dépasse, après décompression, la limite de { $mebibytes } Mio. Copiez seulement les mots dans une nouvelle feuille, ou enregistrez le fichier en CSV.
list_is_bad_json = { $list } n’est pas du JSON valide : voir la ligne { $line }. Écrivez un tableau de chaînes, comme ["chat", "chien"].
list_lacks_column = { $list } n’a pas de colonne « { $name } ». Choisissez parmi { $choices }.
list_lacks_sheet = { $list } n’a pas de feuille « { $name } ». Choisissez parmi { $choices }.
no_such_encoding = Aucun encodage ne s’appelle « { $name } ». Utilisez par exemple utf-8, utf-16, windows-1252 ou macintosh.
list_too_long = { $list } dépasse la limite de 5 millions de mots. Utilisez une liste plus courte.
list_is_empty = { $list } est vide, sans aucun mot utilisable. Mettez un mot par ligne.
list_has_no_words = { $list } n’a aucun mot utilisable, seulement des entrées comme { $examples }. Un mot ne contient que des lettres.
bad_word_count = Le nombre doit être compris entre 1 et 500.

file_unreadable = Impossible de lire { $path } : { $cause }. Vérifiez le chemin.
file_too_large = { $path } dépasse la limite de 256 Mio. Utilisez un fichier plus petit.
file_not_utf8 = { $path } n’est pas du texte UTF-8. Vérifiez que c’est le bon fichier, et enregistrez-le en UTF-8.

profile_damaged = Ce n’est pas un profil Wordtwirl complet : { $cause }. Exportez-le de nouveau, et copiez le fichier en entier.
profile_is_newer = Ce profil vient d’un Wordtwirl plus récent (format { $format }). Mettez à jour pour l’importer.
setting_does_not_fit = { $value } ne convient pas. Utilisez une valeur comme { $choices }.
unknown_setting = Aucun réglage ne s’appelle { $name }. Voir /api/me pour leurs noms.
bad_sync_part = Un envoi nomme son appareil en 1 à 64 lettres et chiffres, et contient au plus 200 faits.

no_letters = Il n’y a aucune lettre. Donnez-en, par exemple marines.
digit_in_letters = { $digit } est un chiffre. N’utilisez que des lettres.
not_a_letter = { $mark } n’est pas une lettre. Utilisez des lettres, et ? pour un joker.
too_many_letters = { $count } lettres, c’est plus que la limite de 64. Mettez-en moins.
too_many_blanks = { $count } jokers, c’est plus que la limite de 8. Mettez-en moins.
cannot_include = Le texte n’a pas les lettres pour former { $word }. Incluez un autre mot.
bad_lengths = { $text } n’est pas une liste de longueurs. Donnez le nombre de lettres de chaque mot, comme dans 5,4.
lengths_differ = Le total des longueurs est de { $wanted }, mais celui des lettres du texte de { $letters }. Changez les longueurs ou le texte.
pattern_differs = Le total des lettres du motif est de { $wanted }, mais celui du texte de { $letters }. Écrivez un _ par lettre inconnue.
pattern_lacks = Il ne reste pas de { $letter } dans le texte pour le motif. Vérifiez les lettres des deux.
open_pattern = Le motif d’une phrase ne peut pas contenir de *. Écrivez un _ par lettre inconnue.
shapes_disagree = Les longueurs et le motif ne découpent pas les mots de la même façon. Ne donnez que l’un des deux.
too_many_shaped_words = Les longueurs ou le motif demandent plus de mots ({ $words }) que le maximum permis ({ $most }). Retirez cette limite.
shape_too_short = Les longueurs ou le motif demandent un mot plus court ({ $length }) que le minimum permis ({ $min }). Retirez cette limite.
no_place_for = Les longueurs ou le motif ne laissent pas de place pour { $word }. Incluez un autre mot, ou changez-les.
too_many_shapes = Il y a trop de formes différentes pour autant de lettres différentes. Retirez du texte les mots que vous connaissez.

no_such_room = Il n’y a pas de salon { $code }. Vérifiez le code auprès de l’hôte : un salon ferme après un jour sans jeu.
bad_room_code = Ce n’est pas un code de salon. Un code a six lettres, sans voyelle.
room_damaged = Ce salon est endommagé. Créez-en un nouveau.
room_worn_out = Ce salon a accueilli tout le jeu qu’il peut contenir. Créez-en un nouveau.
room_is_full = Ce salon est plein : la limite est de 50 joueurs. Demandez à l’hôte d’en créer un autre.
room_too_many_connections = Ce salon a atteint sa limite de 250 connexions. Fermez des onglets.
room_name_taken = Quelqu’un porte déjà ce nom dans ce salon. Choisissez-en un autre.
removed_from_room = L’hôte a retiré votre place dans ce salon. Demandez-lui de vous réadmettre.
removed_name_taken = Quelqu’un d’autre s’appelle maintenant { $name } ici. Demandez-lui de quitter le salon et de revenir sous un autre nom.
already_seated = Vous avez une place dans ce salon. Quittez-la avant d’en demander une autre.
seat_not_away = Cette place est occupée, ou c’est celle de l’hôte. Entrez sous un autre nom.
host_only = Cette action est réservée à l’hôte. Demandez-lui.
host_cannot_be_removed = On ne peut pas exclure l’hôte. Choisissez une autre personne.
race_is_on = Une course est en cours. Attendez la fin.
race_needs_two = Il faut être deux pour une course. Partagez le code.
race_fixes_setup = Une course est en cours. Changez de jeu après.
race_fixes_name = Vous courez sous le nom { $name }. Gardez-le jusqu’à la fin de la course.
not_in_race = Vous ne participez pas à cette course. Rejoignez le salon, et attendez la prochaine.
race_not_running = Votre course n’est pas en cours. Attendez la prochaine.
race_moved_on = Votre partie a avancé. Envoyez seq { $seq }.
report_not_ready = Il n’y a de bilan qu’après une course. Attendez la fin.
no_such_race = Ce salon n’a pas eu de course { $race }. Choisissez-en une précédente.
no_such_race_option = Une course n’a pas d’option { $name }. Retirez-la.
game_not_raced = Une course se joue à { $games }. Choisissez l’un de ces jeux.
game_has_no_claims = La Rafle est pour { $games }. Choisissez l’un de ces jeux, ou désactivez la Rafle.
bad_race_clock = Le chrono d’une course va de 1 à 3 600 secondes, ou vaut off. Choisissez l’une de ces valeurs.
race_list_too_long = Cette liste dépasse la limite de 5 000 mots d’une course. Utilisez-en une plus courte.

database_unavailable = { $database } est inutilisable pour l’instant : { $cause }. Vérifiez son disque et ses permissions, puis réessayez.
database_unreachable = { $database } est inutilisable pour l’instant : { $cause }. Vérifiez que le service tourne et que son URL est correcte, puis réessayez.
database_insecure = { $database } n’est pas joignable de façon sécurisée : { $cause }
database_row_damaged = { $database } contient une ligne endommagée : { $cause }. Restaurez une sauvegarde, ou commencez une autre partie.
database_damaged = { $database } a subi des dommages : { $cause }. Restaurez une sauvegarde, ou déplacez la base pour repartir de zéro.
database_is_newer = { $database } vient d’un Wordtwirl plus récent (format { $format }). Mettez à jour pour l’ouvrir.

malformed_body = Le corps de la requête est illisible : { $cause }. Voir /api/openapi.json pour sa forme.
malformed_query = Les paramètres de la requête sont illisibles : { $cause }. Voir /api/openapi.json pour leur forme.
malformed_message = Ce message est illisible : { $cause }. Voir docs/http-api.md.
websocket_needed = L’en-tête de la requête est illisible : cette adresse attend un WebSocket. Voir /api/openapi.json pour sa forme.
body_too_large = Le corps de la requête dépasse la limite de { $limit }. Envoyez-en un plus petit.
body_too_many_items = Ce fichier a plus d’éléments que ce serveur n’en lit à la fois. Envoyez-en un plus court.
body_too_slow = Le corps de la requête n’est pas arrivé à temps. Renvoyez-le.
foreign_origin = Cette requête vient d’un autre site. Derrière un proxy, démarrez avec --public-url.
no_such_route = Il n’y a rien à cette adresse. Voir /api/openapi.json pour les routes.
wrong_method = Cette adresse n’accepte pas cette méthode. Voir /api/openapi.json pour celles qu’elle accepte.
too_many_requests = C’est plus que la limite de 25 requêtes par seconde et par personne. Attendez une seconde et réessayez.
too_many_from_address = Le serveur reçoit trop de requêtes de votre réseau. Attendez une seconde et réessayez.
solver_busy = Le solveur est occupé par les recherches d’autres personnes. Réessayez dans un instant.
too_many_lists = Vous avez partagé autant de listes que ce serveur en accepte en 30 jours : 200, ou 16 Mio en tout. Utilisez une liste déjà partagée, ou réessayez plus tard.
too_many_lists_from_address = Votre réseau a partagé autant de listes que ce serveur en accepte pour le moment. Utilisez une liste déjà partagée, ou réessayez demain.
