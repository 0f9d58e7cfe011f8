"""Runs a language's recipe and writes its results in its folder."""

import sys
from datetime import timedelta

from dictionary import daily, pictures, racks
from dictionary.lists import write_list

from . import categories, licenses, review
from .language import Language
from .tiers import Tiers


def rebuild(language: Language) -> None:
    corrections, fold = language.corrections, language.alphabet.fold
    tiers = Tiers(language)
    members = categories.build(language)
    named = {fold(spelling) for words in members.values() for spelling in words}
    picture_lines, problems = pictures.build(
        language.alphabet,
        language.recipe.locales,
        (tiers.accepted | named) - tiers.unfit,
        set(corrections.entries("pictures-add")),
        corrections.words("pictures-remove"),
    )
    outputs = {
        "accepted": set(tiers.shown.values()),
        "blocked": tiers.blocked,
        "common": tiers.common,
        "easy": tiers.easy,
        "base": tiers.base,
        "spellings": {f"{variant} {twin}" for variant, twin in tiers.variants.items()},
        "homographs": {" ".join((word, *others)) for word, others in tiers.homographs().items()},
        "pictures": picture_lines,
    }
    for name, entries in outputs.items():
        write_list(language.folder / "words" / f"{name}.txt", entries)
        print(f"{name:<10}{len(entries):>8,}")
    print(f"{'Warp racks':<10}{len(racks.warp_pool(tiers.base, tiers.common)):>8,}")
    licenses.build(language)
    review.write(language, tiers, members)

    for name in ("never-daily", "journey-late", "journey-never", "journey-never-deal"):
        corrections.words(name)
    listed = corrections.words("spares") - tiers.unfit
    for (name, fault), faulty in sorted(corrections.faults.items()):
        print(f"{name}.txt: {fault}: {' '.join(sorted(faulty))}", file=sys.stderr)
    problems += categories.problems(language, members, tiers.unfit)
    days = daily.days(language.folder)
    problems += [f"daily.txt: {it} is blocked or sensitive" for it in days if it in tiers.unfit]
    problems += [f"daily.txt: {it} is not accepted" for it in days if it not in tiers.accepted]
    for problem in problems:
        print(problem, file=sys.stderr)
    spares = daily.spares(language.folder, tiers.common, listed & tiers.accepted, language.counts)
    write_list(language.folder / "words" / "spares.txt", spares)
    if problems:
        raise SystemExit(f"the words are written, but {language.folder} needs correcting")


def extend_daily(language: Language) -> None:
    rude = {tuple(sorted(word)) for word in language.words("blocked")}
    never = {word for word in language.words("base") if tuple(sorted(word)) in rude}
    never |= language.corrections.words("never-daily")
    listed = language.corrections.words("spares") - language.corrections.words("sensitive")
    daily.extend(language.folder, never, listed - set(language.words("blocked")), language.counts)
    last = language.recipe.first_daily + timedelta(len(daily.days(language.folder)) - 1)
    print(f"the last is {last}")
    # The new days may need spares.
    rebuild(language)
