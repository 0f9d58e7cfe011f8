"""Drops the forms that a dictionary spells out but nobody writes alone, as "ajudá" of "ajudá-lo"."""

import re

from dictionary.alphabet import Alphabet

from .lexicon import Lexicon
from .readings import Kind


def drop(lexicon: Lexicon, patterns: list[str], alphabet: Alphabet) -> None:
    rules = [re.compile(pattern) for pattern in patterns]
    for spelling, readings in list(lexicon.readings.items()) if rules else ():
        false = {
            it
            for it in readings
            if it.kind >= Kind.VERBAL
            and any(rule.search(f"{it.base} {spelling}") for rule in rules)
        }
        if not false:
            continue
        left = lexicon.readings[spelling] = tuple(it for it in readings if it not in false)
        for base in {it.base for it in false} - {it.base for it in left} - {spelling}:
            lexicon.forms[base].remove(spelling)
        if not left:
            word = alphabet.fold(spelling)
            del lexicon.readings[spelling]
            lexicon.frequencies.pop(spelling, None)
            lexicon.spellings[word].remove(spelling)
            if not lexicon.spellings[word]:
                del lexicon.spellings[word]
