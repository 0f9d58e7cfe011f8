practice_does_show = ver la palabra
practice_show = Verla
practice_done = Práctica terminada
practice_stopped = Práctica interrumpida
practice_daily = El reto de hoy
practice_motif = listo
practice_nothing_due = No hay palabras pendientes
practice_enough = Es todo por hoy
