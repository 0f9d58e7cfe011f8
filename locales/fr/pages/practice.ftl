practice_does_show = réponse
practice_show = Réponse
practice_done = Révision terminée
practice_stopped = Révision arrêtée
practice_daily = Jeu du jour
practice_motif = repos
practice_nothing_due = Aucun mot à revoir
practice_enough = C’est tout pour aujourd’hui
