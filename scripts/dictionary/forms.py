"""Links each inflection and second spelling to the word whose meaning it shares."""

from collections import defaultdict
from collections.abc import Iterator

from . import corrections, inflection, usage, wordnet

Form = tuple[str, str]
RELATIONS = {
    "plural": "plural",
    "present": "present",
    "past": "past",
    "participle": "past participle",
    "ing": "-ing form",
    "comparative": "comparative",
    "superlative": "superlative",
    "spelling": "spelling",
}
# The parts of speech whose senses a form takes, as in src/lexicon/meanings.rs. A spelling takes all.
PARTS = {
    "plural": {"noun"},
    "plural or present": {"noun", "verb"},
    **{relation: {"verb"} for relation in ("present", "past", "past participle", "-ing form")},
    **{relation: {"adjective"} for relation in ("comparative", "superlative")},
}


def link(
    words: set[str], parts: dict[str, set[str]], shown: dict[str, set[str]], twins: dict[str, str]
) -> dict[str, Form]:
    """Each word that is a form, with its relation and base.

    `parts` holds all the parts of speech of each defined word, and `shown` those of its glosses.
    """
    candidates: dict[str, list[Form]] = defaultdict(list)
    irregular_pasts: set[str] = set()
    for form, relation, base in _irregular(parts):
        candidates[form].append((relation, base))
        if relation == "past" and not form.endswith("ed"):
            irregular_pasts.add(base)
    for base, base_parts in parts.items():
        for form, relation in _regular(base, base_parts, shown[base], words):
            # Seed is no past of see, nor singed of sing; but burned is one of burn.
            is_doubtful = form in parts or f"{base}e" in parts
            if not (relation == "past" and base in irregular_pasts and is_doubtful):
                candidates[form].append((relation, base))
    counts = usage.counts()
    found = {
        # Of two bases the better known wins, and of two relations the fuller.
        form: min(options, key=lambda o: (-counts.get(o[1], 0), o[1], -len(o[0]), o[0]))
        for form, options in candidates.items()
    }
    found |= {variant: ("spelling", twin) for variant, twin in twins.items() if twin in parts}
    for variant, twin in twins.items():
        if variant not in found and twin in found:
            found[variant] = found[twin]
    for form, label, base in corrections.phrases("forms"):
        if label not in RELATIONS or base not in parts:
            raise SystemExit(
                f"forms.txt: unknown relation or undefined base: {form} {label} {base}"
            )
        found[form] = (RELATIONS[label], base)
    linked = (found.keys() & words) - corrections.words("not-forms")
    return {form: found[form] for form in linked}


def _regular(base: str, parts: set[str], shown: set[str], words: set[str]) -> Iterator[Form]:
    if len(base) < 3:  # His is no plural of hi. The real ones are listed or irregular.
        return
    s_parts = shown & {"noun", "verb"} or parts
    names = [name for part, name in (("noun", "plural"), ("verb", "present")) if part in s_parts]
    if names:
        yield from ((form, " or ".join(names)) for form in inflection.plurals(base))
    if "noun" in parts and base.endswith("man"):
        yield base[:-3] + "men", "plural"
    if "verb" in parts:
        yield from ((form, "past") for form in inflection.with_suffix(base, "ed"))
        yield from ((form, "-ing form") for form in inflection.with_suffix(base, "ing"))
    if "adjective" in parts and (superlatives := inflection.with_suffix(base, "est") & words):
        yield from ((form, "superlative") for form in superlatives)
        yield from ((form, "comparative") for form in inflection.with_suffix(base, "er"))


def _irregular(parts: dict[str, set[str]]) -> Iterator[tuple[str, str, str]]:
    for file_part, part in (("noun", "noun"), ("verb", "verb"), ("adj", "adjective")):
        for form, *bases in map(str.split, wordnet.lines(f"{file_part}.exc")):
            if form not in bases:
                for base in bases:
                    if part in parts.get(base, ()):
                        yield form, _irregular_relation(form, part), base


def _irregular_relation(form: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part == "adjective":
        return "superlative" if form.endswith("st") else "comparative"
    if form.endswith("ing"):
        return "-ing form"
    if form.endswith(("en", "wn", "orn", "orne", "ain")):
        return "past participle"
    return "present" if form.endswith("s") else "past"
