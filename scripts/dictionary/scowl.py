"""SCOWL's word lists. A word's level runs from 10 (everyone knows it) to 95 (almost no one)."""

import unicodedata
from collections.abc import Iterator
from functools import cache

from .sources import fetch

HIGHEST_LEVEL = 80
AMERICAN = ("english", "american")
OTHER_SPELLINGS = (
    "british",
    "british_z",
    "british_variant_1",
    "british_variant_2",
    "variant_1",
    "variant_2",
    "variant_3",
)


@cache
def levels(dialects: tuple[str, ...]) -> dict[str, int]:
    """Each lower-case word of these dialects, with the lowest level that lists it."""
    found: dict[str, int] = {}
    for word, level in _entries(dialects, "words"):
        if word.islower():
            found[word] = min(level, found.get(word, level))
    return found


@cache
def names() -> frozenset[str]:
    """Well-known capitalised words, in lower case."""
    return frozenset(
        word.lower()
        for kind in ("upper", "proper-names")
        for word, level in _entries(AMERICAN, kind)
        if level <= 50 and word.istitle()
    )


def _entries(dialects: tuple[str, ...], kind: str) -> Iterator[tuple[str, int]]:
    for entry, level in unfolded_entries(dialects, kind):
        word = fold_accents(entry)
        if word.isascii() and word.isalpha():
            yield word, level


def unfolded_entries(dialects: tuple[str, ...], kind: str) -> Iterator[tuple[str, int]]:
    """Each entry as SCOWL spells it, with its level."""
    folder = fetch("scowl") / "usr/share/dict/scowl"
    for dialect in dialects:
        for path in sorted(folder.glob(f"{dialect}-{kind}.*")):
            level = int(path.suffix[1:])
            if level > HIGHEST_LEVEL:
                continue
            for entry in path.read_text(encoding="utf-8").split():
                yield entry, level


def fold_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
