"""A language's correction lists, which overrule its sources. A missing list is an empty one.

An entry is a real spelling. `perro+` adds its inflections, and `vlog/s,ged` those endings.
"""

import unicodedata
from pathlib import Path

from dictionary.alphabet import Alphabet
from dictionary.lists import read_list

from .lexicon import Lexicon

# Lists whose words need not be in the dictionary.
OPEN = {"accept", "blocked-add", "blocked-stems", "countries-add", "countries-remove"}
OPEN |= {"pictures-add", "pictures-remove"}
NAMES = OPEN | {
    *("reject", "bonus", "common", "easy", "not-easy", "never-deal", "headwords", "forms"),
    *("spellings", "shown", "sensitive", "blocked-allow", "never-daily", "spares"),
    *("journey-first", "journey-late", "journey-never", "journey-never-deal", "journey-pins"),
}


class Corrections:
    def __init__(self, folder: Path, alphabet: Alphabet, lexicon: Lexicon) -> None:
        self._folder, self._alphabet, self._lexicon = folder, alphabet, lexicon
        # The entries at fault, by their list and what is wrong.
        self.faults: dict[tuple[str, str], set[str]] = {}
        for path in folder.glob("*.txt"):
            if path.stem not in NAMES:
                self.report(path.stem, "no such list", path.name)
        self._added: dict[str, list[str]] = {}
        self._listed_forms: dict[str, list[str]] = {}
        for entry in self.entries("accept"):
            stem, *forms = self._spelled_out(entry)
            self._listed_forms.setdefault(stem, []).extend(forms)
            for spelling in (stem, *forms):
                self._added.setdefault(alphabet.fold(spelling), []).append(spelling)
        for form, base in self.pairs("forms"):
            self._listed_forms.setdefault(base, []).append(form)

    def report(self, name: str, fault: str, entry: str) -> None:
        self.faults.setdefault((name, fault), set()).add(entry)

    def entries(self, name: str) -> list[str]:
        """As they are written."""
        path = self._folder / f"{name}.txt"
        written = read_list(path) if path.exists() else ()
        return sorted(unicodedata.normalize("NFC", entry) for entry in written)

    def spellings(self, name: str) -> dict[str, list[str]]:
        """The real spellings that each entry stands for."""
        found = {}
        for entry in self.entries(name):
            stem, *forms = self._spelled_out(entry.removesuffix("+"))
            if self._check(name, stem):
                found[entry] = [stem, *forms, *(self.forms(stem) if entry.endswith("+") else ())]
        return found

    def words(self, name: str, affects: set[str] | None = None) -> set[str]:
        """Folded. An entry with no word among those that the list can affect is reported."""
        found: set[str] = set()
        for entry, spellings in self.spellings(name).items():
            words = set(map(self._alphabet.fold, spellings))
            if affects is not None and words.isdisjoint(affects):
                self.report(name, "changes nothing", entry)
            found |= words
        return found

    def pairs(self, name: str) -> list[tuple[str, str]]:
        """The entries of a list written as `left=right`, in real spellings."""
        pairs = (entry.partition("=")[::2] for entry in self.entries(name))
        return [it for it in pairs if self._check(name, it[0]) and self._check(name, it[1])]

    def forms(self, word: str) -> list[str]:
        """A word's inflections, less those that more likely belong to another word."""
        lexicon = self._lexicon
        alike = lexicon.spellings.get(self._alphabet.fold(word), [])
        bases = [word] if word in alike else [it for it in alike if it.lower() == word.lower()]

        def belongs(form: str, base: str) -> bool:
            # A form that is also listed as a headword is told by its base's frequency, too.
            rivals = (it for it in lexicon.readings[form] if it.base not in (base, form))
            own = lexicon.frequency(base)
            is_own_word = form in lexicon.forms and lexicon.frequency(form) > own + 0.5
            return not is_own_word and all(lexicon.frequency(it.base) <= own for it in rivals)

        found = [it for base in bases for it in lexicon.forms.get(base, ()) if belongs(it, base)]
        return found + self._listed_forms.get(word, [])

    def _spelled_out(self, entry: str) -> list[str]:
        stem, _, endings = entry.removesuffix("+").partition("/")
        return [stem, *(stem + ending for ending in endings.split(",") if ending)]

    def _check(self, name: str, spelling: str) -> bool:
        """Reports what is amiss, and tells whether the entry can be used all the same."""
        word = self._alphabet.fold(spelling)
        if not self._alphabet.spells(word):
            self.report(name, "not one word", spelling or "=")
            return False
        known = self._lexicon.spellings.get(word, []) + self._added.get(word, [])
        if name in OPEN or spelling.lower() in map(str.lower, known):
            return True
        if known and name != "shown":
            self.report(name, "applied, but spelled otherwise", f"{spelling}({known[0]})")
        elif not known and name not in ("sensitive", "blocked-allow"):
            self.report(name, "not in the dictionary", spelling)
        return bool(known) or name in ("sensitive", "blocked-allow")
