chapter_name =
    { $number ->
        [1] Prado do Orvalho
        [2] Baía dos Seixos
        [3] Bosque Verde
        [4] Primeiras Dunas
        [5] Pico da Cotovia
        [6] Lago das Garças
        [7] Vila dos Sinos
        [8] Vale do Eco
        [9] Ilha Tartaruga
        [10] Campos de Geada
        [11] Morro do Trevo
        [12] Cabo da Gaivota
        [13] Serra do Pinhal
        [14] Duna da Miragem
        [15] Passo da Águia
        [16] Espelho d’Água
        [17] Largo da Feira
        [18] Garganta Rubra
        [19] Lagoa das Palmas
        [20] Ponta do Gelo
        [21] Colinas do Trigo
        [22] Costa de Âmbar
        [23] Mata de Outono
        [24] Deserto Açafrão
        [25] Rochas de Cobre
        [26] Lago dos Juncos
        [27] Torres Douradas
        [28] Chapada Ocre
        [29] Ilhas da Canela
        [30] Longo Inverno
        [31] Campina Lilás
        [32] Enseada do Farol
        [33] Mata da Coruja
        [34] Oásis Violeta
        [35] Serra do Poente
        [36] Lago Vaga-Lume
        [37] Rua dos Lampiões
        [38] Falésia Sombria
        [39] Poente de Coral
        [40] Crepúsculo Polar
        [41] Campo ao Luar
        [42] Porto Meia-Noite
        [43] Pinhal do Sussurro
        [44] Dunas do Cometa
        [45] Cume Estrelado
        [46] Lago de Prata
        [47] Cidade das Luzes
        [48] Pedra do Coiote
        [49] Atol Adormecido
        [50] Aurora
       *[other] Capítulo { $number }
    }
