chapter_name =
    { $number ->
        [1] Pré de Rosée
        [2] Baie des Galets
        [3] Bois des Fougères
        [4] Premières Dunes
        [5] Pics de l’Alouette
        [6] Lac du Héron
        [7] Bourg des Cloches
        [8] Canyon de l’Écho
        [9] Îles aux Tortues
        [10] Champs de Givre
        [11] Coteaux du Trèfle
        [12] Cap des Mouettes
        [13] Crête des Pins
        [14] Sables du Mirage
        [15] Col de l’Aigle
        [16] Miroir d’Eau
        [17] Toits du Marché
        [18] Gorge Rouge
        [19] Lagon des Palmes
        [20] Pointe du Glacier
        [21] Collines des Blés
        [22] Côte d’Ambre
        [23] Val des Érables
        [24] Désert de Safran
        [25] Rocs de Cuivre
        [26] Étang des Roseaux
        [27] Flèches d’Or
        [28] Plateau d’Ocre
        [29] Îles aux Épices
        [30] Long Hiver
        [31] Lande de Bruyère
        [32] Anse du Fanal
        [33] Forêt du Hibou
        [34] Oasis Violette
        [35] Monts du Soir
        [36] Mare aux Lucioles
        [37] Rue des Lanternes
        [38] Falaises d’Ombre
        [39] Soleil de Corail
        [40] Soir Polaire
        [41] Prairie de Lune
        [42] Port de Minuit
        [43] Murmure des Pins
        [44] Dunes des Comètes
        [45] Sommet Étoilé
        [46] Lac d’Argent
        [47] Ville Lumière
        [48] Crête du Coyote
        [49] Atoll Endormi
        [50] Aurore Boréale
       *[other] Chapitre { $number }
    }
