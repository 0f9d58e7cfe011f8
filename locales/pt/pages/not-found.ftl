not_found_title = Página não encontrada · Wordtwirl
not_found_heading = Página não encontrada
not_found_advice = O link pode ser antigo, ou ter uma letra fora do lugar.
not_found_home = Ir para o Wordtwirl
