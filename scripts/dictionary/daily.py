"""Keeps the days of a daily.txt fair, and appends unused racks. A day never changes."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from . import racks
from .lists import read_list

SEED = "wordtwirl daily"
WEEK = 7


def days(folder: Path) -> list[str]:
    """The schedule in a folder that is laid out like data/."""
    path = folder / "daily.txt"
    return path.read_text(encoding="utf-8").split() if path.exists() else []


def spares(
    folder: Path, common: set[str], listed: set[str], counts: Mapping[str, float]
) -> set[str]:
    """Lines of `daily word`: the listed bonus words that days with too few common ones require."""
    anagrams = racks.Anagrams(common)
    allowed = racks.Anagrams(listed)
    found: set[str] = set()
    unfair: list[str] = []
    for day in days(folder):
        required = anagrams.required(day)
        options = sorted(allowed.required(day) - required, key=lambda it: (-counts.get(it, 0), it))
        added = options[: max(0, racks.REQUIRED_WORDS.start - len(required))]
        found.update(f"{day} {word}" for word in added)
        if len(required) + len(added) not in racks.REQUIRED_WORDS:
            unfair.append(day)
    if unfair:
        raise SystemExit(f"these dailies need 5 to 30 words; see spares.txt: {' '.join(unfair)}")
    return found


def extend(folder: Path, never: set[str], listed: set[str], counts: Mapping[str, float]) -> None:
    """A rack that is one word short is taken too, if one of the listed spares completes it."""
    scheduled = days(folder)
    used = {tuple(sorted(word)) for word in scheduled}
    base = read_list(folder / "words" / "base.txt") - never
    easy = read_list(folder / "words" / "easy.txt")
    common = read_list(folder / "words" / "common.txt")
    pool = racks.warp_pool(base, common)
    pool |= racks.warp_pool(racks.one_short(base, common), common | listed)

    def familiarity(word: str) -> tuple[bool, float, str]:
        return word in easy, counts.get(word, 0), word

    fresh = [max(words, key=familiarity) for rack, words in pool.items() if rack not in used]
    added = _spread(sorted(fresh, key=familiarity, reverse=True))
    text = "".join(f"{word}\n" for word in scheduled + added)
    (folder / "daily.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"added {len(added):,} days, making {len(scheduled) + len(added):,}")


def _spread(best_known_first: list[str]) -> list[str]:
    """Shuffles so that each run of seven days takes one word from each seventh of the list."""
    weeks = -(-len(best_known_first) // WEEK)
    bands = [
        sorted(best_known_first[band * weeks : (band + 1) * weeks], key=_shuffle_key)
        for band in range(WEEK)
    ]
    # Well-known and less known days alternate, so two hard ones never meet.
    order = (0, 5, 2, 4, 1, 6, 3)
    return [bands[band][week] for week in range(weeks) for band in order if week < len(bands[band])]


def _shuffle_key(word: str) -> bytes:
    # Unlike random.shuffle, a hash gives the same order in every Python version.
    return hashlib.sha256(f"{SEED} {word}".encode()).digest()
