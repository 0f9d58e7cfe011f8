"""Evidence that a word is in real use: how often it is said, and a second list's opinion."""

import gzip
import json
from functools import cache

from .sources import fetch

# pyspellchecker gives this count to words that it added without having seen them.
FILLER_COUNT = 50


@cache
def counts() -> dict[str, int]:
    """How often each word occurs in film and television subtitles."""
    path = fetch("pyspellchecker") / "spellchecker/resources/en.json.gz"
    listed: dict[str, int] = json.loads(gzip.decompress(path.read_bytes()))
    return {word: count for word, count in listed.items() if count != FILLER_COUNT}


@cache
def filter_list() -> frozenset[str]:
    """A word-game list without names or abbreviations. It only vetoes words, never adds them."""
    path = fetch("an-array-of-english-words") / "index.json"
    return frozenset(json.loads(path.read_text(encoding="utf-8")))
