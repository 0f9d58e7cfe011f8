credits_heading = Sources des mots
credits_about = Les mots et les définitions de Wordtwirl viennent du travail de ces personnes et de ces projets. Ouvrez une source pour lire ses conditions.
credits_own = Wordtwirl lui-même est sous licence MIT ou Apache-2.0, à votre choix.
credits_as_text = Toutes les mentions en un seul fichier texte
