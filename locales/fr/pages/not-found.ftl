not_found_title = Page introuvable · Wordtwirl
not_found_heading = Page introuvable
not_found_advice = Le lien est peut-être ancien, ou une lettre n’est pas à sa place.
not_found_home = Aller à Wordtwirl
