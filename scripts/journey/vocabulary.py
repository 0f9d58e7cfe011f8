"""All that the journey knows of a language: which words are fair, and how familiar each is."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import permutations
from pathlib import Path

from dictionary.alphabet import Alphabet
from dictionary.lists import read_list, read_rows
from dictionary.racks import Anagrams

LENGTHS = range(3, 8)
# The game notices a blocked word inside the tiles if it has this many letters.
NOTICED_INSIDE = 4

# Rarity runs from 0 to 1. Subtitles rank "court" above "apple", so lists put each word in one of
# these bands, and its count only places it within the band.
FIRST_WORDS = (0.0, 0.2)
OTHER_WORDS = (0.25, 0.7)
LATE_WORDS = (0.7, 1.0)


class Vocabulary:
    def __init__(
        self,
        folder: Path,
        alphabet: Alphabet,
        corrections: Callable[[str], set[str]],
        counts: Mapping[str, float],
    ) -> None:
        """Reads a folder that is laid out like data/. The lists and counts hold folded words."""

        def tier(name: str) -> set[str]:
            words = map(alphabet.fold, read_list(folder / "words" / f"{name}.txt"))
            return {word for word in words if len(word) in LENGTHS}

        def listed(name: str) -> set[str]:
            return corrections(f"journey-{name}")

        self.accepted, self.easy, self.blocked = tier("accepted"), tier("easy"), tier("blocked")
        self._endings = alphabet.plurals
        self._spellings = read_rows(folder / "words" / "spellings.txt")
        self._easy_anagrams = Anagrams(self.easy)
        self._blocked_anagrams = Anagrams(self.blocked)

        fair = self.easy - self.blocked - listed("never")
        self.dealable = (fair & tier("base")) - listed("never-deal")
        pins_path = folder / "corrections" / "journey-pins.txt"
        pins = read_rows(pins_path) if pins_path.exists() else []
        if bad := [" ".join(row) for row in pins if len(row) != 2 or not row[0].isdecimal()]:
            raise SystemExit(f"journey-pins.txt: expected a level and a word, found {bad}")
        self.pins = {int(number): alphabet.fold(word) for number, word in pins}
        first, late = fair & listed("first"), fair & listed("late")
        # Only the fair words have a rarity.
        self.rarity = {
            **_spread(fair - first - late, OTHER_WORDS, counts),
            **_spread(first, FIRST_WORDS, counts),
            **_spread(late, LATE_WORDS, counts),
        }

    def easy_words(self, dealt: str) -> set[str]:
        return self._easy_anagrams.required(dealt, LENGTHS.start)

    def blocked_words(self, dealt: str) -> set[str]:
        return self._blocked_anagrams.required(dealt, LENGTHS.start) & self.blocked

    def singulars(self, word: str) -> set[str]:
        """What the word would be the plural of, by the alphabet's rules."""
        return {word.removesuffix(many) + one for one, many in self._endings if word.endswith(many)}

    def spelled_two_ways(self, dealt: str) -> set[str]:
        """Words such as "tire" in a rack that also makes "tyre". Nobody could tell which fits."""
        letters = set(dealt)
        return {
            word
            for variant, word in self._spellings
            if letters.issuperset(variant) and Counter(variant) <= Counter(dealt)
        }

    def can_scramble(self, dealt: str) -> bool:
        """Whether some order of the tiles is no word, and hides no blocked one."""

        def is_usable(tiles: str) -> bool:
            ends = range(len(tiles) + 1)
            parts = {tiles[start:end] for start in ends for end in ends[start + NOTICED_INSIDE :]}
            return tiles not in self.accepted and self.blocked.isdisjoint({tiles, *parts})

        return any(is_usable("".join(order)) for order in permutations(dealt))


def _spread(
    words: set[str], band: tuple[float, float], counts: Mapping[str, float]
) -> dict[str, float]:
    """Spaces the words evenly over the band, the most often said first."""
    low, high = band
    ranked = sorted(words, key=lambda word: (-counts.get(word, 0), word))
    return {word: low + (high - low) * rank / len(ranked) for rank, word in enumerate(ranked)}
