"""Pairs words with the emoji that CLDR names by them alone, for use as clues."""

import json
from functools import cache

from .alphabet import Alphabet
from .sources import Package, fetch

ANNOTATIONS = Package(
    "npm", "49.0.0", "ce415a4898da7a4ca755437de2593863c05045fc6b1649d8da5ee05fa3bdc33b"
)
EMOJI = Package("pip", "2.16.0", "c4230d80640def9071599ff56b1b5950fe13a2a94c0da98c5deab12431b24330")
# Older phones draw a later emoji as a box.
NEWEST_VERSION = 15
FULLY_QUALIFIED = 2
AS_PICTURE = "\ufe0f"


def build(
    alphabet: Alphabet, locales: list[str], fit: set[str], added: set[str], removed: set[str]
) -> tuple[set[str], list[str]]:
    """Lines of `folded emoji` for the fit words, and the corrections' faults.

    An added entry is `word=emoji`; the removed words are folded.
    """
    found: dict[str, str] = {}
    for locale in locales:
        for name, picture in _names(locale):
            if (word := alphabet.fold(name)) in fit:
                found.setdefault(word, picture)
    problems = [f"pictures-remove.txt: {it} has no picture" for it in sorted(removed - set(found))]
    found = {word: picture for word, picture in found.items() if word not in removed}
    for entry in sorted(added):
        name, _, written = entry.partition("=")
        word, chosen = alphabet.fold(name), _emoji().get(written.replace(AS_PICTURE, ""))
        if chosen is None:
            problems.append(f"pictures-add.txt: {entry} needs one emoji, up to v{NEWEST_VERSION}")
        elif word not in fit:
            problems.append(f"pictures-add.txt: {name} is unknown, blocked or sensitive")
        else:
            found[word] = chosen
    return {f"{word} {picture}" for word, picture in found.items()}, problems


def _names(locale: str) -> list[tuple[str, str]]:
    path = fetch("cldr-annotations-full", ANNOTATIONS) / "annotations" / locale / "annotations.json"
    symbols = json.loads(path.read_text(encoding="utf-8"))["annotations"]["annotations"]
    return [
        (name, _emoji()[symbol])
        for symbol, names in symbols.items()
        if symbol in _emoji()
        for name in names.get("tts", ())
    ]


@cache
def _emoji() -> dict[str, str]:
    """By CLDR's way of writing each, which lacks the mark that asks for a picture and not text."""
    path = fetch("emoji", EMOJI) / "emoji" / "unicode_codes" / "emoji.json"
    return {
        emoji.replace(AS_PICTURE, ""): emoji
        for emoji, facts in json.loads(path.read_text(encoding="utf-8")).items()
        if facts["status"] == FULLY_QUALIFIED and facts["E"] <= NEWEST_VERSION
    }
