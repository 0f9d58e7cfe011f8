credits_heading = Sources des mots
credits_about = Les mots et les définitions de Wordtwirl viennent du travail de ces personnes et de ces projets. Ouvrez une source pour lire ses conditions.
credits_languages = Les mots des langues autres que l’anglais sont adaptés de sources sous licences MPL et CC BY-SA 4.0, et restent sous ces licences. Les noms des images sont ceux d’Unicode.
credits_own = Wordtwirl lui-même est sous licence MIT ou Apache-2.0, à votre choix.
credits_as_text = Toutes les mentions en un seul fichier texte
