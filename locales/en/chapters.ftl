### The journey's chapters. Ten landscapes come round five times, from morning to night.

chapter_name =
    { $number ->
        [1] Dew Meadow
        [2] Pebble Bay
        [3] Fern Wood
        [4] First Dunes
        [5] Lark Peaks
        [6] Heron Lake
        [7] Bell Town
        [8] Echo Canyon
        [9] Turtle Isles
        [10] Frost Fields
        [11] Clover Downs
        [12] Gull Cliffs
        [13] Pine Ridge
        [14] Mirage Sands
        [15] Eagle Pass
        [16] Mirror Water
        [17] Market Roofs
        [18] Red Gorge
        [19] Palm Lagoon
        [20] Glacier Point
        [21] Harvest Hills
        [22] Amber Shore
        [23] Maple Hollow
        [24] Saffron Desert
        [25] Copper Crags
        [26] Reed Mere
        [27] Golden Spires
        [28] Ochre Mesa
        [29] Spice Islands
        [30] Long Winter
        [31] Heather Moor
        [32] Lantern Cove
        [33] Owl Forest
        [34] Violet Oasis
        [35] Twilight Range
        [36] Firefly Pond
        [37] Lamplit Streets
        [38] Shadow Bluffs
        [39] Coral Sunset
        [40] Polar Dusk
        [41] Moon Pasture
        [42] Midnight Harbour
        [43] Whispering Pines
        [44] Comet Dunes
        [45] Starlit Summit
        [46] Silver Loch
        [47] City of Lights
        [48] Coyote Rim
        [49] Sleeping Atoll
        [50] Aurora
       *[other] Chapter { $number }
    }
