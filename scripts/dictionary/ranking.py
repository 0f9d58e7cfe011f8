"""Chooses the two senses of a word to show: the everyday one, then its category's or the next."""

import re
from collections import Counter

from .senses import ANIMAL, FOOD, NATURAL_OBJECT, PERSON, PLACE, PLANT, WEATHER, Sense

PART_ORDER = ("noun", "adjective", "verb", "adverb")
# Fewer tags than this are no evidence of what people mean by a word.
WELL_TAGGED = 3
# Category: the topics, and the wording or labels, that mark a sense as belonging to it.
CATEGORY_MARKS: dict[str, tuple[tuple[int, ...], str]] = {
    "animals": ((ANIMAL,), r"$^"),
    "countries": ((), r"republic|country|monarchy|kingdom|nation|principality"),
    "food": ((FOOD,), r"$^"),
    "geography": ((PLACE, NATURAL_OBJECT), r"\b(?:land|water|river|ocean|region|map|equator)"),
    "music": ((), r"music|\b(?:sing|song|sound|danc|melod|voice|jazz|pitch|note|string)"),
    "nature": ((PLANT, NATURAL_OBJECT, WEATHER), r"\b(?:season|trees|plants?)\b"),
    "programming": ((), r"comput|software|\bdata\b"),
    "science": ((), r"physic|chemi|biolog|electr|\b(?:atom|element|unit|organism|energy|scien)"),
    "space": ((), r"astronom|planet|spacecraft|constellation|celestial|\b(?:stars?|sun|moon)\b"),
    "sports": ((), r"sport|ball\b|golf|tennis|athlet|hockey|compet|\b(?:game|race|team|contest)"),
}


def choose(senses: list[Sense], categories: list[str]) -> list[Sense]:
    """At most two senses; a name only for a category word."""
    best_first = ranked(senses)
    ordinary = [sense for sense in best_first if not sense.is_name]
    fitting = [sense for name in categories if (sense := _fitting(best_first, name))]
    if fitting and (not ordinary or ordinary[0].count < WELL_TAGGED):
        # A category holds its words for their best-known sense.
        first = fitting[0]
    elif ordinary:
        first = ordinary[0]
    else:
        return best_first[:1] if categories else []
    # A tagged sense of another part tells more than a shade of the first.
    other_part = [sense for sense in ordinary if sense.part != first.part and sense.count > 1]
    # An untagged sense is obscure beside a well-tagged one, and one for a person is mostly a jibe.
    rest = [s for s in ordinary if s.count or (first.count < 5 and s.topic != PERSON)]
    seconds = [*fitting, *(s for s in ordinary[:1] if s.count), *other_part, *rest]
    return [first, *[sense for sense in seconds if sense.definition != first.definition][:1]]


def beside(part: str, senses: list[Sense], categories: list[str]) -> list[Sense]:
    """The sense, if any, to show after a written one of this part of speech."""
    best_first = ranked(senses)
    fitting = [sense for name in categories if (sense := _fitting(best_first, name))]
    # The written sense replaces WordNet's first, and mostly says the same in plainer words.
    fitting = [sense for sense in fitting if sense != choose(senses, categories)[0]]
    others = [s for s in best_first if s.part != part and s.count >= WELL_TAGGED and not s.is_name]
    return [*fitting, *others][:1]


def ranked(senses: list[Sense]) -> list[Sense]:
    """The everyday senses first, as far as WordNet's tags can tell."""
    totals: Counter[str] = Counter()
    for sense in senses:
        totals[sense.part] += sense.count
    return sorted(
        senses,
        key=lambda s: (-s.count, -totals[s.part], s.number, PART_ORDER.index(s.part)),
    )


def _fitting(best_first: list[Sense], category: str) -> Sense | None:
    topics, wording = CATEGORY_MARKS[category]
    fitting = [
        sense
        for sense in best_first
        if sense.topic in topics or re.search(wording, " ".join([sense.definition, *sense.labels]))
    ]
    if category == "countries":
        return next((s for s in fitting if s.is_name and s.topic == PLACE), None)
    ordinary = [sense for sense in best_first if not sense.is_name]
    # Mars may be a name, and so may amazon, but not a word as well attested as north.
    is_place = category == "geography" and all(sense.count < WELL_TAGGED for sense in ordinary)
    if ordinary and category != "space" and not is_place:
        fitting = [sense for sense in fitting if not sense.is_name]
    return next(iter(fitting), None)
