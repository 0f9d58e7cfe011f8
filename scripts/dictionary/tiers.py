"""Sorts words into the tiers: accepted, common, easy and base."""

from . import corrections, inflection, recent, scowl, spellings, usage, wordnet

# SCOWL gives an inflection its base's level, so only its own count can show that people use it.
# A plural comes to mind with its noun, and needs less.
LEAST_COUNT_OF_PLURAL = 200
LEAST_COUNT_OF_INFLECTION = 500


def accepted_words() -> set[str]:
    """Every word that a player may enter."""
    listed = {
        word for word in scowl.levels(scowl.AMERICAN + scowl.OTHER_SPELLINGS) if len(word) > 1
    }
    return (listed | recent.words() | corrections.words("accept")) - corrections.words("reject")


def common_words(accepted: set[str], never_common: set[str]) -> set[str]:
    """The words that a rack may require."""
    promoted = corrections.words("common")
    if unknown := sorted(promoted - accepted):
        raise SystemExit(f"common.txt: not accepted words: {unknown}")
    variants = spellings.reviewed(accepted)
    draft = {word for word in accepted if _looks_common(word)} | promoted
    draft |= {preferred for variant, preferred in variants.items() if variant in draft}
    demoted = inflection.family(corrections.words("bonus"), draft) - promoted
    demoted |= _rare_inflections(accepted, draft) - promoted
    return draft - demoted - corrections.words("bonus-forms") - variants.keys() - never_common


def easy_words(common: set[str]) -> set[str]:
    """The best-known common words."""
    draft = {word for word in common if _looks_easy(word)} | (corrections.words("easy") & common)
    return draft - inflection.family(corrections.words("not-easy"), draft)


def base_words(accepted: set[str], common: set[str]) -> set[str]:
    """The common words that a game may deal."""
    return common - _inflections(accepted, common).keys() - corrections.words("never-deal")


def _inflections(accepted: set[str], words: set[str]) -> dict[str, set[str]]:
    """Those of the words that only inflect others, with their stems."""
    levels = scowl.levels(scowl.AMERICAN + scowl.OTHER_SPELLINGS)
    # Obscure stems would make false inflections: "gallow" would turn gallows into a plural.
    stems = {word for word in accepted if levels.get(word, 0) <= 60}
    # A comparative is told by its superlative, which may be too rare to be among the words.
    superlatives = {word for word in accepted if word.endswith("est") and _looks_common(word)}
    found = inflection.stems_by_form(stems, words | superlatives)
    return {form: found[form] for form in (found.keys() & words) - corrections.words("headwords")}


def _rare_inflections(accepted: set[str], words: set[str]) -> set[str]:
    def least_count(form: str, stems: set[str]) -> int:
        is_plural = form.endswith("s") and not stems.isdisjoint(wordnet.headwords("noun"))
        return LEAST_COUNT_OF_PLURAL if is_plural else LEAST_COUNT_OF_INFLECTION

    return {
        form
        for form, stems in _inflections(accepted, words).items()
        if usage.counts().get(form, 0) < least_count(form, stems)
    }


def _looks_common(word: str) -> bool:
    level = scowl.levels(scowl.AMERICAN).get(word)
    if level is None or word not in usage.filter_list():
        return False
    count = usage.counts().get(word, 0)
    # Even the lowest levels need a count: they hold forms like "dialings" and "livest".
    if level <= 35 and count >= 100:
        return True
    # The counts ignore case, so a name lends its count to the rare word that it resembles.
    only_a_name = word in scowl.names() and not wordnet.is_headword(word)
    return level <= 50 and count >= 300 and not only_a_name


def _looks_easy(word: str) -> bool:
    level = scowl.levels(scowl.AMERICAN).get(word)
    if level is None or usage.counts().get(word, 0) < 2000:
        return False
    return level <= 20 or (level == 35 and word not in scowl.names())
