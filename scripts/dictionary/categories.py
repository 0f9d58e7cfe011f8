"""Builds the countries category from CLDR and checks all ten categories.

The other nine are model-labelled lists: their files in data/categories/ are the source.
"""

import json
import re

from .lists import DATA, read_list, write_list
from .sources import fetch

MINIMUM_SIZES = {
    "animals": 150,
    "countries": 150,
    "food": 150,
    "geography": 150,
    "music": 150,
    "nature": 150,
    "programming": 150,
    "science": 150,
    "space": 100,
    "sports": 150,
}
WORD = re.compile(r"[a-z]{3,12}")
FOLDER = DATA / "categories"
CORRECTIONS = DATA / "corrections"


def build() -> None:
    """Writes countries.txt, then exits with every problem found in any category."""
    write_list(FOLDER / "countries.txt", _countries())
    unfit = read_list(CORRECTIONS / "sensitive.txt") | read_list(DATA / "words" / "blocked.txt")
    problems = [f"{name}.txt: {text}" for name in MINIMUM_SIZES for text in _problems(name, unfit)]
    if problems:
        raise SystemExit("\n".join([f"{FOLDER} needs correcting:", *problems]))


def members() -> dict[str, set[str]]:
    """The words of each category."""
    return {name: read_list(FOLDER / f"{name}.txt") for name in MINIMUM_SIZES}


def _countries() -> set[str]:
    path = fetch("cldr-localenames-full") / "main" / "en" / "territories.json"
    locale = json.loads(path.read_text(encoding="utf-8"))["main"]["en"]
    regions: dict[str, str] = locale["localeDisplayNames"]["territories"]
    # Numeric codes are continents and the like; longer codes are alternative names.
    names = {name.lower() for code, name in regions.items() if re.fullmatch("[A-Z]{2}", code)}
    words = {name for name in names if WORD.fullmatch(name)}
    words -= read_list(CORRECTIONS / "countries-remove.txt")
    return words | read_list(CORRECTIONS / "countries-add.txt")


def _problems(name: str, unfit: set[str]) -> list[str]:
    # Raw lines, because the game embeds these files and allows no comments in them.
    words = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    problems = [f"{word!r} is not 3 to 12 of a-z" for word in words if not WORD.fullmatch(word)]
    problems += [f"{word!r} is blocked or sensitive" for word in words if word in unfit]
    if words != sorted(set(words)):
        problems.append("is not sorted, or repeats a word")
    if len(words) < MINIMUM_SIZES[name]:
        problems.append(f"has {len(words)} words and needs {MINIMUM_SIZES[name]}")
    return problems
