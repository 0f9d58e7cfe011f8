"""A language's recipe.toml: all that differs from one language to the next.

A frequency is on the Zipf scale: 3 is once in a million words, and each 1 more is ten times that.
A rewrite is a regular expression and its replacement.
"""

import re
import tomllib
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal

from dictionary.sources import Package, fetch

NOTHING = "(?!)"


@dataclass(frozen=True, kw_only=True)
class Pinned:
    package: str
    client: Literal["apt", "pip", "npm"]
    version: str
    sha256: str
    # The file to read, inside the package.
    path: str

    def folder(self) -> Path:
        return fetch(self.package, Package(self.client, self.version, self.sha256))

    def file(self) -> Path:
        return self.folder() / self.path


@dataclass(frozen=True, kw_only=True)
class Source(Pinned):
    """The patterns match a Hunspell suffix's flag, or the heading of a table's cell."""

    format: Literal["hunspell", "table", "list"]
    # For the notice: what it is used for, the licence that we take it under, and where that is.
    use: str
    licence: str
    notice: str
    # Plurals and feminines. What no pattern matches is a form of a verb.
    nominal: str = NOTHING
    # Forms that are never required.
    rare: str = NOTHING
    # And those that are not even accepted, unless they have been counted.
    extra: str = NOTHING
    # Words in their own right.
    derived: str = NOTHING
    skipped: str = NOTHING
    # These match a whole entry: one that is a name or an abbreviation, and one that names its base.
    names: str = NOTHING
    base: str = NOTHING
    # Whether it is one region's dictionary. A required word is in every region's.
    regional: bool = False
    # Whether a list's spellings replace those of the tables that fold alike, as "lass" does "laß".
    respells: bool = False
    # What a list lacks.
    lacks_accents: bool = False
    lacks_capitals: bool = False


@dataclass(frozen=True, kw_only=True)
class Accepted:
    most_words: int
    # Matches a folded word that is an abbreviation or the like.
    junk: str
    # Languages whose words stray into the counts, each with how much rarer they are there.
    foreign: dict[str, float]
    # Rewrites. A counted word is accepted if one makes a known word of it.
    counted: list[list[str]] = field(default_factory=list)
    # What may join two nouns, and how often such a compound must be counted.
    compound_links: list[str] = field(default_factory=list)
    least_compound: float = 0


@dataclass(frozen=True, kw_only=True)
class Inflection:
    # Matches a verb's infinitive.
    verb: str
    # Each is searched for in `infinitive form`. Such a form is never required.
    rare: list[str] = field(default_factory=list)
    # Likewise, but such a form is no word.
    unwritten: list[str] = field(default_factory=list)
    # Rewrites from a form to its base, for words of which the sources know no inflection.
    links: list[list[str]] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Capitals:
    """For a language whose nouns have capitals."""

    # Matches a noun, among the words that no table has.
    nouns: str
    # Counts of words as written in lower case.
    lower_case: Pinned


@dataclass(frozen=True, kw_only=True)
class Tiers:
    """The least frequencies."""

    headword: float
    nominal: float
    verbal: float
    easy: float
    easy_verbal: float
    # What a word needs beyond those, by its length. Abbreviations swell the short words' counts.
    short: dict[str, float]
    # Rewrites from a variant to the common spelling.
    spellings: list[list[str]] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Journey:
    # How many of English's levels one level climbs.
    pace: float


@dataclass(frozen=True)
class Recipe:
    # CLDR's locales, the main one first.
    locales: list[str]
    # The date of the daily's first line.
    first_daily: date
    sources: list[Source]
    # Lists to measure coverage by. They decide nothing.
    references: list[Pinned]
    accepted: Accepted
    inflection: Inflection
    capitals: Capitals | None
    tiers: Tiers
    journey: Journey


def read(path: Path) -> Recipe:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        capitals = table.get("capitals")
        if capitals:
            capitals = Capitals(**capitals | {"lower_case": Pinned(**capitals["lower_case"])})
        return Recipe(
            table["locales"],
            table["first_daily"],
            [Source(**it) for it in table["source"]],
            [Pinned(**it) for it in table.get("reference", ())],
            Accepted(**table["accepted"]),
            Inflection(**table["inflection"]),
            capitals,
            Tiers(**table["tiers"]),
            Journey(**table["journey"]),
        )
    except FileNotFoundError:
        raise SystemExit(f"{path} is missing; check --language") from None
    except KeyError as error:
        raise SystemExit(f"{path} lacks {error}") from None
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise SystemExit(f"{path}: {error}") from None


class Rewrites:
    def __init__(self, rules: list[list[str]]) -> None:
        self._rules = [(re.compile(pattern), replacement) for pattern, replacement in rules]

    def __call__(self, word: str) -> list[str]:
        """What each rule that applies makes of the word."""
        return [rule.sub(new, word) for rule, new in self._rules if rule.search(word)]
