"""Pairs the spellings of one word, so that a rack never requires two of them."""

import re
from collections.abc import Iterator

from . import corrections, inflection, scowl

# Each rewrites a British or variant spelling towards the American one.
REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=..)our", "or"),
        (r"(?<=[bcghtv])re(?=s?$|[bfgp])", "er"),
        (r"(?<=[bcghtv])r(?=ed$|ing$)", "er"),
        (r"(?<=..[iy])s(?=e|ing|a)", "z"),
        (r"(?<=[aeiou])ll(?=e|i|o)", "l"),
        (r"(?<=[aeiou])l(?=s?$|ment|ful)", "ll"),
        (r"(?<=en)c(?=e)", "s"),
        (r"(?<!^d)[ao]e(?=[a-z]{2})", "e"),
        (r"oeu", "eu"),
        (r"(?<=dg)e(?=ment)", ""),
        (r"(?<=[^e])e(?=abl|ing)", ""),
        (r"(?<=[aiu])([spt])\1(?=e[ds]$|ing$|ers?$)", r"\1"),
        (r"mme(?=s?$)", "m"),
        (r"(?<=[mM]o)ul", "l"),
        (r"^in(?=[cdfqrst])", "en"),
        (r"^im(?=[bp])", "em"),
        (r"sulph", "sulf"),
        (r"^scep", "skep"),
    )
]


def reviewed(accepted: set[str]) -> dict[str, str]:
    """The reviewed pairs and their inflections, as variant to preferred spelling."""
    listed = corrections.pairs("spellings")
    if unknown := sorted((listed.keys() | listed.values()) - accepted):
        raise SystemExit(f"spellings.txt: not accepted words: {unknown}")
    inflected = {
        variant_form: preferred_form
        for variant, preferred in sorted(listed.items())
        for variant_form, preferred_form in _matching_forms(variant, preferred, accepted)
    }
    # An entry such as `analogs=analogs` keeps a form from being paired.
    return {left: right for left, right in (inflected | listed).items() if left != right}


def twins(accepted: set[str], common: set[str]) -> dict[str, str]:
    """Each accepted word that only respells a common word, with that word."""
    american = scowl.levels(scowl.AMERICAN)
    variants = (scowl.levels(scowl.OTHER_SPELLINGS).keys() - american.keys()) & accepted
    found = {
        variant: min(candidates)
        for variant in variants - corrections.pairs("spellings").keys()
        if (candidates := _respellings(variant) & common)
    }
    found |= reviewed(accepted)
    return {left: right for left, right in found.items() if left not in common and right in common}


def _respellings(word: str) -> set[str]:
    once = _rewritten(word)
    # Some words need two rewrites: colourise, colorise, colorize.
    return once.union(*map(_rewritten, once)) - {word}


def _rewritten(word: str) -> set[str]:
    return {
        word[: match.start()] + match.expand(replacement) + word[match.end() :]
        for pattern, replacement in REWRITES
        for match in pattern.finditer(word)
    }


def _matching_forms(variant: str, preferred: str, accepted: set[str]) -> Iterator[tuple[str, str]]:
    for left, right in zip(_form_slots(variant), _form_slots(preferred), strict=True):
        if preferred_forms := right & accepted:
            for form in sorted((left - right) & accepted):
                yield form, min(preferred_forms, key=lambda word: (len(word), word))


def _form_slots(word: str) -> list[set[str]]:
    suffixed = [inflection.with_suffix(word, suffix) for suffix in ("ed", "ing", "er", "est")]
    return [inflection.plurals(word), *suffixed]
