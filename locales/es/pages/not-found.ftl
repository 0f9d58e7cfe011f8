not_found_title = Página no encontrada · Wordtwirl
not_found_heading = Página no encontrada
not_found_advice = Quizá el enlace sea antiguo, o haya una letra fuera de lugar.
not_found_home = Ir a Wordtwirl
