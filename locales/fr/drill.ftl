drill_bad_places = { $places } n’est pas une plage de rangs. Donnez le premier et le dernier, à partir de 1, comme dans 1-500.
drill_no_words = Aucun mot n’a ici une longueur de { $length }. Choisissez une autre longueur.
drill_past_end = Les tirages de longueur { $length } s’arrêtent au rang { $total } : il n’y en a pas au rang { $first }. Choisissez une plage qui commence plus tôt.
drill_too_long = Ici, un entraînement compte au plus { $most } tirages. Choisissez une plage plus courte.
drill_is_over = Cet entraînement n’a plus de tirage. Commencez-en un autre.
