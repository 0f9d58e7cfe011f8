"""What a source says of its words: each spelling's bases, and how it comes from them."""

import re
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from .recipe import Source

LONGEST = 15


class Kind(IntEnum):
    HEADWORD = 0
    NOMINAL = 1
    VERBAL = 2
    # Never required.
    RARE = 3
    # Never required, and accepted only if it has been counted.
    EXTRA = 4


class Reading(NamedTuple):
    base: str
    kind: Kind


@dataclass
class Words:
    # A word that is only listed has no readings.
    readings: dict[str, tuple[Reading, ...]] = field(default_factory=dict)
    # Names and abbreviations, in lower case.
    names: set[str] = field(default_factory=set)

    def add(self, spelling: str, reading: Reading) -> None:
        if len(spelling) <= LONGEST and spelling.isalpha():
            known = self.readings.get(spelling, ())
            if reading not in known:
                self.readings[spelling] = (*known, reading)


def kind_of(label: str, source: Source) -> Kind | None:
    """What a flag or a heading marks. None if such forms are skipped."""
    patterns = (
        (source.skipped, None),
        (source.derived, Kind.HEADWORD),
        (source.extra, Kind.EXTRA),
        (source.rare, Kind.RARE),
        (source.nominal, Kind.NOMINAL),
    )
    return next((kind for pattern, kind in patterns if re.search(pattern, label)), Kind.VERBAL)
