practice_does_show = mostrar
practice_show = Mostrar
practice_done = Treino concluído
practice_stopped = Treino interrompido
practice_daily = Jogo do dia
practice_motif = feito
practice_nothing_due = Nada para rever
practice_enough = Por hoje é só
