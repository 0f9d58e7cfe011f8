"""Runs the whole recipe and writes its results under data/."""

import argparse

from . import (
    accents,
    blocked,
    categories,
    corrections,
    daily,
    licenses,
    meanings,
    racks,
    spellings,
    tiers,
)
from .lists import DATA, write_list


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuilds the dictionary under data/.")
    parser.add_argument(
        "--extend-daily",
        action="store_true",
        help="only append the unused racks to data/daily.txt",
    )
    if parser.parse_args().extend_daily:
        daily.extend()
    else:
        _rebuild()


def _rebuild() -> None:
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
