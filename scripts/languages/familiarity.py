"""Judges how well known a spelling is. Its count alone misleads, since it ignores case and sense."""

import re
from functools import cache

from . import counts
from .language import Language
from .readings import Kind, Reading

# A form is at most this much more frequent than its base; the rest is some other word's count.
ABOVE_BASE = 0.7
# A word that is also a name, or is short, is at most this much more frequent than its other forms.
NAME_ABOVE_FORMS = 0.8
SHORT_ABOVE_FORMS = 1.6
SHORT = 4
# Hardly any name is this frequent, nor any stray word that the sources do not know as a name.
ABOVE_NAMES = 5.8
ABOVE_STRAYS = 4.3
# A rare form takes about this much less than its base's frequency from a word that looks like it.
RARE_BELOW_BASE = 1.0
# A headword that looks like a form is dealt if it is this much more frequent than that form's base,
DEALT_ABOVE_BASE = 0.4
# or if it has a plural or the like that is at most this much rarer.
DEALT_ABOVE_FORMS = 1.2


class Familiarity:
    def __init__(self, language: Language) -> None:
        self._lexicon = language.lexicon
        self._tiers = language.recipe.tiers
        self._rare = [re.compile(pattern) for pattern in language.recipe.inflection.rare]
        self._of_headword = cache(self._judge_headword)

    def is_common(self, spelling: str) -> bool:
        tiers = self._tiers
        return self._reaches(spelling, (tiers.headword, tiers.nominal, tiers.verbal))

    def is_easy(self, spelling: str) -> bool:
        tiers = self._tiers
        return self._reaches(spelling, (tiers.easy, tiers.easy, tiers.easy_verbal))

    def is_headword(self, spelling: str) -> bool:
        """Whether a player would take it for a word's plain form."""
        frequency, readings = self._lexicon.frequency, self._readings(spelling)
        if not readings:
            return True
        if Reading(spelling, Kind.HEADWORD) not in readings:
            return False
        own = frequency(spelling)
        rivals = [
            it
            for it in readings
            if it.kind in (Kind.NOMINAL, Kind.VERBAL)
            and frequency(it.base) > own - DEALT_ABOVE_BASE
        ]
        return not rivals or any(
            Reading(spelling, Kind.NOMINAL) in self._lexicon.readings[form]
            and frequency(form) >= own - DEALT_ABOVE_FORMS
            for form in self._lexicon.forms.get(spelling, ())
        )

    def is_usual_form(self, spelling: str, base: str) -> bool:
        """Whether a form may be required once its base is: a plural in some use, or a usual tense."""
        readings, frequency = self._readings(spelling), self._lexicon.frequency(spelling)
        kinds = {it.kind for it in readings if it.base.lower() == base.lower()}
        if Kind.NOMINAL in kinds:
            return frequency >= self._tiers.nominal - ABOVE_BASE
        return not readings or (Kind.VERBAL in kinds and frequency >= self._tiers.verbal)

    def _reaches(self, spelling: str, least: tuple[float, float, float]) -> bool:
        """The least frequencies are by `Kind`."""
        more = self._tiers.short.get(str(len(spelling)), 0)
        return any(
            self._of_reading(spelling, it) >= least[it.kind] + more
            for it in self._readings(spelling)
            if it.kind < Kind.RARE
        )

    def _of_reading(self, spelling: str, reading: Reading) -> float:
        of_base = self._of_headword(reading.base)
        if reading.kind is Kind.HEADWORD:
            return of_base
        if self._is_sure(spelling):
            return self._own(spelling)
        is_name = spelling.lower() in self._lexicon.names
        return min(self._own(spelling), of_base + (0 if is_name else ABOVE_BASE))

    def _judge_headword(self, spelling: str) -> float:
        lexicon, own = self._lexicon, self._own(spelling)
        forms = lexicon.forms.get(spelling, [])
        of_forms = max(map(lexicon.frequency, forms), default=0)
        if self._is_sure(spelling):
            return own
        if spelling.lower() in lexicon.names:
            return min(own, of_forms + NAME_ABOVE_FORMS)
        if forms and len(spelling) <= SHORT:
            return min(own, of_forms + SHORT_ABOVE_FORMS)
        return own

    def _is_sure(self, spelling: str) -> bool:
        """Whether it is too frequent to owe its count to something else."""
        is_name = spelling.lower() in self._lexicon.names
        return self._own(spelling) >= (ABOVE_NAMES if is_name else ABOVE_STRAYS)

    def _own(self, spelling: str) -> float:
        """Its frequency, less what it owes to a rare form of some verb."""
        readings = self._readings(spelling)
        usual = {it.base for it in readings if it.kind < Kind.RARE}
        bases = [it.base for it in readings if it.kind is Kind.RARE and it.base not in usual]
        owed = max(map(self._lexicon.frequency, bases), default=0) - RARE_BELOW_BASE
        return counts.less(self._lexicon.frequency(spelling), owed)

    def _readings(self, spelling: str) -> list[Reading]:
        def is_rare(it: Reading) -> bool:
            text = f"{it.base} {spelling}"
            return it.kind is Kind.VERBAL and any(rule.search(text) for rule in self._rare)

        readings = self._lexicon.readings.get(spelling, ())
        return [Reading(it.base, Kind.RARE) if is_rare(it) else it for it in readings]
