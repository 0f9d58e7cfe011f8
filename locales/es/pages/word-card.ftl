word_card_never = No pedirme más esta palabra
word_card_dropped = No se te pedirá esta palabra, salvo en partidas clasificatorias, carreras, retos diarios y desafíos.
