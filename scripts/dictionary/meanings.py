"""Writes data/meanings/ from WordNet and the model-written glosses, and checks the coverage."""

from collections import defaultdict

from . import categories, corrections, decency, forms, glosses, ranking, senses
from .lists import DATA, write_list

FOLDER = DATA / "meanings"
PARTS = {"noun", "verb", "adjective", "adverb", "name"}
PARTS |= {"pronoun", "preposition", "conjunction", "determiner", "interjection"}
SMALLEST_COVERAGE = 0.995
# Its part of speech and its text.
Gloss = tuple[str, str]
Senses = dict[str, list[senses.Sense]]


def build(
    accepted: set[str], blocked: set[str], common: set[str], base: set[str], twins: dict[str, str]
) -> None:
    categories_of: dict[str, list[str]] = defaultdict(list)
    for name, members in categories.members().items():
        for word in members:
            categories_of[word].append(name)
    words = (accepted | categories_of.keys()) - blocked
    screen = decency.Screen(blocked)
    fit = {
        word: [sense for sense in found if screen.allows(word, sense)]
        for word, found in senses.by_word(words).items()
    }
    written = _written("glosses", words, screen)
    for word, (first, *_) in _written("glosses-first", words, screen).items():
        seconds = ranking.beside(first[0], fit.get(word, []), categories_of.get(word, []))
        written[word] = [first, *map(_gloss, seconds)]
    shown = _from_wordnet(fit, categories_of) | written
    for word, added in _written("glosses-second", words, screen).items():
        shown[word] = [*shown.get(word, [])[:1], *added][:2]
    for word, added in _written("glosses-forms", words, screen).items():
        shown[word] = _with_senses_replaced(shown.get(word, []), added)
    # A regular second spelling has no tag counts or corrections of its own. A listed one may
    # mean something narrower: a cheque is only one kind of check.
    listed_pairs = corrections.pairs("spellings")
    for variant in twins.keys() & shown.keys() - categories_of.keys():
        if twins[variant] in shown and variant not in listed_pairs:
            shown[variant] = shown[twins[variant]]

    shown_parts = {word: {part for part, _ in found[:2]} for word, found in shown.items()}
    parts = {
        word: {part for part, _ in found} | {s.part for s in fit.get(word, []) if not s.is_name}
        for word, found in shown.items()
    }
    # The forms of a sensitive word are mostly those of its crude sense.
    linked = forms.link(words - corrections.words("sensitive"), parts, shown_parts, twins)
    headwords = base | written.keys() | categories_of.keys()
    leading = {
        word
        for word in linked.keys() & shown.keys()
        if word in headwords or _outweighs_base(word, linked[word], fit, word in common)
    }
    for variant, twin in twins.items():
        # Colours is the plural of color, as colors is, before it is a flag.
        if variant in linked and twin in linked and twin not in leading:
            linked[variant] = linked[twin]
            leading.discard(variant)
    _write(shown, _senses_for_forms(shown, linked, fit), linked, leading)

    covered = shown.keys() | linked.keys()
    _check_coverage("accepted", accepted - blocked, covered, 0)
    _check_coverage("common", common, covered, SMALLEST_COVERAGE)
    _check_coverage("category", set(categories_of), covered, 1)


def _from_wordnet(fit: Senses, categories_of: dict[str, list[str]]) -> dict[str, list[Gloss]]:
    found: dict[str, list[Gloss]] = {}
    for word, options in fit.items():
        lines = map(_gloss, ranking.choose(options, categories_of.get(word, [])))
        if distinct := [line for line in dict.fromkeys(lines) if line[1]]:
            found[word] = distinct
    return found


def _gloss(sense: senses.Sense) -> Gloss:
    part = "name" if sense.is_name and sense.part == "noun" else sense.part
    return part, glosses.shorten(sense.definition, sense.part)


def _with_senses_replaced(found: list[Gloss], added: list[Gloss]) -> list[Gloss]:
    """The first sense stays. After it, the added senses replace those of their parts."""
    replaced = {part for part, _ in added}
    return [*found[:1], *(gloss for gloss in found[1:] if gloss[0] not in replaced), *added]


def _senses_for_forms(
    shown: dict[str, list[Gloss]], linked: dict[str, forms.Form], fit: Senses
) -> dict[str, list[Gloss]]:
    """The senses that only a word's forms show: tabled needs the verb table."""
    found: dict[str, list[Gloss]] = {base: [] for base in shown}
    lacking: list[str] = []
    for word, (relation, base) in sorted(linked.items()):
        wanted = forms.PARTS.get(relation, PARTS)
        if not any(part in wanted for part, _ in shown[base] + found[base]):
            options = [s for s in fit.get(base, []) if s.part in wanted and not s.is_name]
            if options:
                found[base].append(_gloss(ranking.ranked(options)[0]))
            else:
                lacking.append(f"{base} ({word}, {relation})")
    if lacking:
        raise SystemExit(f"add a sense for its form to glosses-forms.txt: {', '.join(lacking)}")
    return found


def _outweighs_base(word: str, form: forms.Form, fit: Senses, is_common: bool) -> bool:
    """Whether a form is better known for a sense of its own, as tired is and tore is not."""
    relation, base = form
    wanted = forms.PARTS.get(relation, PARTS)
    own = max((sense.count for sense in fit.get(word, [])), default=0)
    of_base = max((sense.count for sense in fit.get(base, []) if sense.part in wanted), default=0)
    return relation == "spelling" or own >= max(of_base, ranking.WELL_TAGGED if is_common else 0)


def _write(
    shown: dict[str, list[Gloss]],
    for_forms: dict[str, list[Gloss]],
    linked: dict[str, forms.Form],
    leading: set[str],
) -> None:
    rows = ([word, *form, *(["headword"] * (word in leading))] for word, form in linked.items())
    write_list(FOLDER / "forms.txt", map("\t".join, rows))
    lines: list[str] = []
    for word in sorted(shown):
        lines += (f"{word}\t{part}\t{gloss}\n" for part, gloss in shown[word][:2])
        others = shown[word][2:] + for_forms[word]
        lines += (f"{word}\t{part}\t{gloss}\tforms\n" for part, gloss in others)
    (FOLDER / "senses.txt").write_text("".join(lines), encoding="utf-8", newline="\n")


def _written(name: str, words: set[str], screen: decency.Screen) -> dict[str, list[Gloss]]:
    found: dict[str, list[Gloss]] = defaultdict(list)
    problems: list[str] = []
    for word, part, gloss in corrections.phrases(name):
        found[word].append((part, gloss))
        if word not in words:
            problems.append(f"{word} is blocked or not a word of the game")
        if part not in PARTS:
            problems.append(f"{word} has the unknown part {part}")
        if len(found[word]) > 2 or len(gloss) > glosses.LONGEST or screen.has_blocked_word(gloss):
            problems.append(f"{word} has a third gloss, a long one, or a blocked word in one")
    if problems:
        raise SystemExit("\n".join([f"{name}.txt needs correcting:", *problems]))
    return dict(found)


def _check_coverage(name: str, words: set[str], covered: set[str], least: float) -> None:
    missing = sorted(words - covered)
    share = 1 - len(missing) / len(words)
    print(f"meanings for {len(words) - len(missing):,} of {len(words):,} {name} words: {share:.2%}")
    if share < least:
        raise SystemExit(f"add these to glosses.txt or forms.txt: {' '.join(missing)}")
