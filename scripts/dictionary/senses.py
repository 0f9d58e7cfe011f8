"""Reads WordNet's senses, with the evidence needed to rank and to filter them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from . import wordnet
from .sources import fetch

PART_NAMES = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# The digit that follows % in a sense key; 5 is a satellite adjective.
KEY_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# WordNet's numbers for its broad topics (the lexicographer files).
ANIMAL, FOOD, PLACE, NATURAL_OBJECT, PERSON, WEATHER, PLANT = 5, 13, 15, 17, 18, 19, 20
# Examples are quoted after the definition, which may itself quote a word in brackets.
EXAMPLES = re.compile(r'"(?![^()"]*"[^()"]*\)).*')


@dataclass(frozen=True)
class Sense:
    part: str
    definition: str
    topic: int
    # The usage and subject labels, such as "ethnic_slur" and "music".
    labels: frozenset[str]
    synonyms: frozenset[str]
    is_name: bool
    # Its place among the word's senses of this part, from 1.
    number: int
    # How often it was tagged in WordNet's sample of text.
    count: int


def by_word(words: set[str]) -> dict[str, list[Sense]]:
    """Every sense of those of the words that WordNet has."""
    synsets = {
        (part[0] if part != "adv" else "r", line[:8]): line
        for part in wordnet.PARTS_OF_SPEECH
        for line in wordnet.lines(f"data.{part}")
    }
    found: dict[str, list[Sense]] = defaultdict(list)
    index = fetch("wordnet-sense-index") / "usr/share/wordnet/index.sense"
    for key, offset, number, count in map(str.split, index.read_text("utf-8").splitlines()):
        word, _, code = key.partition("%")
        if word not in words:
            continue
        part = KEY_PARTS[code[0]]
        head, _, text = synsets[part[0] if part != "adv" else "r", offset].partition(" | ")
        fields = head.split()
        synonyms = spellings(fields)
        labels = {
            label
            for at, field in enumerate(fields)
            if field in (";u", ";c")
            for label in spellings(synsets[fields[at + 2], fields[at + 1]].split())
        }
        sense = Sense(
            part=PART_NAMES[part],
            definition=EXAMPLES.sub("", text).strip(" ;:,"),
            topic=int(fields[1]),
            labels=frozenset(labels),
            synonyms=frozenset(synonyms),
            is_name=word not in synonyms,
            number=int(number),
            count=int(count),
        )
        found[word].append(sense)
    return dict(found)


def spellings(fields: list[str]) -> list[str]:
    return [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
