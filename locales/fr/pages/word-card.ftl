word_card_never = Ne plus me demander ce mot
word_card_dropped = Ce mot ne vous sera plus demandé, sauf dans les parties classées, les courses, les jeux du jour et les défis.
