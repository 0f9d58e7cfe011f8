printed_title_scrambles = Schüttelwörter
printed_title_grid = Wortnetz
printed_name = Name
printed_date = Datum
printed_version = Version { $version }
printed_page = Seite { $page } von { $pages }
printed_how_scrambles = Ordne die Buchstaben und schreib in jedes Kästchen einen.
printed_how_clues = Lies jeden Hinweis und schreib das Wort auf, in jedes Kästchen einen Buchstaben.
printed_how_grid = Ordne die Buchstaben und trag jedes Wort ab seiner Nummer ins Gitter ein.
printed_how_crossword = Lies jeden Hinweis und trag das Wort ab seiner Nummer ins Gitter ein.
printed_bank = Wortspeicher
printed_across = Waagerecht
printed_down = Senkrecht
printed_beside_grid = Nicht im Gitter
printed_grid = Ein Kreuzworträtsel mit { $rows } Zeilen und { $columns } Spalten
printed_key = Lösungen: { $title }
printed_seed = Startzahl { $seed }. Dieselbe Liste, Auswahl und Startzahl ergeben wieder diese Blätter.

printed_blocked =
    { $count ->
        [one] Ein Eintrag wurde weggelassen, weil kein Spiel ihn zeigt: { $words }.
       *[other] { $count } Einträge wurden weggelassen, weil kein Spiel sie zeigt: { $words }.
    }
printed_unaskable =
    { $count ->
        [one] { $words } wurde weggelassen, weil es sich nicht mischen lässt. Mit einem Hinweis käme es vor.
       *[other] { $words } wurden weggelassen, weil sie sich nicht mischen lassen. Mit Hinweisen kämen sie vor.
    }
printed_without_clue =
    { $count ->
        [one] { $words } hat nur seine Buchstaben. Gib ihm einen Hinweis, der es nicht nennt.
       *[other] { $words } haben nur ihre Buchstaben. Gib ihnen Hinweise, die sie nicht nennen.
    }
printed_uncrossed =
    { $count ->
        [one] { $words } passte in kein Gitter und hat eigene Kästchen.
       *[other] { $words } passten in kein Gitter und haben eigene Kästchen.
    }
printed_several_grids = Diese Wörter brauchen mehr als ein Gitter. Jedes Gitter hat eine eigene Seite.
printed_others =
    { $count ->
        [one] ein weiteres
       *[other] { $count } weitere
    }

printed_too_many = Diese Liste hat { $count } Einträge, auf ein Arbeitsblatt passen { $most }. Kürze sie oder gib an, wie viele Wörter zufällig gewählt werden sollen.
printed_bad_count = Auf ein Arbeitsblatt passen 1 bis { $most } Wörter. Wähle eine Zahl in diesem Bereich.
printed_bad_versions = Ein Arbeitsblatt hat 1 bis { $most } Versionen. Wähle eine Zahl in diesem Bereich.
printed_long_title = Ein Titel hat höchstens { $most } Zeichen. Kürze ihn.
printed_nothing = Nichts aus dieser Liste passt auf ein Arbeitsblatt. Füge Wörter hinzu, die zwei verschiedene Buchstaben oder einen Hinweis haben und die ein Spiel zeigen würde.
