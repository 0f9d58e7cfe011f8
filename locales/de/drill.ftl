drill_bad_places = { $places } ist kein Bereich von Plätzen. Nenne den ersten und den letzten, ab 1 gezählt, etwa 1-500.
drill_no_words = Kein Wort hier hat die Länge { $length }. Wähle eine andere Länge.
drill_past_end = Die Buchstabensätze der Länge { $length } enden bei Platz { $total }, also gibt es keinen auf Platz { $first }. Wähle einen früheren Bereich.
drill_too_long = Ein Drill hat hier höchstens { $most } Buchstabensätze. Wähle einen kürzeren Bereich.
drill_is_over = In diesem Drill ist kein Buchstabensatz mehr übrig. Starte einen neuen.
