"""Chooses each next level: the unused rack, and the words from it, with the lowest cost.

The choice depends only on the earlier lines, so one run and several give the same file.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from . import curve
from .level import Level, rack_of
from .racks import Rack, rack_for, racks
from .rules import WORDS
from .vocabulary import LENGTHS, Vocabulary

LayOut = Callable[[str, tuple[str, ...]], Level]
# A cost, a rack, and the words to set beside its dealt one.
Plan = tuple[float, Rack, tuple[str, ...]]

# How many whole grids to compare for one level. Each needs a run of the program.
LAYOUTS = 5
# A word is tiresome for this many levels after its last.
MEMORY = 25
NEIGHBOURS = 4
SHORT = LENGTHS.start
# For an easy word that no grid holds, but that some players will see.
UNFAIR_RARITY = 0.7

# What each flaw costs, and each merit saves.
OFF_TARGET = 0.9  # Times the square of the words too many or too few.
LEFT_OUT = {3: 1.0, 4: 1.8, 5: 5.0, 6: 7.0}  # The most obvious word, if a place has its length.
LEFT_OUT_WITHOUT_PLACE = 0.12  # If it has none. Times the square of its letters beyond two.
LEFT_OUT_ANAGRAM = 10.0
LEFT_OUT_FOR_DULLER = 3.0  # Times the gap in rarity to the dullest word of its length.
JUST_SEEN = 5.0
EACH_EARLIER_USE = 0.035
NEW_WORD = -0.2
ALL_SHORT = 0.8  # For each three-letter word beyond half of the grid.
LIKE_NEIGHBOUR = 8.0
SAME_AGAIN = 5.0
MISPLACED_DEAL = 3.0  # Times its distance from the rarity that suits the level.
TOO_PLAIN = 3.0  # Times the rarity that the level allows and does not use.
RUDE_WORD = 2.5
EMPTY_GRID = 14.0  # Times the share of the rectangle without cells.
CROSSING = -1.0  # For each beyond those that connect the words.

# When a rack has words to spare, one more letter makes up for this much rarity.
LETTER = 0.2
# And a cost of 1 for being tiresome counts as this much.
TIRESOME = 0.06


class Chooser:
    def __init__(
        self, vocabulary: Vocabulary, lay_out: LayOut, levels: list[Level], pace: float
    ) -> None:
        self.levels: list[Level] = []
        self._pace = pace
        self._vocabulary = vocabulary
        self._rarity = vocabulary.rarity
        self._lay_out = lay_out
        self._unused = racks(vocabulary)
        for word in vocabulary.pins.values():
            self._unused.pop(rack_of(word), None)
        self._gists: set[frozenset[str]] = set()
        self._uses: Counter[str] = Counter()
        self._tiresome: dict[str, float] = {}
        for level in levels:
            self._record(level)

    def add_level(self) -> None:
        number = len(self.levels) + 1
        target = curve.target(number, self._pace)
        choice = list(self._unused.values())
        if pin := self._vocabulary.pins.get(number):
            choice = [it for it in [rack_for(pin, self._vocabulary)] if it]
            target = replace(target, fewest=2, most=WORDS[-1])
        outcomes = []
        for cost, rack, others in self._plans(choice, target):
            level = self._lay_out(rack.dealt, others)
            # The word that did not fit might be the most obvious one.
            if pin or len(level.words) > len(others):
                outcomes.append((cost + _shape_cost(level), level))
            if len(outcomes) == LAYOUTS:
                break
        if not outcomes:
            cause = f"{pin} does not suit it" if pin else "no rack is left; try fewer --levels"
            raise SystemExit(f"level {number} needs {target.letters} letters, and {cause}")
        self._record(min(outcomes, key=lambda it: it[0])[1])

    def _plans(self, choice: list[Rack], target: curve.Target) -> list[Plan]:
        """The racks that would do, the cheapest first."""
        plans = []
        for rack in choice:
            if len(rack.dealt) == target.letters and self._rarity[rack.dealt] < target.rarest:
                costs = [(self._cost(rack, it, target), it) for it in self._word_sets(rack, target)]
                if costs:
                    cost, others = min(costs)
                    plans.append((cost, rack, others))
        return sorted(plans, key=lambda plan: plan[0])

    def _record(self, level: Level) -> None:
        self.levels.append(level)
        self._unused.pop(rack_of(level.dealt), None)
        self._gists.add(_gist(set(level.words) - {level.dealt}))
        self._uses.update(level.words)
        self._tiresome = {word: EACH_EARLIER_USE * uses for word, uses in self._uses.items()}
        for age, recent in enumerate(reversed(self.levels[-MEMORY:])):
            for word in recent.words:
                self._tiresome[word] += JUST_SEEN * (1 - age / MEMORY) ** 3

    def _word_sets(self, rack: Rack, target: curve.Target) -> set[tuple[str, ...]]:
        """What might stand beside the dealt word: the long, well-known and fresh words first."""

        def dullness(word: str) -> float:
            return self._rarity[word] - LETTER * len(word) + TIRESOME * self._tiresome.get(word, 0)

        known = sorted((it for it in rack.fair if self._rarity[it] < target.rarest), key=dullness)
        long = [word for word in known if len(word) > SHORT]
        # All the words, or all the long ones, are worth a grid that is a little off the target.
        sets = [it if len(it) < target.most else it[: target.words - 1] for it in (known, long)]
        return {tuple(sorted(it)) for it in sets if len(it) + 1 >= target.fewest}

    def _cost(self, rack: Rack, others: Sequence[str], target: curve.Target) -> float:
        words = (rack.dealt, *others)
        short = sum(len(word) == SHORT for word in words)
        rarest = max(self._rarity[word] for word in words)
        return (
            OFF_TARGET * (target.words - len(words)) ** 2
            + self._left_out_cost(rack, others)
            + sum(self._tiresome.get(word, NEW_WORD) for word in words)
            + ALL_SHORT * max(0, short - len(words) / 2)
            + self._likeness_cost(rack.dealt)
            + SAME_AGAIN * (_gist(others) in self._gists)
            + MISPLACED_DEAL * abs(self._rarity[rack.dealt] - target.rarest / 2)
            + TOO_PLAIN * (target.rarest - rarest)
            + RUDE_WORD * rack.rude
        )

    def _left_out_cost(self, rack: Rack, others: Sequence[str]) -> float:
        """Players expect a word that leaps out to be in the grid, above all if a duller one is."""
        dullest = {len(rack.dealt): self._rarity[rack.dealt]}
        for word in others:
            dullest[len(word)] = max(self._rarity[word], dullest.get(len(word), 0))
        cost = 0.0
        for word in (*rack.fair, *rack.barred):
            if word in others:
                continue
            rarity = self._rarity.get(word, UNFAIR_RARITY)
            if len(word) not in dullest:
                cost += LEFT_OUT_WITHOUT_PLACE * (len(word) - 2) ** 2 * (1 - rarity)
                continue
            weight = LEFT_OUT_ANAGRAM if len(word) == len(rack.dealt) else LEFT_OUT[len(word)]
            cost += weight * (1 - rarity)
            if word in rack.fair:
                cost += LEFT_OUT_FOR_DULLER * max(0, dullest[len(word)] - rarity)
        return cost

    def _likeness_cost(self, dealt: str) -> float:
        """For the last few racks that become this one by changing a tile."""
        cost = 0.0
        for age, level in enumerate(reversed(self.levels[-NEIGHBOURS:]), 1):
            shared = sum(min(dealt.count(it), level.dealt.count(it)) for it in set(dealt))
            if shared >= max(2, min(len(dealt), len(level.dealt)) - 1):
                cost += LIKE_NEIGHBOUR / age
        return cost


def _gist(others: Iterable[str]) -> frozenset[str]:
    """What a level is remembered by. CONQUER and CONJURE are one level to a player."""
    words = frozenset(others)
    long = frozenset(word for word in words if len(word) > SHORT)
    return long if len(long) > 2 else words


def _shape_cost(level: Level) -> float:
    return EMPTY_GRID * (1 - level.fill) + CROSSING * (level.crossings - len(level.words) + 1)
