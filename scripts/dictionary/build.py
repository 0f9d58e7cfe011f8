"""Runs the whole recipe and writes its results under data/."""

from . import blocked, categories, corrections, licenses, spellings, tiers
from .lists import DATA, write_list


def main() -> None:
    accepted = tiers.accepted_words()
    blocked_words = blocked.build(accepted)
    common = tiers.common_words(accepted, blocked_words | corrections.words("sensitive"))
    twins = spellings.twins(accepted, common)
    outputs = {
        "accepted": accepted,
        "blocked": blocked_words,
        "common": common,
        "easy": tiers.easy_words(common),
        "base": tiers.base_words(accepted, common),
        "spellings": {f"{variant} {twin}" for variant, twin in twins.items()},
    }
    for name, entries in outputs.items():
        write_list(DATA / "words" / f"{name}.txt", entries)
        print(f"{name:<10}{len(entries):>8,}")
    categories.build()
    licenses.build()
