"""Finds Warp's racks, which the daily draws on, and the words that a rack requires."""

from collections import defaultdict
from itertools import combinations

RACK_LETTERS = 6
SHORTEST_WORD = 4
REQUIRED_WORDS = range(5, 31)


class Anagrams:
    """The common words, by their letters."""

    def __init__(self, common: set[str]) -> None:
        self._words: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for word in common:
            self._words[tuple(sorted(word))].append(word)

    def required(self, dealt: str, shortest: int = SHORTEST_WORD) -> set[str]:
        """The words that a rack requires, among which is always the one dealt."""
        sizes = range(shortest, len(dealt) + 1)
        subsets = {letters for size in sizes for letters in combinations(sorted(dealt), size)}
        return {dealt}.union(*(self._words.get(letters, ()) for letters in subsets))


def warp_pool(base: set[str], common: set[str]) -> dict[tuple[str, ...], list[str]]:
    """The letter sets that make a playable Warp rack, each with its base words."""
    anagrams = Anagrams(common)
    racks: dict[tuple[str, ...], list[str]] = {}
    for word in sorted(base):
        if len(word) == RACK_LETTERS and len(anagrams.required(word)) in REQUIRED_WORDS:
            racks.setdefault(tuple(sorted(word)), []).append(word)
    return racks


def one_short(base: set[str], common: set[str]) -> set[str]:
    """The base words that one more required word would make Warp racks."""
    anagrams = Anagrams(common)
    words = (word for word in base if len(word) == RACK_LETTERS)
    return {word for word in words if len(anagrams.required(word)) == REQUIRED_WORDS.start - 1}
