"""Gathers a language's words from its sources, before any correction. This is the slow step."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from dictionary.alphabet import Alphabet

from . import counts, hunspell, tables
from .cache import cached
from .readings import LONGEST, Kind, Reading, Words
from .recipe import Accepted, Recipe, Rewrites, Source
from .restore import Accents, Case

# When words must go, each letter counts against a form as much as this fall in its base's frequency.
COST_OF_LETTER = 0.7
SHORTEST_PART = 3


@dataclass
class Lexicon:
    # By real spelling.
    readings: dict[str, tuple[Reading, ...]]
    frequencies: dict[str, float]
    # Each base's other forms.
    forms: dict[str, list[str]]
    # By folded word.
    spellings: dict[str, list[str]]
    # Counted words, folded, that some region's dictionary lacks.
    regional: set[str]
    # In lower case.
    names: set[str]

    def frequency(self, spelling: str) -> float:
        return self.frequencies.get(spelling, 0)


def load(recipe: Recipe, alphabet: Alphabet) -> Lexicon:
    rules = recipe.sources, recipe.accepted, recipe.capitals, recipe.inflection.links
    inputs = rules, recipe.inflection.verb, alphabet.fold("".join(map(chr, range(0x41, 0x600))))
    modules = ["lexicon", "restore", "counts", "hunspell", "tables", "readings"]
    return cached(f"lexicon-{alphabet.code}", modules, inputs, lambda: _gather(recipe, alphabet))


def read_source(source: Source, recipe: Recipe, code: str) -> Words:
    if source.format == "list":
        return tables.read_list(source)

    def read() -> Words:
        if source.format == "table":
            return tables.read_table(source)
        return hunspell.read(source, recipe.inflection.verb, counts.frequencies(code))

    inputs = source, recipe.inflection.verb
    return cached(source.package, ["hunspell", "tables", "readings"], inputs, read)


def _gather(recipe: Recipe, alphabet: Alphabet) -> Lexicon:
    counted = counts.frequencies(alphabet.code)
    read = partial(read_source, recipe=recipe, code=alphabet.code)
    words, regions = Words(), []
    for source in (it for it in recipe.sources if it.format != "list"):
        found = read(source)
        words.names |= found.names
        for spelling, readings in found.readings.items():
            known = words.readings.get(spelling, ())
            words.readings[spelling] = known + tuple(it for it in readings if it not in known)
        if source.regional:
            regions.append({alphabet.fold(it) for it in found.readings if it.casefold() in counted})
    case = Case(recipe.capitals, words, counted) if recipe.capitals else None
    for source in (it for it in recipe.sources if it.format == "list"):
        _add_listed(words, read(source), source, alphabet, counted, case)
    own = _without_foreign(counted, recipe.accepted.foreign)
    _add_counted(words, recipe.accepted, alphabet, own)
    if case:
        case.settle()
    _link(words, Rewrites(recipe.inflection.links))

    spellings = _choose(words, recipe.accepted, alphabet, counted)
    kept = {it: words.readings[it] for alike in spellings.values() for it in alike}
    forms = defaultdict(list)
    for spelling, readings in kept.items():
        for base in {it.base for it in readings} - {spelling}:
            forms[base].append(spelling)
    frequencies = {it: own[it.casefold()] for it in kept if it.casefold() in own}
    for spelling in (it for it in kept if "œ" in it):
        # Most keyboards lack the ligature.
        typed = own.get(spelling.casefold().replace("œ", "oe"), 0)
        frequencies[spelling] = max(typed, frequencies.get(spelling, 0))
    folded = set(map(alphabet.fold, frequencies))
    regional = {word for region in regions for word in folded - region}
    return Lexicon(kept, frequencies, dict(forms), spellings, regional, words.names)


def _add_listed(
    words: Words,
    listed: Words,
    source: Source,
    alphabet: Alphabet,
    counted: Mapping[str, float],
    case: Case | None,
) -> None:
    if source.respells:
        _respell(words, listed, alphabet)
    known = set(map(alphabet.fold, words.readings))
    new = [word for word in listed.readings if alphabet.fold(word) not in known]
    if source.lacks_accents:
        new = list(map(Accents(alphabet, words.readings, counted).restore, new))
    if source.lacks_capitals:
        if case:
            new = [case.restore(word) for word in new if not case.is_name(word)]
        # Where nouns have capitals, a name has one too.
        new = [it for it in new if it.lower() not in words.names or (case and it.islower())]
    words.readings.update(dict.fromkeys(new, ()))


def _respell(words: Words, listed: Words, alphabet: Alphabet) -> None:
    by_tiles = {alphabet.fold(word): word for word in listed.readings}
    changed = {
        old: new.title() if old.istitle() else new
        for old in words.readings
        if old.lower() not in listed.readings and (new := by_tiles.get(alphabet.fold(old)))
    }
    before, words.readings = words.readings, {}
    for old, readings in before.items():
        for base, kind in readings:
            words.add(changed.get(old, old), Reading(changed.get(base, base), kind))


def _without_foreign(counted: dict[str, float], foreign: dict[str, float]) -> dict[str, float]:
    own = dict(counted)
    for code, gap in foreign.items():
        for word, frequency in counts.frequencies(code).items():
            if word in own:
                own[word] = counts.less(own[word], frequency - gap)
    return own


def _add_counted(
    words: Words, rules: Accepted, alphabet: Alphabet, frequencies: dict[str, float]
) -> None:
    """Words that people use, and that are regularly made from known ones."""
    rewrites, known = Rewrites(rules.counted), words.readings
    folded = set(map(alphabet.fold, known))
    found: dict[str, tuple[Reading, ...]] = {}
    for word, frequency in frequencies.items():
        if len(word) > LONGEST or not frequency or word in words.names:
            continue
        if alphabet.fold(word) in folded:
            continue
        if stem := next((it for it in rewrites(word) if known.get(it)), None):
            found[word] = (Reading(known[stem][0].base, Kind.EXTRA),)
        elif frequency >= rules.least_compound:
            found.update(_compounds(word, rules.compound_links, words))
    known.update(found)


def _compounds(
    word: str, links: list[str], words: Words
) -> Iterator[tuple[str, tuple[Reading, ...]]]:
    """The word as two nouns, if it is. The counts have lost its ß, which the nouns give back."""

    def noun(text: str) -> str | None:
        options = text.title(), text.title().replace("ss", "ß")
        return next((it for it in options if words.readings.get(it)), None)

    for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART) if links else ():
        if last := noun(word[cut:]):
            for link in (it for it in links if word[:cut].endswith(it)):
                if cut - len(link) >= SHORTEST_PART and (first := noun(word[: cut - len(link)])):
                    start = first + link
                    base = start + words.readings[last][0].base.lower()
                    yield start + last.lower(), (Reading(base, Kind.RARE),)
                    return


def _link(words: Words, links: Rewrites) -> None:
    inflected = {it.base for all in words.readings.values() for it in all if it.kind}
    for word, readings in words.readings.items():
        if word not in inflected and not any(it.kind for it in readings):
            base = next((it for it in links(word) if it in words.readings), None)
            if base:
                # A list alone cannot make a word required.
                words.readings[word] += (Reading(base, Kind.NOMINAL if readings else Kind.RARE),)


def _choose(
    words: Words, rules: Accepted, alphabet: Alphabet, counted: Mapping[str, float]
) -> dict[str, list[str]]:
    """The words that fit: all that have been counted, then the short forms of frequent bases."""
    junk = re.compile(rules.junk)
    spellings: dict[str, list[str]] = defaultdict(list)
    merits: dict[str, float] = {}
    for spelling, readings in words.readings.items():
        word = alphabet.fold(spelling)
        if len(word) > LONGEST or not alphabet.spells(word) or junk.search(word):
            continue
        if spelling.casefold() in counted:
            merit = float("inf")
        else:
            bases = [counted.get(it.base.casefold(), 0) for it in readings]
            merit = max(bases, default=0) - COST_OF_LETTER * len(word)
        spellings[word].append(spelling)
        merits[word] = max(merit, merits.get(word, merit))
    best = sorted(merits, key=lambda word: (-merits[word], word))[: rules.most_words]
    return {word: spellings[word] for word in sorted(best)}
