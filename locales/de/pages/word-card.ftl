word_card_never = Dieses Wort nie abfragen
word_card_dropped = Dieses Wort wird nicht mehr abgefragt, außer in gewerteten Spielen, Rennen, Tagesrätseln und Duellen.
