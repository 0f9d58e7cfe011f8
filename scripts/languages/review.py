"""Writes lists under target/ for whoever corrects a language to read."""

import textwrap
from collections.abc import Iterable

from dictionary import racks

from . import blocked
from .cache import FOLDER
from .language import Language
from .tiers import Tiers

# A word this frequent that is not required deserves a look.
FREQUENT = 3.7
LEAST_SPARE = 2.5
SHORTEST_REQUIRED = 3


def write(language: Language, tiers: Tiers, categories: dict[str, list[str]]) -> None:
    fold, counts = language.alphabet.fold, language.counts

    def real(words: Iterable[str]) -> list[str]:
        ranked = sorted(words, key=lambda word: (-counts.get(word, 0), word))
        return [tiers.shown.get(word, word) for word in ranked]

    frequent = {word for word in tiers.accepted if counts.get(word, 0) >= FREQUENT}
    members = [spelling for words in categories.values() for spelling in words]
    known = language.lexicon.spellings
    bonus = {word for word in tiers.accepted if counts.get(word, 0) >= LEAST_SPARE}
    spares = racks.Anagrams(bonus - tiers.common - tiers.unfit)
    short = racks.one_short(tiers.base, tiers.common)
    lists = {
        "spare-candidates": real({it for day in short for it in spares.required(day)} - short),
        "frequent-but-bonus": real(frequent - tiers.common - tiers.unfit),
        "accepted-short": real(word for word in tiers.accepted if len(word) <= SHORTEST_REQUIRED),
        "blocked-candidates": blocked.candidates(language),
        "blocked": real(tiers.blocked),
        "category-words-not-in-dictionary": [
            it
            for it in members
            if it not in categories["countries"]
            and it.lower() not in map(str.lower, known.get(fold(it), ()))
        ],
    }
    for length in range(SHORTEST_REQUIRED, max(map(len, tiers.common)) + 1):
        common = {word for word in tiers.common if len(word) == length}
        lists[f"common-{length}-base"] = real(common & tiers.base)
        lists[f"common-{length}-other"] = real(common - tiers.base)
        lists[f"easy-{length}"] = real(common & tiers.easy)
    folder = FOLDER / language.code
    folder.mkdir(parents=True, exist_ok=True)
    for name, words in lists.items():
        text = textwrap.fill(" ".join(words), width=200)
        (folder / f"{name}.txt").write_text(f"{text}\n", encoding="utf-8")
