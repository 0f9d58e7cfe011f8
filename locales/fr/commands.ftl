usage_tip = Conseil : { $tip }.
usage_help = Ajoutez --help pour voir ce que cette commande accepte.
usage_language = utilisez { $codes }. Les autres écritures n’ont pas besoin de --language
usage_trusted_proxy = donnez une adresse IP ou une plage, comme 127.0.0.1 ou 10.0.0.0/8
usage_public_url = donnez un schéma et un hôte sans chemin, comme https://mots.example.org

source_missing = Aucun fichier ni pack ne s’appelle { $name }. Vérifiez le chemin, ou consultez `wordtwirl words packs`.
source_is_input = Une partie a besoin de l’entrée standard pour ses coups. Indiquez un fichier ou un pack.
source_in_usual_language = { $path } a été lu dans la langue de vos mots, { $code }. Pour une autre, ajoutez --language.
source_not_built_in = Il n’y a pas de dictionnaire intégré pour cette langue ({ $language }). Indiquez une liste avec --words.
source_lost_accents = les accents de cette liste ont été retirés. S’ils comptent, ajoutez --language avec { $codes }.
source_taken_for_english = cette liste a des accents. Si elle n’est pas en anglais, ajoutez --language avec { $codes }, et aucun mot n’aura de définition anglaise pour indice.
source_is_pack = { $name } est un pack, qui a été lu lors de son ajout. Pour lire son fichier autrement, ajoutez-le de nouveau.
source_is_unnamed = Aucun fichier n’est indiqué, donc les options de lecture sont sans effet. Indiquez-en un avec --words.
source_read_as_pairs = lu comme des entrées avec indices, à commencer par « { $entry } ». S’il n’y a que des mots, ajoutez --shape words.
source_read_as_phrases = certaines entrées sont des expressions, comme « { $entry } ». Pour les découper, ajoutez --shape words.
source_read_as_words = les lignes de plusieurs mots ont été découpées. Ajoutez --shape lines pour des expressions, ou --shape pairs pour des mots avec indices.
source_read_columns =
    { $clue ->
        [0] les entrées viennent de la colonne { $column }
       *[other] les entrées viennent de la colonne { $column } et les indices de la colonne { $clue }
    }. Pour en changer, ajoutez --column ou --clue-column : il y a { $columns }.
source_read_one_sheet = seule la feuille « { $sheet } » a été lue. Pour choisir, ajoutez --sheet avec { $sheets }.
source_guessed_encoding = ce n’est pas de l’UTF-8, et le texte a été lu en { $name }. Si des lettres semblent fausses, ajoutez --encoding.
source_too_long_to_print = Cette liste a { $count } entrées, et une fiche en contient { $most } au plus. Raccourcissez-la, ou ajoutez --count pour en tirer au hasard.
source_cut_clues = les indices de plus de 500 caractères ont été coupés.
source_left_out =
    { $count ->
        [one] entrée ignorée : { $examples }, qui est un en-tête ou n’a pas de 1 à 64 lettres sans chiffre ni symbole.
       *[other] { $count } entrées ignorées, qui sont des en-têtes ou n’ont pas de 1 à 64 lettres sans chiffre ni symbole, comme { $examples }.
    }{ $names ->
        [yes] {" "}Les noms propres sont ignorés aussi, sauf avec --names keep.
       *[no] {""}
    }
source_blocked =
    { $count ->
        [one] { $count } autre entrée est un mot que les jeux ne montrent jamais.
       *[other] { $count } autres entrées sont des mots que les jeux ne montrent jamais.
    }
source_is_short = --words remplace le dictionnaire : seuls les mots de cette courte liste comptent. Pour accepter aussi les autres mots, utilisez --deal-from.

solve_min_above_max = --min { $min } dépasse la plus grande longueur, { $max }. Baissez-le.
search_nothing = rien ne convient.
solve_nothing = Aucun mot ne convient.
solve_summary =
    { $count ->
        [one] { $count } mot avec ses points.
       *[other] { $count } mots, chacun avec ses points.
    }
solve_blanks = Une majuscule est jouée par un joker.
solve_fault_on_line = ligne { $line } : { $fault }
solve_faults =
    { $faults ->
        [one] { $faults } ligne sur { $lines } n’a pas pu être résolue. Corrigez ce qui est signalé ci-dessus.
       *[other] { $faults } lignes sur { $lines } n’ont pas pu être résolues. Corrigez ce qui est signalé ci-dessus.
    }

pack_added =
    { $count ->
        [one] Pack { $name } ajouté : { $count } mot. Essayez `wordtwirl play sprint --deal-from { $name }`.
       *[other] Pack { $name } ajouté : { $count } mots. Essayez `wordtwirl play sprint --deal-from { $name }`.
    }
pack_replaced =
    { $count ->
        [one] Pack { $name } remplacé : { $count } mot. Essayez `wordtwirl play sprint --deal-from { $name }`.
       *[other] Pack { $name } remplacé : { $count } mots. Essayez `wordtwirl play sprint --deal-from { $name }`.
    }
pack_removed = Pack { $name } supprimé.
pack_none_yet = pas encore de pack. Créez-en un avec `wordtwirl words add NOM FICHIER`.
extract_left_out =
    { $count ->
        [one] { $count } élément écarté, illisible ou de plus de 8 Mio.
       *[other] { $count } éléments écartés, illisibles ou de plus de 8 Mio.
    }
extract_nothing =
    { $count ->
        [one] aucun mot nouveau dans { $count } fichier source.
       *[other] aucun mot nouveau dans { $count } fichiers source.
    }

join_needs_name = Il faut un nom pour jouer. Donnez-en un avec --name.
join_name_question = Votre nom :
join_name_question_again = Votre nom (Entrée pour { $name }) :

stats_switched_on = Les statistiques sont activées.
stats_switched_off = Les statistiques sont désactivées.
stats_are_off = les statistiques sont désactivées. `wordtwirl stats on` compte de nouveau les parties.
stats_chart_heading = Mots trouvés chacun des { $days } derniers jours, { $most } au plus
stats_reset = Statistiques effacées.
settings_how_to_edit = modifiez { $path }, ou utilisez `wordtwirl settings set`.

scores_none_yet = pas encore de score. Jouez à Sprint jusqu’à la fin du chrono pour en inscrire un.
scores_board_empty = { $board } n’a aucun score. `wordtwirl scores` liste les classements qui en ont.
scores_no_such_rank = { $board } n’a pas de rang { $rank }. Voir `wordtwirl scores list { $board }`.
scores_removed = Score retiré du classement { $board } : { $name }, { $score }.
scores_exported =
    { $count ->
        [one] { $count } classement écrit dans { $path }.
       *[other] { $count } classements écrits dans { $path }.
    }
scores_imported =
    { $count ->
        [one] { $count } score ajouté ; il y en avait déjà { $known }.
       *[other] { $count } scores ajoutés ; il y en avait déjà { $known }.
    }
scores_left_out =
    { $count ->
        [one] { $count } écarté pour un score inférieur à 1 ou un nom interdit.
       *[other] { $count } écartés pour un score inférieur à 1 ou un nom interdit.
    }

export_folder_missing = Le dossier qui doit contenir { $path } n’existe pas. Vérifiez le chemin.
export_left_out = Ceci est illisible, et a été omis : { $part }.
export_done =
    { $count ->
        [one] { $count } partie écrite dans { $path }.
       *[other] { $count } parties écrites dans { $path }.
    }
import_done =
    { $count ->
        [one] { $count } partie ajoutée ; il y en avait déjà { $known }.
       *[other] { $count } parties ajoutées ; il y en avait déjà { $known }.
    }
replay_no_such_game = { $path } n’a pas de partie { $number } : il en contient { $count }.
replay_heading = Partie { $number } : { $game }.

serve_own_url = Jouez sur { $url }
serve_shared_url = Les autres jouent sur { $url }
serve_not_shared = aucun autre appareil ne peut joindre cette adresse. Vérifiez --listen et le réseau.
serve_port_in_use = Le port de { $address } est déjà utilisé. Arrêtez le programme qui l’occupe, ou choisissez-en un autre avec --listen.
serve_cannot_listen = Impossible d’écouter sur { $address } : { $cause }. Essayez --listen 127.0.0.1:8080.

site_written = Le site est écrit dans { $path }. Placez ce dossier sur n’importe quel serveur de fichiers.
site_folder_in_use = { $path } contient d’autres fichiers, comme { $file }. Indiquez un dossier nouveau ou vide.
site_not_a_folder = { $path } est un fichier. Indiquez un dossier nouveau ou vide.
site_file_in_the_way = Le site a besoin du chemin { $path }, où se trouve un fichier qu’il n’a pas écrit. Déplacez ce fichier.

location_unsupported = Les bases { $scheme } ne sont pas prises en charge. Utilisez sqlite:CHEMIN ou postgres://.
location_not_a_url = Ce n’est pas une URL. Écrivez postgres://UTILISATEUR:MOTDEPASSE@HÔTE/NOM.
location_needs_path = --database demande un chemin.
location_missing = Il n’y a pas de base de données à l’emplacement { $path }. Indiquez-en une avec --database.
copy_needs_postgres = Cette commande copie vers PostgreSQL. Donnez une URL comme postgres://UTILISATEUR@HÔTE/NOM.
copy_source_missing = Il n’y a pas de base de données à l’emplacement { $path }. Indiquez-en une avec --from.
copy_target_in_use = { $target } contient déjà des parties ou des joueurs. Copiez vers une base neuve.
copy_failed = Rien n’a été copié : { $fault }
copy_either_database = l’une des bases
copy_done =
    { $count ->
        [one] { $count } ligne copiée. Lancez le serveur avec la même URL pour --database.
       *[other] { $count } lignes copiées. Lancez le serveur avec la même URL pour --database.
    }

postgres_option_unknown = L’URL PostgreSQL a l’option { $name }, que Wordtwirl ne connaît pas. Vérifiez son orthographe, ou retirez-la.
postgres_option_malformed = L’option { $name } de l’URL PostgreSQL n’a pas de valeur acceptable. Corrigez-la, ou retirez-la.
postgres_option_after_password = Une option placée après le mot de passe dans l’URL PostgreSQL est illisible. Écrivez %26 pour un & dans le mot de passe, ou mettez celui-ci en dernier.
postgres_sslmode_unknown = sslmode ou PGSSLMODE est illisible. Utilisez disable, allow, prefer, require, verify-ca ou verify-full.
postgres_certificate_unreadable = Impossible de lire { $path } : { $cause }. Vérifiez sslrootcert ou PGSSLROOTCERT.
postgres_no_certificate_in_file = { $path } ne contient aucun certificat PEM. Vérifiez sslrootcert ou PGSSLROOTCERT.
tls_not_offered = elle ne propose pas TLS. Réglez-y ssl = on, ou changez sslmode ou PGSSLMODE.
tls_failed = TLS a échoué ({ $cause }). Vérifiez les réglages ssl de la base.
tls_unknown_issuer = son certificat ne vient pas d’une autorité de confiance. Donnez à sslrootcert le certificat de l’autorité, ou celui de la base.
tls_expired = son certificat a expiré. Renouvelez-le, ou vérifiez l’horloge de cette machine.
tls_not_valid_yet = son certificat n’est pas encore valide. Vérifiez l’horloge de cette machine.
tls_wrong_name = son certificat est pour un autre nom d’hôte. Connectez-vous par ce nom, ou utilisez sslmode=verify-ca.
tls_version_1 = son certificat est en X.509 version 1, dont l’émetteur ne peut pas être vérifié. Réémettez-le avec un subjectAltName, ou donnez ce certificat même à sslrootcert.
tls_certificate_unfit = son certificat est inutilisable ({ $cause }). Réémettez-le comme certificat de serveur, avec un subjectAltName.

backup_done = { $source } a été copié vers { $path }.
backup_file_exists = { $path } existe déjà. Indiquez un nouveau fichier.
backup_needs_sqlite = Cette commande copie une base SQLite. Pour PostgreSQL, utilisez pg_dump.
backup_failed = Aucune sauvegarde n’a été faite : { $fault }
backup_either_file = { $source } ou sa copie { $path }
prune_counts =
    { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } et { $lists ->
        [one] { $lists } liste de mots
       *[other] { $lists } listes de mots
    }
prune_nothing =
    { $days ->
        [one] Aucun joueur ni aucune liste de mots n’est sans activité depuis { $days } jour.
       *[other] Aucun joueur ni aucune liste de mots n’est sans activité depuis { $days } jours.
    }
prune_would_delete =
    { $days ->
        [one] Sans activité depuis { $days } jour : { $what }. Rien n’a été supprimé. Faites une sauvegarde, puis ajoutez --yes.
       *[other] Sans activité depuis { $days } jours : { $what }. Rien n’a été supprimé. Faites une sauvegarde, puis ajoutez --yes.
    }
prune_deleted =
    { $days ->
        [one] Suppression faite : { $what }, sans activité depuis { $days } jour.
       *[other] Suppression faite : { $what }, sans activité depuis { $days } jours.
    }
prune_progress = Suppression : { $figure }

licenses_own = Wordtwirl est sous licence MIT ou Apache-2.0, à votre choix.
licenses_sources = Ses mots viennent des sources suivantes.
word_cannot_be_packed = « { $word } » ne peut pas être empaqueté. Il ne doit contenir que des lettres, sans autre majuscule que la première, et ne se confondre avec aucun autre mot une fois normalisé.
