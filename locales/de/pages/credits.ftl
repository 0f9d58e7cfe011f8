credits_heading = Wortquellen
credits_about = Die Wörter und Bedeutungen in Wordtwirl beruhen auf der Arbeit dieser Menschen und Projekte. Öffne einen Eintrag, um seine Bedingungen zu lesen.
credits_languages = Die Wörter aller Sprachen außer Englisch sind aus Quellen unter der MPL und CC BY-SA 4.0 abgeleitet und bleiben unter diesen Lizenzen. Die Namen der Bilder stammen von Unicode.
credits_own = Wordtwirl selbst steht wahlweise unter der MIT- oder der Apache-2.0-Lizenz.
credits_as_text = Alle Lizenzhinweise als eine Textdatei
