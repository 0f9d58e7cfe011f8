moving_heading = Wordtwirl se mudó
moving_about = Ahora está en { $address }. Llévate tus partidas, tu racha y tus ajustes.
moving_unfinished =
    { $count ->
        [one] El servidor guarda una partida sin terminar, que quizá no se traslade. Para terminarla antes, elige «Ahora no».
       *[other] El servidor guarda { $count } partidas sin terminar, que quizá no se trasladen. Para terminarlas antes, elige «Ahora no».
    }
moving_bring = Llevar mis partidas
moving_stay = Ahora no
moving_by_file = O expórtalas aquí e importa el archivo allí, en Ajustes.
moving_export = Exportar
moving_go = Ir allí
moving_blocked = El navegador no abrió la nueva dirección. Permite las ventanas emergentes o exporta tus partidas.

moving_waiting = Esperando tus partidas. Si no llegan, expórtalas en la dirección anterior e importa el archivo aquí, en Ajustes.
moving_question = ¿Añadir tus partidas de { $address }?
moving_add = Añadirlas
moving_skip = Seguir sin ellas
