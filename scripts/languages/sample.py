"""Deals racks from a language's files, by the rules of Warp and Hunt in docs/rules.md."""

import random
from collections.abc import Iterator

from dictionary import racks

from .language import Language

HUNT_LETTERS = range(6, 11)
HUNT_SHORTEST_WORD = 3
HUNT_WORDS = range(12, 61)


def deal(language: Language, game: str, chance: random.Random) -> Iterator[str]:
    """Each rack once, as its dealt word and the other required ones, in real spellings."""
    shown = {language.alphabet.fold(it): it for it in language.words("accepted")}
    anagrams = racks.Anagrams(set(language.words("common")))
    pool = language.words("base")
    if game == "hunt":
        lengths, shortest, sizes = HUNT_LETTERS, HUNT_SHORTEST_WORD, HUNT_WORDS
    else:
        lengths = range(racks.RACK_LETTERS, racks.RACK_LETTERS + 1)
        shortest, sizes = racks.SHORTEST_WORD, racks.REQUIRED_WORDS
        pool = sorted(set(pool).intersection(language.words("easy")))
    chance.shuffle(pool)
    seen = set()
    for dealt in (word for word in pool if len(word) in lengths):
        required = anagrams.required(dealt, shortest)
        if len(required) in sizes and (letters := tuple(sorted(dealt))) not in seen:
            seen.add(letters)
            yield f"{shown[dealt]}: {' '.join(shown[it] for it in sorted(required - {dealt}))}"
