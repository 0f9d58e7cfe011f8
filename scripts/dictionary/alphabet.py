"""Folds text into tiles by a file of data/alphabets/, as src/lexicon/alphabet/ does."""

import re
import unicodedata

from .lists import DATA, read_rows

PLAIN_FORMS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th"}
PLAIN_FORMS |= {"ł": "l", "ı": "i", "ς": "σ"}
LATIN = re.compile("[a-zß-ɏḁ-ỿﬀ-ﬆａ-ｚ]")


class Alphabet:
    def __init__(self, code: str) -> None:
        rows = read_rows(DATA / "alphabets" / f"{code}.txt")

        def entries(key: str) -> list[list[str]]:
            return [rest for first, *rest in rows if first == key]

        def ranges(key: str) -> set[str]:
            ends = (text.split("-") for row in entries(key) for text in row)
            return {chr(it) for low, high in ends for it in range(int(low, 16), int(high, 16) + 1)}

        self.code = code
        self.plurals = [it.partition(":")[::2] for row in entries("plural") for it in row]
        self._kept = {letter for row in entries("keep") for letter in row}
        self._tiles = self._kept | {letter for _, *row in entries("value") for letter in row}
        self._plain, self._ignored = ranges("plain"), ranges("ignore")
        self._forms = {row[0]: row[1] for row in entries("same")}
        self._cases = {"İ": "i"} | {row[0]: row[1] for row in entries("case")}
        self._folded = _Table(self)

    def fold(self, text: str) -> str:
        if text.isascii() and text.islower():
            return text
        return unicodedata.normalize("NFC", text).translate(self._folded)

    def spells(self, folded: str) -> bool:
        """Whether it is a word of this alphabet's own tiles."""
        return bool(folded) and self._tiles.issuperset(folded)

    def fold_letter(self, letter: str) -> str:
        return "".join(map(self._fold_lower, self._cases.get(letter, letter).lower()))

    def _fold_lower(self, letter: str) -> str:
        if letter.isascii() or letter in self._kept:
            return letter
        if letter in self._forms:
            return self._forms[letter]
        if letter in self._ignored and unicodedata.category(letter)[0] in "LM":
            return ""
        if LATIN.match(letter) or (letter in self._plain and letter.isalpha()):
            parts = unicodedata.normalize("NFKD", letter)
            return "".join(PLAIN_FORMS.get(it, it) for it in parts if not unicodedata.combining(it))
        return PLAIN_FORMS.get(letter, letter)


class _Table(dict[int, str]):
    """For `str.translate`, which is fast enough for millions of words."""

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet

    def __missing__(self, point: int) -> str:
        return self.setdefault(point, self._alphabet.fold_letter(chr(point)))
