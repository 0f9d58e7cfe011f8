### The card that a word opens.

word_card_never = Never ask me this word
word_card_dropped = You won’t be asked this word, except in ranked games, races, dailies and challenges.
