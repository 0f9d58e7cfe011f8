"""How often words are used, from wordfreq, on the Zipf scale."""

import gzip
import math

from dictionary.sources import fetch

from . import packages
from .cache import cached


def frequencies(code: str) -> dict[str, float]:
    """By `str.casefold`, the commonest first. Names, misprints and foreign words are among them."""
    return cached(f"counts-{code}", [], packages.WORDFREQ, lambda: _read(code))


def less(frequency: float, other: float) -> float:
    """What is left of a frequency when another is taken from it."""
    left = 10**frequency - 10**other
    return math.log10(left) if left > 1 else 0


def _read(code: str) -> dict[str, float]:
    folder = fetch("wordfreq", packages.WORDFREQ) / "wordfreq" / "data"
    paths = (folder / f"{size}_{code}.msgpack.gz" for size in ("large", "small"))
    if not (path := next((it for it in paths if it.exists()), None)):
        raise SystemExit(f"wordfreq has no counts for {code}")
    unpack = packages.load("u-msgpack-python", "umsgpack").unpackb
    # After a heading, each list is a hundredth of a step rarer than the last.
    _, *lists = unpack(gzip.decompress(path.read_bytes()))
    return {it: 9 - rank / 100 for rank, words in enumerate(lists) for it in words if it.isalpha()}
