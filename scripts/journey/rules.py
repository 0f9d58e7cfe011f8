"""The rules that every level keeps, checked apart from the code that chose it."""

from collections import Counter

from .level import Level, rack_of
from .vocabulary import LENGTHS, Vocabulary

SIZE = 9
WORDS = range(2, 15)


def faults(levels: list[Level], vocabulary: Vocabulary) -> list[tuple[int, str]]:
    """Each broken rule, with the number of its level."""
    found: list[tuple[int, str]] = []
    first_use: dict[str, int] = {}
    for number, level in enumerate(levels, 1):
        found += [(number, fault) for fault in _faults(level, vocabulary)]
        if (first := first_use.setdefault(rack_of(level.dealt), number)) != number:
            found.append((number, f"its rack is level {first}'s"))
    return found


def _faults(level: Level, vocabulary: Vocabulary) -> list[str]:
    dealt, words = level.dealt, level.words
    if len(dealt) not in LENGTHS:
        return [f"its rack has {len(dealt)} letters"]
    broken = {
        "its grid lacks the dealt word": dealt not in words,
        "its grid has too few or too many words": len(words) not in WORDS,
        "its grid is too large": max(len(level.rows), len(level.rows[0])) > SIZE,
        "its grid is in pieces": not level.is_connected(),
        "its tiles cannot be scrambled": not vocabulary.can_scramble(dealt),
    }
    two_ways = vocabulary.spelled_two_ways(dealt)
    for word in words:
        broken |= {
            f"{word} is not in the rack": not Counter(word) <= Counter(dealt),
            f"{word} is not an easy word of three letters or more": word not in vocabulary.easy,
            f"{word} is blocked": word in vocabulary.blocked,
            f"{word} is there twice": words.count(word) > 1,
            f"{word} is beside its singular": not vocabulary.singulars(word).isdisjoint(words),
            f"{word} can be spelled two ways": word in two_ways,
        }
    return [fault for fault, is_broken in broken.items() if is_broken]
