word_card_never = Nunca pedir esta palavra
word_card_dropped = Esta palavra não será mais pedida, exceto em jogos de ranking, corridas, jogos do dia e desafios.
