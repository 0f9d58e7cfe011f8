"""What WordNet knows of a word's grammar: its parts of speech and its irregular forms."""

from collections import defaultdict
from functools import cache
from typing import Literal

from .sources import fetch

PartOfSpeech = Literal["noun", "verb", "adj", "adv"]
PARTS_OF_SPEECH: tuple[PartOfSpeech, ...] = ("noun", "verb", "adj", "adv")


@cache
def headwords(part: PartOfSpeech) -> frozenset[str]:
    """The lower-case headwords. Read from the synsets, since the index hides capitals."""
    words: set[str] = set()
    for line in lines(f"data.{part}"):
        if line.startswith(" "):  # The licence header.
            continue
        fields = line.split()
        size = int(fields[3], 16)
        # Adjectives may carry a position marker, as in "galore(ip)".
        words.update(word.partition("(")[0] for word in fields[4 : 4 + 2 * size : 2])
    return frozenset(word for word in words if word.isalpha() and word.islower())


def is_headword(word: str) -> bool:
    return any(word in headwords(part) for part in PARTS_OF_SPEECH)


@cache
def irregular_forms() -> dict[str, set[str]]:
    """Each irregular form with the words that it is a form of: went is a form of go."""
    stems: dict[str, set[str]] = defaultdict(set)
    for part in PARTS_OF_SPEECH:
        for form, *listed in map(str.split, lines(f"{part}.exc")):
            stems[form].update(stem for stem in listed if stem != form)
    return dict(stems)


def lines(file_name: str) -> list[str]:
    path = fetch("wordnet-base") / "usr/share/wordnet" / file_name
    return path.read_text(encoding="utf-8").splitlines()
