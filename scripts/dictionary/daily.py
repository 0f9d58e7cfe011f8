"""Appends the unused Warp racks to data/daily.txt. A line that is there never changes."""

import hashlib

from . import corrections, racks, usage
from .lists import DATA, read_list

SCHEDULE = DATA / "daily.txt"
SEED = "wordtwirl daily"
WEEK = 7


def extend() -> None:
    scheduled = SCHEDULE.read_text(encoding="utf-8").split() if SCHEDULE.exists() else []
    used = {tuple(sorted(word)) for word in scheduled}
    base = read_list(DATA / "words" / "base.txt") - corrections.words("never-daily")
    easy = read_list(DATA / "words" / "easy.txt")
    pool = racks.warp_pool(base, read_list(DATA / "words" / "common.txt"))

    def familiarity(word: str) -> tuple[bool, int, str]:
        return word in easy, usage.counts().get(word, 0), word

    fresh = [max(words, key=familiarity) for rack, words in pool.items() if rack not in used]
    added = _spread(sorted(fresh, key=familiarity, reverse=True))
    text = "".join(f"{word}\n" for word in scheduled + added)
    SCHEDULE.write_text(text, encoding="utf-8", newline="\n")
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
