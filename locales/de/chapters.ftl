chapter_name =
    { $number ->
        [1] Tauwiese
        [2] Kieselbucht
        [3] Farnwald
        [4] Erste Dünen
        [5] Lerchengipfel
        [6] Reihersee
        [7] Glockenstadt
        [8] Echoschlucht
        [9] Muschelinseln
        [10] Frostfelder
        [11] Kleehügel
        [12] Möwenklippen
        [13] Kiefernhöhe
        [14] Flimmersand
        [15] Adlerpass
        [16] Spiegelsee
        [17] Marktdächer
        [18] Rote Klamm
        [19] Palmenlagune
        [20] Gletscherkap
        [21] Erntehügel
        [22] Bernsteinküste
        [23] Ahorntal
        [24] Safranwüste
        [25] Kupferfelsen
        [26] Schilfweiher
        [27] Goldene Türme
        [28] Ockerberg
        [29] Gewürzinseln
        [30] Langer Winter
        [31] Heidemoor
        [32] Laternenbucht
        [33] Eulenwald
        [34] Veilchenoase
        [35] Dämmerberge
        [36] Funkelteich
        [37] Lampengassen
        [38] Schattenfelsen
        [39] Korallenglut
        [40] Polarabend
        [41] Mondweide
        [42] Nachthafen
        [43] Flüstertannen
        [44] Kometendünen
        [45] Sternengipfel
        [46] Silbersee
        [47] Lichterstadt
        [48] Kojotengrat
        [49] Schlummeratoll
        [50] Polarlicht
       *[other] Kapitel { $number }
    }
