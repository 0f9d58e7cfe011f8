"""Counts Warp's racks, because every demoted word shrinks the pool that the daily draws on."""

from collections import Counter
from itertools import combinations

# Five years of dailies need 1,826.
SMALLEST_POOL = 1900
RACK_LETTERS = 6
SHORTEST_WORD = 4
REQUIRED_WORDS = range(5, 31)


def warp_pool_size(base: set[str], common: set[str]) -> int:
    """How many distinct letter sets of the base words make a playable Warp rack."""
    anagram_counts = Counter(tuple(sorted(word)) for word in common)
    racks = {tuple(sorted(word)) for word in base if len(word) == RACK_LETTERS}
    return sum(
        sum(anagram_counts[letters] for letters in _subsets(rack)) in REQUIRED_WORDS
        for rack in racks
    )


def _subsets(rack: tuple[str, ...]) -> set[tuple[str, ...]]:
    sizes = range(SHORTEST_WORD, len(rack) + 1)
    return {letters for size in sizes for letters in combinations(rack, size)}
