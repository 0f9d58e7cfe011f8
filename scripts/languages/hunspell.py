"""Spells out a Hunspell dictionary. spylls reads its rules, but can only check a word by them."""

import re
from collections.abc import Container, Iterable
from typing import Any

from . import packages
from .readings import LONGEST, Kind, Reading, Words, kind_of
from .recipe import Source

# How many letters to strip, what to add, and the flags that may follow.
Change = tuple[int, str, frozenset[str]]
# A flag's changes, grouped by the ending that they apply to.
Suffixes = tuple[Kind, list[tuple[re.Pattern[str], list[Change]]]]


def read(source: Source, verb: str, counted: Container[str]) -> Words:
    """A prefix makes a word only if it has been counted, since prefixes multiply without end."""
    readers = packages.load("spylls", "spylls.hunspell.readers")
    rules, context = readers.read_aff(readers.FileReader(str(source.file().with_suffix(".aff"))))
    speller = _Speller(source, rules, counted)
    unfit = {rules.FORBIDDENWORD, rules.KEEPCASE}
    names, base_field = re.compile(source.names), re.compile(source.base)
    for line in source.file().read_text(encoding=context.encoding).splitlines()[1:]:
        stem, _, written = line.partition("\t")[0].strip().partition("/")
        flags = frozenset(context.parse_flags(written))
        if not stem.isalpha() or not unfit.isdisjoint(flags):
            continue
        if not stem.islower() or names.search(line):
            speller.words.names.add(stem.lower())
        elif named := base_field.search(line):
            kind = Kind.VERBAL if re.search(verb, named[1]) else Kind.NOMINAL
            speller.words.add(stem, Reading(named[1], kind))
            speller.add_suffixes(stem, flags, named[1])
        else:
            speller.add_entry(stem, flags)
    return speller.words


class _Speller:
    def __init__(self, source: Source, rules: Any, counted: Container[str]) -> None:
        self.words = Words()
        self._counted = counted
        self._needs_affix = rules.NEEDAFFIX
        self._prefixes = {flag: _plain(affixes) for flag, affixes in rules.PFX.items()}
        self._suffixes: dict[str, Suffixes] = {}
        for flag, affixes in rules.SFX.items():
            if (kind := kind_of(flag, source)) is not None:
                groups: dict[str, list[Change]] = {}
                for it in _plain(affixes):
                    ending = f"(?={it.condition}$).*(?<={re.escape(it.strip)})$"
                    follow = frozenset(it.flags & rules.SFX.keys())
                    groups.setdefault(ending, []).append((len(it.strip), it.add, follow))
                self._suffixes[flag] = kind, [(re.compile(it), groups[it]) for it in groups]

    def add_entry(self, stem: str, flags: frozenset[str]) -> None:
        if self._needs_affix not in flags:
            self.words.add(stem, Reading(stem, Kind.HEADWORD))
        self.add_suffixes(stem, flags, stem)
        for flag in sorted(flags & self._prefixes.keys()):
            for prefix in self._prefixes[flag]:
                word = prefix.add + stem.removeprefix(prefix.strip)
                if prefix.cond_regexp.search(stem):
                    is_counted = word in self._counted
                    if is_counted:
                        self.words.add(word, Reading(word, Kind.HEADWORD))
                    own = flags if prefix.crossproduct else frozenset()
                    # Some dictionaries hold "aeroporto" only as a form of "aeroportar".
                    least = Kind.HEADWORD if is_counted else Kind.EXTRA
                    self.add_suffixes(word, own | prefix.flags, word, least)

    def add_suffixes(
        self, stem: str, flags: frozenset[str], base: str, least: Kind = Kind.HEADWORD
    ) -> None:
        for flag in sorted(flags & self._suffixes.keys()):
            kind, groups = self._suffixes[flag]
            reading = Reading(base, max(kind, least))
            for ending, changes in groups:
                if ending.search(stem):
                    for stripped, added, follow in changes:
                        self._add_form(stem[: len(stem) - stripped] + added, reading, follow)

    def _add_form(self, form: str, reading: Reading, follow: frozenset[str]) -> None:
        if reading.kind is Kind.HEADWORD:
            reading = Reading(form, Kind.HEADWORD)
        if len(form) > LONGEST or (reading.kind is Kind.EXTRA and form not in self._counted):
            return
        self.words.add(form, Reading(form, Kind.HEADWORD) if form == reading.base else reading)
        if follow:
            self.add_suffixes(form, follow, reading.base, reading.kind)


def _plain(affixes: Iterable[Any]) -> list[Any]:
    """Those without a hyphen or an apostrophe."""
    return [it for it in affixes if it.add.isalpha() or not it.add]
