### Practice.

practice_does_show = show me
practice_show = Show me
practice_done = Practice done
practice_stopped = Practice stopped
practice_daily = Today’s daily
# Up to five letters, spelled in tiles.
practice_motif = clear
practice_nothing_due = No words waiting
practice_enough = Done for today
practice_drill = Drill racks
