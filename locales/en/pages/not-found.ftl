### The page for an address that has none.

not_found_title = No such page · Wordtwirl
not_found_heading = No such page
not_found_advice = The link may be old, or a letter may be out of place.
not_found_home = Go to Wordtwirl
