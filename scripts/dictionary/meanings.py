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


def build(accepted: set[str], blocked: set[str], common: set[str], twins: dict[str, str]) -> None:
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
    shown = _from_wordnet(fit, categories_of)
    shown |= _written("glosses", words, screen)
    for word, added in _written("glosses-second", words, screen).items():
        shown[word] = [*shown.get(word, [])[:1], *added][:2]
    # A regular second spelling has no tag counts or corrections of its own. A listed one may
    # mean something narrower: a cheque is only one kind of check.
    listed_pairs = corrections.pairs("spellings")
    for variant in twins.keys() & shown.keys() - categories_of.keys():
        if twins[variant] in shown and variant not in listed_pairs:
            shown[variant] = shown[twins[variant]]

    shown_parts = {word: {part for part, _ in found} for word, found in shown.items()}
    parts = {
        word: found | {sense.part for sense in fit.get(word, []) if not sense.is_name}
        for word, found in shown_parts.items()
    }
    # The forms of a sensitive word are mostly those of its crude sense.
    linked = forms.link(words - corrections.words("sensitive"), parts, shown_parts, twins)
    write_list(FOLDER / "forms.txt", ("\t".join([word, *form]) for word, form in linked.items()))
    text = "".join(f"{w}\t{part}\t{gloss}\n" for w in sorted(shown) for part, gloss in shown[w])
    (FOLDER / "senses.txt").write_text(text, encoding="utf-8", newline="\n")

    covered = shown.keys() | linked.keys()
    _check_coverage("accepted", accepted - blocked, covered, 0)
    _check_coverage("common", common, covered, SMALLEST_COVERAGE)
    _check_coverage("category", set(categories_of), covered, 1)


def _from_wordnet(
    fit: dict[str, list[senses.Sense]], categories_of: dict[str, list[str]]
) -> dict[str, list[Gloss]]:
    found: dict[str, list[Gloss]] = {}
    for word, options in fit.items():
        chosen = ranking.choose(options, categories_of.get(word, []))
        lines = [
            ("name" if s.is_name and s.part == "noun" else s.part, glosses.shorten(s.definition))
            for s in chosen
        ]
        if distinct := [line for line in dict.fromkeys(lines) if line[1]]:
            found[word] = distinct
    return found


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
