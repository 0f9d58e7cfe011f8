"""Gives back the accents and capitals that a plain list has lost."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from statistics import median

from dictionary.alphabet import Alphabet
from dictionary.usage import FILLER_COUNT

from .readings import Kind, Reading, Words
from .recipe import Capitals
from .tables import read_json

ENDINGS = range(7, 2, -1)
SHORTEST_NOUN = 4
# A word is lower-case if it is written so this often, beside the typical word that is no noun.
LOWER_CASE_SHARE = 0.2
# Much less will do for a word that no table has: "jedoch" is seldom said, and often first.
EVER_LOWER_SHARE = 0.015
# From this frequency on, a lower-case word is sure to have a lower-case count.
SURELY_COUNTED = 3.5


class Accents:
    def __init__(self, alphabet: Alphabet, known: Iterable[str], counted: Iterable[str]) -> None:
        """The counted words come commonest first."""
        self._counted: dict[str, str] = {}
        for word in counted:
            self._counted.setdefault(alphabet.fold(word), word)
        self._endings: dict[str, Counter[str]] = defaultdict(Counter)
        endings = Counter(word[-size:] for word in known for size in ENDINGS if len(word) > size)
        for ending, count in endings.items():
            self._endings[alphabet.fold(ending)][ending] = count

    def restore(self, folded: str) -> str:
        """As it is most often counted, or else as the known words with its ending are."""
        if folded in self._counted:
            return self._counted[folded]
        for size in ENDINGS:
            if len(folded) > size and (endings := self._endings.get(folded[-size:])):
                return folded[:-size] + endings.most_common(1)[0][0]
        return folded


class Case:
    """Tells nouns from other words, in a language that gives them capitals."""

    def __init__(self, rules: Capitals, words: Words, frequencies: Mapping[str, float]) -> None:
        self._nouns, self._words, self._frequencies = re.compile(rules.nouns), words, frequencies
        shares = {
            word: count / 10 ** frequencies[word.casefold()]
            for word, count in read_json(rules.lower_case.file()).items()
            if count != FILLER_COUNT and word.casefold() in frequencies
        }
        typical = median(it for word, it in shares.items() if word.title() not in words.readings)
        self._ever_lower = {word for word, it in shares.items() if it >= EVER_LOWER_SHARE * typical}
        self._lower = {word for word, it in shares.items() if it >= LOWER_CASE_SHARE * typical}

    def restore(self, word: str) -> str:
        """For a word that no table has."""
        return word.title() if word not in self._ever_lower and self._looks_noun(word) else word

    def is_name(self, word: str) -> bool:
        """For a word that no table has: it is frequent, yet never lower-case, and like no noun."""
        is_capital = word not in self._ever_lower and self._is_seldom_lower(word)
        return is_capital and not self._looks_noun(word)

    def _looks_noun(self, word: str) -> bool:
        tails = (word[start:] for start in range(3, len(word) - SHORTEST_NOUN + 1))
        known = self._words.readings
        tail = next((it for it in tails if known.get(it) or known.get(it.title())), "")
        return bool(self._nouns.search(word) or (tail and not known.get(tail)))

    def settle(self) -> None:
        """Lets one case keep a word's count, since a count is of both. The other becomes rare."""
        readings = self._words.readings
        for word in sorted(self._ever_lower):
            # No table has the adverbs, pronouns and the like.
            beside_noun = word in self._lower and word.title() in readings
            if not readings.get(word) and (word in readings or beside_noun):
                readings[word] = (Reading(word, Kind.HEADWORD),)
        for word in [it for it in readings if it.islower() and it.title() in readings]:
            is_noun = any(it.kind is Kind.HEADWORD for it in readings[word.title()])
            is_other = any(it.kind is Kind.HEADWORD for it in readings[word])
            is_lower = word in self._lower or not (
                self._is_seldom_lower(word) or (is_noun and not is_other)
            )
            loser = word.title() if is_lower else word
            readings[loser] = tuple(Reading(it.base, Kind.EXTRA) for it in readings[loser])

    def _is_seldom_lower(self, word: str) -> bool:
        is_frequent = self._frequencies.get(word.casefold(), 0) >= SURELY_COUNTED
        return is_frequent and word not in self._lower
