"""Builds a language's countries from CLDR, and sorts and checks all ten categories."""

import re

from dictionary.categories import MINIMUM_SIZES
from dictionary.lists import read_list, write_list
from dictionary.sources import fetch

from .language import Language
from .tables import read_json

FEWEST_WORDS = 60
LENGTHS = range(3, 13)


def build(language: Language) -> dict[str, list[str]]:
    """The real spellings in each category."""
    found = {}
    for name in MINIMUM_SIZES:
        path = language.folder / "categories" / f"{name}.txt"
        if name == "countries" or path.exists():
            write_list(path, _countries(language) if name == "countries" else read_list(path))
        found[name] = sorted(read_list(path)) if path.exists() else []
    return found


def problems(language: Language, members: dict[str, list[str]], unfit: set[str]) -> list[str]:
    found = []
    for name, spellings in members.items():
        words = [language.alphabet.fold(it) for it in spellings]
        for spelling, word in zip(spellings, words, strict=True):
            faults = {
                "is not 3 to 12 tiles": not _fits(language, spelling),
                "is blocked or sensitive": word in unfit,
                "folds like another": words.count(word) > 1,
            }
            found += [f"categories/{name}.txt: {spelling} {it}" for it in faults if faults[it]]
        if len(words) < FEWEST_WORDS:
            found.append(f"categories/{name}.txt has {len(words)} words and needs {FEWEST_WORDS}")
    return found


def _fits(language: Language, spelling: str) -> bool:
    word = language.alphabet.fold(spelling)
    return len(word) in LENGTHS and language.alphabet.spells(word)


def _countries(language: Language) -> set[str]:
    """Those that every locale spells with the same tiles."""
    fold = language.alphabet.fold
    main, *others = ({fold(it): it for it in _regions(it)} for it in language.recipe.locales)
    shared = {word for word in main if _fits(language, word) and all(word in it for it in others)}
    shared -= language.corrections.words("countries-remove", affects=shared)
    added = {fold(it): it for it in language.corrections.entries("countries-add")}
    return set(({word: main[word] for word in shared} | added).values())


def _regions(locale: str) -> list[str]:
    path = fetch("cldr-localenames-full") / "main" / locale / "territories.json"
    regions = read_json(path)["main"][locale]["localeDisplayNames"]["territories"]
    # Numeric codes are continents and the like; longer codes are alternative names.
    return [name for code, name in regions.items() if re.fullmatch("[A-Z]{2}", code)]
