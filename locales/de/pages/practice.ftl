practice_does_show = zeigen
practice_show = Zeigen
practice_done = Training geschafft
practice_stopped = Training beendet
practice_daily = Zum Tagesrätsel
practice_motif = pause
practice_nothing_due = Keine Wörter fällig
practice_enough = Fertig für heute
