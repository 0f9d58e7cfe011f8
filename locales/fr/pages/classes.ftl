classes_yours = Vos classes
classes_all = Toutes les classes
classes_for_pupils = Je suis élève
classes_save = Enregistrer
classes_print = Imprimer
classes_find = Chercher
classes_more = Voir plus
classes_showing = Affichage : { $shown } sur { $count }.
classes_deleted = Suppression effectuée : { $name }.
classes_gone = Ceci n’existe plus
classes_views = La classe
classes_tab =
    { $view ->
       *[homework] Devoirs
        [pupils] Élèves
        [settings] Lien et données
    }

classes_new = Créer une classe
classes_about = Donnez les mots de la semaine, et voyez qui sait les écrire. Personne n’a besoin de compte : vous recevez un lien secret, et chaque élève une carte avec un code.
classes_name = Nom de la classe
classes_make = Créer la classe

classes_names = Prénoms
classes_names_example =
    Alice
    Bilal
    Chloé
classes_names_about = Tapez-les ou collez-les : un par ligne, séparés par des virgules, ou depuis un tableur.
classes_names_read = Les noms, tels qu’ils ont été compris
classes_names_from = Source des noms
classes_column = Colonne { $number } : { $name }
classes_every_column = Toutes les colonnes
classes_drop_surnames = Omettre les noms de famille
classes_pupil_count =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
classes_paste_first_name_headings = prénom, prénoms, prenom, prenoms
classes_paste_other_headings = nom, noms, nom de famille, nom complet, nom et prénom, nom prénom, élève, élèves, eleve, eleves, nom de l’élève, étudiant, étudiants
classes_paste_and = et
classes_heading_skipped = « { $heading } » ressemble à un en-tête, et a été écarté.
classes_names_table = Ceci ressemble à un tableau. Si ce ne sont pas les bons noms, changez « Source des noms ».
classes_names_shared = Plusieurs élèves portent le même nom : { $names }. Leurs codes seront différents, mais une initiale vous aiderait à les distinguer.
classes_name_too_long = « { $name }… » dépasse { $limit } caractères. Raccourcissez-le, ou mettez un seul nom par ligne.
classes_too_many =
    { $count ->
        [0] Une classe compte au plus { $limit } élèves, et celle-ci est pleine. Créez une autre classe pour les autres.
        [one] Une classe compte au plus { $limit } élèves : il reste de la place pour { $count } nom. Créez une autre classe pour les autres.
       *[other] Une classe compte au plus { $limit } élèves : il reste de la place pour { $count } noms. Créez une autre classe pour les autres.
    }
classes_no_names = Il n’y a pas encore de noms. Tapez-en ou collez-en.
classes_namesake = { $name } ({ $letters }…)

classes_secret_link = Lien secret
classes_keep_heading = Gardez le lien vers { $name }
classes_keep_warning = Ce lien est le seul accès à votre classe. Si vous le perdez, personne ne pourra le retrouver pour vous.
classes_keep_how = Copiez-le maintenant et gardez-le en lieu sûr, par exemple dans une note ou un courriel à vous-même. Il marche sur tout appareil.
classes_keep_private = Ne le donnez pas aux élèves : qui l’a peut tout voir et tout modifier.
classes_keep_remembered = Ce navigateur se souvient de la classe pour l’instant, mais un favori de cette page ne contient pas le secret.
classes_not_remembered = Ce navigateur ne peut pas se souvenir de la classe. Après un rechargement, il vous faudra de nouveau le lien secret.
classes_keep_done = J’ai gardé le lien
classes_have_one = Ouvrir une classe d’un autre appareil
classes_paste_link = Collez son lien secret
classes_open = Ouvrir la classe
classes_link_cut = Ce lien secret est incomplet. Copiez-le en entier, avec ce qui suit le signe #.
classes_old_link = Ce lien ne marche plus, mais ce navigateur a le bon. Copiez-le depuis « Lien et données ».
classes_no_key = Cette classe demande son lien secret
classes_no_key_about = Ce navigateur ne se souvient pas de la classe, et il manque la partie secrète de l’adresse. Utilisez le lien que vous avez gardé, ou copiez-le depuis « Lien et données » sur un appareil où la classe s’ouvre.
classes_refused = Ce lien n’ouvre aucune classe
classes_cause_cut = Il en manque peut-être une partie. Copiez-le en entier et réessayez.
classes_cause_replaced = Il a peut-être été remplacé. Le nouveau lien est dans « Lien et données », sur l’appareil qui l’a remplacé.
classes_cause_deleted = La classe a peut-être été supprimée, par un enseignant ou après 400 jours sans utilisation.

classes_link_heading = Le lien secret
classes_link_about = Il ouvre cette classe sur tout appareil. Ne l’affichez que si les élèves ne voient pas votre écran, et remplacez-le si quelqu’un d’autre l’a vu.
classes_show_link = Afficher le lien
classes_replace = Remplacer le lien
classes_replace_question = Remplacer le lien secret ?
classes_replace_warning = L’ancien lien cesse aussitôt de marcher, sur tous les autres appareils. Les codes et le travail des élèves ne changent pas.
classes_replace_answer = Le remplacer
classes_device_heading = Cet appareil
classes_device_about = Toute personne qui utilise ce navigateur peut ouvrir la classe. Sur un ordinateur partagé, faites-la-lui oublier avant de partir.
classes_forget = Oublier sur cet appareil
classes_forget_question = Oublier { $name } sur cet appareil ?
classes_forget_warning = Rien n’est supprimé, mais il vous faudra le lien secret pour rouvrir la classe : vérifiez que vous l’avez. Si vous avez ouvert le lien ici, effacez-le aussi de l’historique du navigateur.
classes_forget_answer = L’oublier
classes_data_heading = La classe et ses données
classes_data_about = Le serveur conserve les noms que vous avez saisis, les codes des élèves, les devoirs, les réponses envoyées et les aides utilisées, ainsi que la date du dernier travail de chaque élève. Une classe inutilisée pendant 400 jours est supprimée.
classes_rename_class = Renommer la classe
classes_new_name = Nouveau nom
classes_delete = Supprimer la classe
classes_delete_question = Supprimer { $name } ?
classes_delete_warning = Ses élèves, ses devoirs et tout leur travail seront supprimés pour de bon, et les cartes ne marcheront plus. C’est définitif.
classes_delete_answer = Tout supprimer

classes_pupils_about = Choisissez un nom pour voir le travail de l’élève, imprimer sa carte, changer son nom ou lui donner un nouveau code.
classes_add_heading = Nouveaux élèves
classes_add = Ajouter des élèves
classes_added =
    { $count ->
        [one] { $count } élève en plus. Il lui faudra une carte.
       *[other] { $count } élèves en plus. Il leur faudra des cartes.
    }
classes_rename = Renommer
classes_rename_pupil = Renommer { $name }
classes_recode = Nouveau code
classes_recode_question = Donner un nouveau code à { $name } ?
classes_recode_warning = Son ancienne carte ne marchera plus, et sa session sera fermée sur tous les appareils. Son travail est conservé.
classes_recode_answer = Créer un nouveau code
classes_recoded = { $name } a un nouveau code. Imprimez-lui cette carte.
classes_remove = Retirer
classes_remove_question = Retirer { $name } ?
classes_remove_warning = Tout son travail sera supprimé pour de bon, et sa carte ne marchera plus.
classes_remove_answer = Retirer l’élève
classes_removed = { $name } ne fait plus partie de la classe.
classes_pupil_gone = L’élève n’est pas dans cette classe. Son nom a peut-être été retiré.
classes_weeks = Au fil des semaines
classes_no_homework = Aucun devoir n’a encore été donné.
classes_found_count = { $count } sur { $words } du premier coup
classes_helped_count = { $count } après une aide ou plusieurs essais
classes_missed_count =
    { $count ->
        [one] { $count } manqué
       *[other] { $count } manqués
    }
classes_status =
    { $status ->
       *[not_started] Pas commencé
        [started]
            { $late ->
                [yes] Commencé, en retard
               *[no] Commencé
            }
        [done]
            { $late ->
                [yes] Terminé, en retard
               *[no] Terminé
            }
    }

classes_card = Carte
classes_print_cards = Imprimer les cartes
classes_all_cards = Toutes les cartes
classes_cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
classes_cards_about = Découpez selon les pointillés. Une carte marche toute l’année, pour quiconque la détient : ne projetez pas cette page en classe.
classes_card_qr = Code QR pour { $name }
classes_card_how = Scanne le carré, ou tape ton code sur { $address }

classes_homework = Devoirs
classes_first_steps = Donnez les premiers mots, puis imprimez les cartes et distribuez-les. L’élève scanne sa carte ou tape son code, et voit ce qui est à faire.
classes_set = Donner un devoir
classes_set_heading = Nouveau devoir
classes_set_about = Les élèves remettent les lettres de chaque mot dans l’ordre, sans chrono. Ils voient son indice ou, à défaut, son sens habituel si le dictionnaire le connaît. Ajoutez vos propres indices aux noms propres et aux mots à plusieurs sens.
classes_no_clue = Pas d’indice pour { $words }. Ajoutez les vôtres, sinon les élèves pourront demander des lettres.
classes_others =
    { $count ->
        [one] { $count } autre mot
       *[other] { $count } autres mots
    }
classes_add_clues = Ajouter des indices
classes_too_long = Un devoir compte au plus { $limit } mots, et cette liste en a { $count }. Divisez-la.
classes_edit_heading = Modifier le devoir
classes_was_set = Le devoir « { $title } » est donné. Les élèves peuvent commencer.
classes_begun = Des élèves ont commencé : les mots et « Orthographe exacte » ne peuvent plus changer. Pour d’autres mots, donnez un nouveau devoir.
classes_title = Titre (facultatif)
classes_untitled = Mots pour le { $date }
classes_due = Date limite
classes_due_means = Le travail fait après la journée du { $date } compte encore, mais est noté en retard.
classes_due_passed = Le { $date } est passé : tout travail sera désormais noté en retard.
classes_due_on = Pour le { $date }
classes_due_in_zone = Pour le { $date } ({ $zone })
classes_past = Date dépassée
classes_done_count = Terminé : { $done } sur { $count }
classes_strict_means = Seul le mot de la liste est juste, avec ses accents. Sans cette option, tout mot formé des mêmes lettres compte.
classes_speech = Les élèves peuvent écouter le mot
classes_speech_means = Un bouton prononce le mot, si l’appareil a une voix pour cela. Cela compte comme une aide.
classes_is_strict =
    { $strict ->
       *[yes] Orthographe exacte
        [no] Tout vrai mot compte
    }
classes_is_spoken = Écoute permise
classes_edit = Modifier
classes_copy = Redonner
classes_copy_heading = Redonner le devoir
classes_copy_to = Pour la classe
classes_copy_elsewhere = Pour le donner à une autre classe, ouvrez d’abord celle-ci sur cet appareil.
classes_drop = Supprimer
classes_drop_question = Supprimer { $title } ?
classes_drop_warning = Son bilan et le travail de tous les élèves sur ce devoir seront supprimés pour de bon.
classes_drop_answer = Supprimer le devoir

classes_live = En direct : le bilan suit le travail des élèves.
classes_connection_lost = La connexion a été perdue. Voici le bilan du { $time }. Nouvel essai…
classes_as_of = Situation au { $time }
classes_save_csv = Enregistrer en CSV
classes_group =
    { $status ->
       *[not_started] Pas commencé : { $count }
        [started] Commencé : { $count }
        [done] Terminé : { $count }
    }
classes_late_pupil = { $who } (en retard)
classes_hardest = Mots les plus difficiles
classes_word = Mot
classes_trouble_count = { $count } sur { $asked } en difficulté
classes_no_answers = Personne n’a encore terminé de mot.
classes_no_trouble = Jusqu’ici, tous les mots terminés étaient justes du premier coup.
classes_make_list = En faire une liste
classes_list_made = Liste enregistrée parmi vos propres mots, sous le nom { $list }.
classes_set_hardest = En faire un devoir
classes_hardest_heading = Donner les mots les plus difficiles
classes_hardest_title = Mots difficiles : { $title }
classes_by_word = Par élève et par mot
