chapter_name =
    { $number ->
        [1] Prado del Rocío
        [2] Bahía Serena
        [3] Los Helechos
        [4] Primeras Dunas
        [5] Pico Alondra
        [6] Lago de la Garza
        [7] Villa Campana
        [8] Cañón del Eco
        [9] Islas Tortuga
        [10] Campo Escarcha
        [11] Loma del Trébol
        [12] Cabo Gaviota
        [13] Sierra del Pino
        [14] El Espejismo
        [15] Paso del Águila
        [16] Lago Espejo
        [17] Plaza del Mercado
        [18] Garganta Roja
        [19] Laguna Palmera
        [20] Punta Glaciar
        [21] Los Trigales
        [22] Costa de Ámbar
        [23] Valle del Arce
        [24] Desierto Azafrán
        [25] Riscos de Cobre
        [26] Los Juncos
        [27] Torres Doradas
        [28] Meseta Ocre
        [29] Islas Canela
        [30] Largo Invierno
        [31] Páramo del Brezo
        [32] Bahía del Farol
        [33] Bosque del Búho
        [34] Oasis Violeta
        [35] Sierra del Ocaso
        [36] Lago Luciérnaga
        [37] Calle del Candil
        [38] Peñas Sombrías
        [39] Tarde de Coral
        [40] Crepúsculo Polar
        [41] Prado de la Luna
        [42] Puerto Nocturno
        [43] Pinar del Susurro
        [44] Dunas del Cometa
        [45] Cumbre Estrellada
        [46] Lago de Plata
        [47] Ciudad de Luces
        [48] Cerro del Coyote
        [49] Atolón Dormido
        [50] Aurora
       *[other] Capítulo { $number }
    }
