"""Finds Warp's racks. Every demoted word shrinks this pool, which the daily draws on."""

from collections import Counter
from itertools import combinations

# Five years of dailies need 1,826.
SMALLEST_POOL = 1900
RACK_LETTERS = 6
SHORTEST_WORD = 4
REQUIRED_WORDS = range(5, 31)


def warp_pool(base: set[str], common: set[str]) -> dict[tuple[str, ...], list[str]]:
    """The letter sets that make a playable Warp rack, each with its base words."""
    anagram_counts = Counter(tuple(sorted(word)) for word in common)
    racks: dict[tuple[str, ...], list[str]] = {}
    for word in sorted(base):
        if len(word) == RACK_LETTERS:
            racks.setdefault(tuple(sorted(word)), []).append(word)
    return {
        rack: words
        for rack, words in racks.items()
        if sum(anagram_counts[letters] for letters in _subsets(rack)) in REQUIRED_WORDS
    }


def _subsets(rack: tuple[str, ...]) -> set[tuple[str, ...]]:
    sizes = range(SHORTEST_WORD, len(rack) + 1)
    return {letters for size in sizes for letters in combinations(rack, size)}
