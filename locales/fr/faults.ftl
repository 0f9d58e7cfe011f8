not_a_game = { $given } n’est pas un jeu. Utilisez { $choices }.
not_a_level = { $given } n’est pas un niveau. Utilisez { $choices }.
not_a_category = { $given } n’est pas un thème. Utilisez { $choices }.
not_a_requirement = { $given } n’est pas un type de mots à exiger. Utilisez { $choices }.
not_a_move = { $given } n’est pas un coup. Utilisez { $choices }.
not_a_phase = { $given } n’est pas une phase. Utilisez { $choices }.
not_an_outcome = { $given } n’est pas une issue de partie. Utilisez { $choices }.
not_a_result = { $given } n’est pas un résultat. Utilisez { $choices }.
not_a_timer = { $given } n’est pas un chrono. Utilisez un nombre entier de secondes, auto ou off.
not_a_direction = { $given } n’est pas une direction. Utilisez { $choices }.
not_a_length = { $given } n’est pas une longueur. Utilisez un nombre de lettres, ou random.

record_is_newer = cette partie a été enregistrée par un Wordtwirl plus récent (format { $format }). Mettez à jour pour l’ouvrir.
record_is_damaged = l’enregistrement de cette partie est endommagé à l’événement { $event }. Utilisez-en une autre copie.
profile_of_other_format = il est dans un autre format
profile_cut_short = il est tronqué
profile_unreadable_at = il est endommagé à la ligne { $line }, colonne { $column }
profile_has_bad_name = un nom est trop long ou contient des caractères de contrôle
profile_has_bad_score = un score est hors limites
profile_has_bad_list = le nom ou les mots d’une liste ont été altérés
profile_has_bad_level = un niveau ou ses étoiles sont hors limites
profile_has_long_key = un identifiant ou un mot est trop long

left_out_game = la partie { $id }
left_out_rows =
    { $count ->
        [one] { $count } élément de la table « { $table } »
       *[other] { $count } éléments de la table « { $table } »
    }
left_out_settings = les réglages ({ $cause })

settings_lack_field = champ { $name } inconnu
section_lacks_field = champ { $name } inconnu, alors que { $game } a { $known }
setting_is_null = { $name } ne peut pas valoir null
body_not_an_object = ce n’est pas un objet JSON
body_broken_off = il s’est interrompu
body_has_unknown_option = aucune option ne s’appelle { $name }

socket_room_closed = Le salon est fermé.
socket_database_unavailable = La base de données est indisponible.
socket_needs_text = Envoyez du texte.
socket_frame_refused = Envoyez de l’UTF-8, dans la limite de 16 Kio.
socket_unreadable = Ce message est illisible.

the_database = La base de données
the_postgres_database = La base PostgreSQL
the_postgres_database_on = La base PostgreSQL sur { $host }
store_lacks_number = il manque un nombre
store_lacks_text = il manque un texte
store_has_foreign_tables = la base contient les tables d’un autre programme
store_file_moved = son fichier a été déplacé ou supprimé
store_file_unopened = son fichier ne peut pas être ouvert
store_too_slow = aucune réponse en 10 secondes
store_connection_lost = la connexion a été perdue
store_not_utf8 = son encodage n’est pas UTF8, créez donc une base avec createdb --encoding UTF8
store_request_failed = une requête a échoué
store_server_stopping = le serveur s’arrête
store_written_twice = c’était déjà enregistré
postgres_url_unreadable = L’URL PostgreSQL est illisible. Écrivez-la sous la forme postgres://UTILISATEUR:MOTDEPASSE@HÔTE:PORT/NOM, avec %40 pour un @ dans le mot de passe.
cannot_save = Vous pouvez jouer, mais Wordtwirl ne peut rien enregistrer. { $cause }

download_damaged = Un fichier du jeu a été endommagé en route. Rechargez la page.
device_request_unreadable = Impossible de jouer : { $cause }. Vérifiez le lien.

file_unwritable = Impossible d’écrire { $path } : { $cause }. Vérifiez son dossier et son disque.
file_unremovable = Impossible de supprimer { $path } : { $cause }. Vérifiez son dossier.
fault_in_file = { $path } : { $fault }
fault_on_line = { $path }, ligne { $line } : { $fault }
no_board_files = { $folder } ne contient aucun <classement>/{ $file }. Indiquez le dossier qui contient ceux des classements.
board_file_unreadable = { $cause }. Le fichier doit être un tableau JSON avec les champs name, score et date.
bad_moment = Ce n’est pas un horodatage. Écrivez-le sous la forme 2026-01-31T09:30:00Z.
board_file_bad_date = { $date } n’est pas une date. Écrivez-la sous la forme 2026-01-31.

settings_line_unreadable = { $line } : { $cause }. Corrigez la ligne, ou supprimez-la.
fault_in_setting = { $name } : { $fault }
no_such_setting = ce réglage n’existe pas. Voir `wordtwirl settings`.
no_such_setting_but = ce réglage n’existe pas. Vouliez-vous dire { $near } ?
