credits_heading = Wortquellen
credits_about = Die Wörter und Bedeutungen in Wordtwirl beruhen auf der Arbeit dieser Menschen und Projekte. Öffne einen Eintrag, um seine Bedingungen zu lesen.
credits_own = Wordtwirl selbst steht wahlweise unter der MIT- oder der Apache-2.0-Lizenz.
credits_as_text = Alle Lizenzhinweise als eine Textdatei
