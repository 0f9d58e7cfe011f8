"""English inflection: from a word to its forms, and from a form back to its stems."""

import re
from collections import defaultdict

from . import wordnet


def plurals(word: str) -> set[str]:
    """The regular plurals, which are also the third persons."""
    if re.search(r"[^aeiou]y$", word):
        return {word[:-1] + "ies"}
    if re.search(r"([sxz]|sh)$", word):
        return {word + "es"}
    if re.search(r"(o|ch)$", word):
        return {word + "s", word + "es"}
    return {word + "s"}


def with_suffix(word: str, suffix: str) -> set[str]:
    """The possible spellings of a word with -ed, -ing, -er or -est."""
    if suffix == "ing" and word.endswith("ie"):
        return {word[:-2] + "ying"}
    if suffix == "ing" and re.search(r"[eoy]e$", word):
        return {word + suffix}
    if word.endswith("e"):
        return {word[:-1] + suffix}
    if suffix != "ing" and re.search(r"[^aeiou]y$", word):
        return {word[:-1] + "i" + suffix}
    doubled = word + ("k" if word.endswith("c") else word[-1]) + suffix
    if re.fullmatch(r"([^aeiou]*|s?qu)[aeiou][^aeiouwxy]", word):
        return {doubled}
    if re.search(r"([^aeiou]|qu)[aeiou][^aeiouwxy]$", word):
        # Doubling depends on stress (visited, admitted), which the spelling does not show.
        return {word + suffix, doubled}
    return {word + suffix}


def regular_forms(word: str, vocabulary: set[str]) -> set[str]:
    """The regular inflections of a word that the vocabulary holds."""
    if len(word) == 2:  # Red and ring are not forms of re. The real verbs are irregular.
        return plurals(word) & vocabulary
    forms = plurals(word) | with_suffix(word, "ed") | with_suffix(word, "ing")
    superlatives = with_suffix(word, "est") & vocabulary
    # Without this test, corner would be a form of corn.
    if superlatives and word in wordnet.headwords("adj"):
        forms |= superlatives | with_suffix(word, "er")
    if word.endswith("man"):
        forms.add(word[:-3] + "men")
    return forms & vocabulary


def stems_by_form(stems: set[str], vocabulary: set[str]) -> dict[str, set[str]]:
    """Each word of the vocabulary that inflects one of the stems, with those stems."""
    found: dict[str, set[str]] = defaultdict(set)
    for stem in stems:
        if len(stem) > 1:
            for form in regular_forms(stem, vocabulary):
                found[form].add(stem)
    for form, irregular_stems in wordnet.irregular_forms().items():
        if form in vocabulary and (known := irregular_stems & stems):
            found[form] |= known
    return dict(found)


def family(removed: set[str], vocabulary: set[str]) -> set[str]:
    """The words and their regular forms, less forms of other words (wives stays, for wife)."""
    forms = {form for word in removed for form in regular_forms(word, vocabulary)}
    other_stems = vocabulary - removed - forms
    return removed | (forms - stems_by_form(other_stems, forms).keys())
