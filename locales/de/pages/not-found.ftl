not_found_title = Seite nicht gefunden · Wordtwirl
not_found_heading = Seite nicht gefunden
not_found_advice = Vielleicht ist der Link alt oder ein Buchstabe verrutscht.
not_found_home = Zu Wordtwirl
