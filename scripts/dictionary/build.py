"""Runs the whole recipe and writes its results under data/."""

from . import accents, blocked, categories, corrections, licenses, meanings, racks, spellings, tiers
from .lists import DATA, write_list


def main() -> None:
    accepted = tiers.accepted_words()
    blocked_words = blocked.build(accepted)
    common = tiers.common_words(accepted, blocked_words | corrections.words("sensitive"))
    twins = spellings.twins(accepted, common)
    base = tiers.base_words(accepted, common)
    pool_size = len(racks.warp_pool(base, common))
    if pool_size < racks.SMALLEST_POOL:
        raise SystemExit(f"only {pool_size} Warp racks are left; {racks.SMALLEST_POOL} are needed")
    outputs = {
        "accepted": accepted,
        "blocked": blocked_words,
        "common": common,
        "easy": tiers.easy_words(common),
        "base": base,
        "spellings": {f"{variant} {twin}" for variant, twin in twins.items()},
        "accents": {f"{word} {real}" for word, real in accents.spellings(accepted).items()},
    }
    for name, entries in outputs.items():
        write_list(DATA / "words" / f"{name}.txt", entries)
        print(f"{name:<10}{len(entries):>8,}")
    print(f"{'Warp racks':<10}{pool_size:>8,}")
    categories.build()
    meanings.build(accepted, blocked_words, common, twins)
    licenses.build()
