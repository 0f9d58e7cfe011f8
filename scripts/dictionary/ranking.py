"""Chooses the two senses of a word to show: the everyday one, then its category's or the next."""

import re
from collections import Counter

from .senses import ANIMAL, FOOD, NATURAL_OBJECT, PERSON, PLACE, PLANT, WEATHER, Sense

PART_ORDER = ("noun", "adjective", "verb", "adverb")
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
    ranked = _ranked(senses)
    ordinary = [sense for sense in ranked if not sense.is_name]
    fitting = [sense for name in categories if (sense := _fitting(ranked, name))]
    if fitting and (not ordinary or ordinary[0].count < 3):
        # So few tags are no evidence, and a category holds its words for their best-known sense.
        first = fitting[0]
    elif ordinary:
        first = ordinary[0]
    else:
        return ranked[:1] if categories else []
    # A tagged sense of another part tells more than a shade of the first.
    other_part = [sense for sense in ordinary if sense.part != first.part and sense.count > 1]
    # An untagged sense is obscure beside a well-tagged one, and one for a person is mostly a jibe.
    rest = [s for s in ordinary if s.count or (first.count < 5 and s.topic != PERSON)]
    seconds = [*fitting, *(s for s in ordinary[:1] if s.count), *other_part, *rest]
    return [first, *[sense for sense in seconds if sense.definition != first.definition][:1]]


def _ranked(senses: list[Sense]) -> list[Sense]:
    totals: Counter[str] = Counter()
    for sense in senses:
        totals[sense.part] += sense.count
    return sorted(
        senses,
        key=lambda s: (-s.count, -totals[s.part], s.number, PART_ORDER.index(s.part)),
    )


def _fitting(ranked: list[Sense], category: str) -> Sense | None:
    topics, wording = CATEGORY_MARKS[category]
    fitting = [
        sense
        for sense in ranked
        if sense.topic in topics or re.search(wording, " ".join([sense.definition, *sense.labels]))
    ]
    if category == "countries":
        return next((s for s in fitting if s.is_name and s.topic == PLACE), None)
    ordinary = [sense for sense in ranked if not sense.is_name]
    # Mars may be a name, and so may amazon, but not a word as well attested as north.
    is_place = category == "geography" and all(sense.count < 3 for sense in ordinary)
    if ordinary and category != "space" and not is_place:
        fitting = [sense for sense in fitting if not sense.is_name]
    return next(iter(fitting), None)
