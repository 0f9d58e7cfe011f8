moving_heading = O Wordtwirl mudou de endereço
moving_about = Agora está em { $address }. Leve seus jogos, sua sequência e seus ajustes.
moving_unfinished =
    { $count ->
        [one] { $count } jogo inacabado está no servidor e pode não ir junto. Para terminá-lo antes, escolha Agora não.
       *[other] { $count } jogos inacabados estão no servidor e podem não ir junto. Para terminá-los antes, escolha Agora não.
    }
moving_bring = Levar meus jogos
moving_stay = Agora não
moving_by_file = Ou exporte-os aqui e importe o arquivo lá, nos Ajustes.
moving_export = Exportar
moving_go = Ir para lá
moving_blocked = O navegador não abriu o novo endereço. Permita janelas pop-up ou exporte seus jogos.

moving_waiting = À espera dos seus jogos. Se não chegarem, exporte-os no endereço antigo e importe o arquivo aqui, nos Ajustes.
moving_question = Adicionar seus jogos de { $address }?
moving_add = Adicionar
moving_skip = Continuar sem eles
