"""Runs English's recipe and writes its results under data/."""

from . import (
    accents,
    blocked,
    categories,
    corrections,
    daily,
    licenses,
    meanings,
    phrases,
    pictures,
    racks,
    spellings,
    tiers,
    usage,
)
from .alphabet import Alphabet
from .lists import DATA, read_list, write_list


def extend_daily() -> None:
    daily.extend(DATA, corrections.words("never-daily"), set(), usage.counts())


def rebuild() -> None:
    accepted = tiers.accepted_words()
    blocked_words = blocked.build(accepted)
    common = tiers.common_words(accepted, blocked_words | corrections.words("sensitive"))
    twins = spellings.twins(accepted, common)
    base = tiers.base_words(accepted, common)
    outputs = {
        "accepted": accepted,
        "blocked": blocked_words,
        "common": common,
        "easy": tiers.easy_words(common),
        "base": base,
        "spares": daily.spares(DATA, common, corrections.words("spares"), usage.counts()),
        "spellings": {f"{variant} {twin}" for variant, twin in twins.items()},
        "accents": {f"{word} {real}" for word, real in accents.spellings(accepted).items()},
        "pictures": _pictures(accepted - blocked_words - corrections.words("sensitive")),
    }
    for name, entries in outputs.items():
        write_list(DATA / "words" / f"{name}.txt", entries)
        print(f"{name:<10}{len(entries):>8,}")
    print(f"{'Warp racks':<10}{len(racks.warp_pool(base, common)):>8,}")
    categories.build()
    meanings.build(accepted, blocked_words, common, base, twins)
    phrases.build()
    licenses.build()


def _pictures(fit: set[str]) -> set[str]:
    added = read_list(corrections.FOLDER / "pictures-add.txt")
    removed = corrections.words("pictures-remove")
    lines, problems = pictures.build(Alphabet("en"), ["en"], fit, added, removed)
    if problems:
        raise SystemExit("\n".join(problems))
    return lines
