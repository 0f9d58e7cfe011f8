"""How hard each level should be: a slow rise, and a rhythm within each chapter."""

from dataclasses import dataclass
from itertools import pairwise

from .vocabulary import FIRST_WORDS, LENGTHS

# A chapter's levels, from a breather (below 0) to its finale: four waves, each higher than the last.
RHYTHM = (
    *(-1.5, -0.4, 0.0, 0.3),
    *(-0.8, -0.2, 0.1, -0.1, 0.5),
    *(-1.2, -0.3, 0.2, 0.0, 0.7),
    *(-0.7, -0.1, 0.4, 0.1, -0.5, 1.0),
)

# Each trend is a line through these pairs of a level and a value, and stays flat after the last.
Trend = tuple[tuple[int, float], ...]
LETTERS: Trend = ((1, 4.0), (40, 4.6), (100, 5.1), (200, 5.65), (500, 6.2), (1000, 6.7))
FEWEST_LETTERS: Trend = ((1, 4), (180, 5))
# From the fewest words for the rack's length (0) to the most (1).
FULLNESS: Trend = ((1, 0.1), (40, 0.25), (200, 0.35), (1000, 0.8))
RAREST: Trend = ((1, FIRST_WORDS[1]), (60, FIRST_WORDS[1]), (200, 0.5), (500, 0.72), (1000, 1.0))

# How far the rhythm moves each.
LETTERS_SWING = 0.9
FULLNESS_SWING = 0.2
RAREST_SWING = 0.3

# The fewest and the most words, by the number of letters.
WORDS = {3: (2, 3), 4: (3, 6), 5: (4, 9), 6: (6, 12), 7: (8, 14)}
# How far a level may be from the best number.
LEEWAY = 2
# And how far a finale may fall below it.
FINALE_LEEWAY = 1
THREE_LETTER_LEVELS = 3
# A shorter journey climbs the trends faster, but not in its first chapter.
STEADY_LEVELS = len(RHYTHM)


@dataclass(frozen=True)
class Target:
    letters: int
    # The best number of words, and its limits.
    words: int
    fewest: int
    most: int
    rarest: float


def target(number: int, pace: float) -> Target:
    """For a level, counted from 1. At a pace of 2, one level climbs as far as two."""
    place = min(number, STEADY_LEVELS) + pace * max(0, number - STEADY_LEVELS)
    beat = RHYTHM[(number - 1) % len(RHYTHM)]
    letters = round(_at(LETTERS, place) + LETTERS_SWING * beat)
    letters = min(max(letters, int(_at(FEWEST_LETTERS, place))), LENGTHS[-1])
    if number <= THREE_LETTER_LEVELS:
        letters = 3
    fewest, most = WORDS[letters]
    fullness = min(max(_at(FULLNESS, place) + FULLNESS_SWING * beat, 0), 1)
    # A breather keeps to better-known words.
    rarest = _at(RAREST, place)
    rarest += (rarest - FIRST_WORDS[1]) * RAREST_SWING * min(beat, 0)
    words = round(fewest + (most - fewest) * fullness)
    fewest = max(fewest, words - (FINALE_LEEWAY if number % len(RHYTHM) == 0 else LEEWAY))
    return Target(letters, words, fewest, min(most, words + LEEWAY), rarest)


def _at(trend: Trend, number: float) -> float:
    for (start, low), (end, high) in pairwise(trend):
        if number <= end:
            return low + (high - low) * (number - start) / (end - start)
    return trend[-1][1]
