drill_bad_places = { $places } no es un intervalo de puestos. Indica el primero y el último, contando desde 1, como en 1-500.
drill_no_words = Aquí no hay palabras de longitud { $length }. Elige otra longitud.
drill_past_end = Los grupos de longitud { $length } terminan en el puesto { $total }, así que no hay ninguno en el { $first }. Elige un intervalo anterior.
drill_too_long = Aquí un entrenamiento admite como máximo { $most } grupos de letras. Elige un intervalo más corto.
drill_is_over = A este entrenamiento no le quedan letras. Empieza otro.
