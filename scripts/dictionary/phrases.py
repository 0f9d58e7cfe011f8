"""Writes data/usage/, which ranks phrases. src/lexicon/usage/mod.rs describes the files."""

import math
import re
from collections import Counter, defaultdict
from itertools import pairwise

from . import corrections, senses, speech, usage, wordnet
from .decency import UNFIT_LABELS
from .lists import DATA, read_list, read_rows, write_list
from .speech import END, START

FOLDER = DATA / "usage"
# Class 0 is a phrase's edge. The classes of corrections/word-classes.txt follow these.
OPEN_CLASSES = [
    *("edge", "noun", "verb", "adjective", "adverb", "noun or verb", "noun or adjective"),
    *("plural", "present", "plural or present", "past", "past participle", "-ing form"),
]
# Each open class has a twin for words that start with one of these, which tells "a" from "an".
VOWELS = tuple("aeiou")
# WordNet's examples start and end as phrases do, where speech runs on. They count for this share.
EXAMPLES_SHARE = 0.65
# Well-known anagrams have fewer plain nouns than speech has, and more of these others. Each link to
# or from the class is so many quarter bits dearer.
LEANINGS = {"noun": 2} | dict.fromkeys(
    ("adjective", "adverb", "plural", "present", "plural or present", "-ing form"), -1
)
# As many as the download has room for.
PAIRS = 30_000
BITS_PER_DIGIT = 1.25
NAME_TOPICS = (senses.PERSON, senses.PLACE, senses.NATURAL_OBJECT)
RAREST = 2**-26
LAST_MARK = 74

Pair = tuple[str, str]


def build() -> None:
    accepted, common, blocked = (
        read_list(DATA / "words" / f"{name}.txt") for name in ("accepted", "common", "blocked")
    )
    phrases, names = _wordnet_entries(accepted, blocked | corrections.words("sensitive"))
    unfit = _unfit_phrases()
    fit = {it for it in phrases if tuple(_words(it)) not in unfit}
    model = speech.read(accepted | {START, END} | {it for name in names for it in _words(name)})
    glosses = _glosses()
    chances = _chances(model, accepted, common, set(re.findall(r"\b[a-z]+\b", " ".join(glosses))))
    classes = _classes(set(chances)) | {START: 0, END: 0}
    chances |= {START: model.words[END], END: model.words[END]}
    joint = {
        (a, b): chances[a] * chance
        for (a, b), chance in model.pairs.items()
        if a in chances and b in chances
    }
    links, written = _links(joint, classes), _links(_example_pairs(glosses, classes), classes)

    def bond(pair: Pair) -> float:
        """How many bits likelier a pair is than its words and their classes suggest."""
        if pair not in joint:
            return 0
        first, second = pair
        seen = model.pairs[pair] / max(chances[second], model.words[second])
        return math.log2(seen) + links[classes[first]][classes[second]]

    rests: dict[str, str] = defaultdict(str)
    for phrase in sorted(fit):
        words = _words(phrase)
        bonds = [bond(pair) for pair in pairwise(words)]
        rests[words[0]] += phrase[len(words[0]) :] + _digit(sum(bonds) / len(bonds))

    followers: dict[str, str] = defaultdict(str)
    inner = [it for it in joint if {START, END}.isdisjoint(it) and blocked.isdisjoint(it)]
    bonds_of = {pair: bond(pair) for pair in inner if " ".join(pair) not in phrases}
    # Long words seldom fit a text, so their pairs are worth less.
    worth = {
        pair: joint[pair] ** 0.5 * (bits - 1) * 0.85 ** len("".join(pair))
        for pair, bits in bonds_of.items()
    }
    # Unfit pairs go after the cut, so that no unread pair takes their place.
    best = sorted(worth, key=lambda it: (-worth[it], it))[:PAIRS]
    for pair in sorted(set(best) - unfit):
        followers[pair[0]] += pair[1] + _digit(bonds_of[pair])

    families = _family_marks()

    def line(word: str) -> str:
        marks = _rarity(chances.get(word, RAREST)) + _mark(classes.get(word, 1))
        marks += _mark(families.get(word, 0))
        return f"{word}\t{marks}{followers[word]}{rests[word]}"

    write_list(FOLDER / "words.txt", map(line, {*chances, *rests, *families} - {START, END}))
    write_list(
        FOLDER / "names.txt", (it + _rarity(_name_chance(it, model, common)) for it in names)
    )
    (FOLDER / "classes.txt").write_text(_link_table(links, written), encoding="utf-8", newline="\n")
    print(f"{'phrases':<10}{len(fit):>8,}\n{'names':<10}{len(names):>8,}")


def _words(entry: str) -> list[str]:
    return re.split("[ -]", entry.lower().replace("'s", ""))


def _unfit_phrases() -> set[tuple[str, ...]]:
    rows = read_rows(corrections.FOLDER / "unfit-phrases.txt")
    return {tuple(_words(" ".join(row))) for row in rows}


def _mark(number: int) -> str:
    return chr(ord("0") + max(0, min(number, LAST_MARK)))


def _link_table(spoken: list[list[float]], written: list[list[float]]) -> str:
    leanings = [LEANINGS.get(it, 0) for it in OPEN_CLASSES]
    leanings += [0] * (len(spoken) - 2 * len(leanings) + 1) + leanings[1:]

    def mark(a: int, b: int) -> str:
        bits = spoken[a][b] + (written[a][b] - spoken[a][b]) * EXAMPLES_SHARE
        return _mark(round(4 * bits) + 32 + leanings[a] + leanings[b])

    classes = range(len(spoken))
    return "".join("".join(mark(a, b) for b in classes) + "\n" for a in classes)


def _rarity(chance: float) -> str:
    return _mark(round(-math.log2(max(chance, RAREST))))


def _digit(bits: float) -> str:
    return str(max(0, min(round(bits / BITS_PER_DIGIT), 9)))


def _wordnet_entries(accepted: set[str], crude: set[str]) -> tuple[set[str], set[str]]:
    """The phrases of accepted words, and the names of people and places."""
    phrases, names = set(), set()
    for part in wordnet.PARTS_OF_SPEECH:
        for line in wordnet.lines(f"data.{part}"):
            if line.startswith(" "):  # The licence header.
                continue
            fields = line.partition(" | ")[0].split()
            is_name = "@i" in fields and int(fields[1]) in NAME_TOPICS
            for entry in (it.replace("_", " ") for it in senses.spellings(fields)):
                words = _words(entry)
                if not all(it.isalpha() and it not in crude for it in words):
                    continue
                if is_name and entry[0].isupper() and not entry.isupper():
                    names.add(entry)
                elif entry.islower() and len(words) > 1 and accepted.issuperset(words):
                    phrases.add(entry)
    for key, found in senses.by_word({it.replace(" ", "_") for it in phrases}).items():
        if any(sense.labels & UNFIT_LABELS for sense in found):
            phrases.remove(key.replace("_", " "))
    return phrases, names


def _glosses() -> list[str]:
    lines = (line for part in wordnet.PARTS_OF_SPEECH for line in wordnet.lines(f"data.{part}"))
    return [line.partition(" | ")[2] for line in lines]


def _example_pairs(glosses: list[str], classes: dict[str, int]) -> dict[Pair, float]:
    """The share of each pair of words in WordNet's examples."""
    examples = (it for gloss in glosses for it in re.findall('"([^"]+)"', gloss))
    clauses = (re.findall("[A-Za-z'-]+", c) for it in examples for c in re.split("[;.!?:]", it))
    clauses = ([START, it[0].lower(), *it[1:], END] for it in clauses if it)
    clauses = (["i" if word == "I" else word for word in it] for it in clauses)
    pairs = (pair for it in clauses for pair in pairwise(it))
    counts = Counter((a, b) for a, b in pairs if a in classes and b in classes)
    total = counts.total()
    return {pair: count / total for pair, count in counts.items()}


def _family_marks() -> dict[str, int]:
    """1 for the first word of a family, and 2 more than the families since for a later one."""
    families = read_rows(FOLDER / "families.txt")
    marks, last = {}, -1
    for word, row in sorted((word, row) for row, kin in enumerate(families) for word in kin):
        if row > last:
            marks[word], last = 1, row
        elif 2 + last - row <= LAST_MARK:
            marks[word] = 2 + last - row
    return marks


def _chances(
    model: speech.Speech, accepted: set[str], common: set[str], in_glosses: set[str]
) -> dict[str, float]:
    """A mean of two opinions, of which either alone has its quirks."""
    counts = usage.counts()
    total = sum(counts.values())
    chances = {}
    for word in sorted(common | (accepted & set(model.words) & set(counts))):
        spoken, subtitled = model.words.get(word, 0), counts.get(word, 0) / total
        chances[word] = max(spoken, RAREST) ** 0.25 * max(subtitled, RAREST) ** 0.75
        # Neither has capitals, so a word that no gloss has in small letters may be met as a name.
        if word not in in_glosses and len(word) > 2:
            chances[word] /= 4
    return chances


def _name_chance(name: str, model: speech.Speech, common: set[str]) -> float:
    words = _words(name)
    chance = model.words.get(words[0], RAREST)
    for pair in pairwise(words):
        chance *= model.pairs.get(pair, model.words.get(pair[1], RAREST))
    # The model has no capitals, so it takes Black for black.
    return chance / 64 if len(words) == 1 and words[0] in common else chance


def _classes(words: set[str]) -> dict[str, int]:
    """A word's class is its usual part of speech, or its kind of inflection."""
    lines = (DATA / "meanings" / "forms.txt").read_text(encoding="utf-8").splitlines()
    forms = {row[0]: row[1] for line in lines if len(row := line.split("\t")) == 3}
    forms = {word: "adjective" if it.endswith("ative") else it for word, it in forms.items()}
    found = senses.by_word(words)
    classes = {}
    for word in words:
        uses: Counter[str] = Counter()
        for sense in found.get(word, []):
            uses[sense.part] += 0 if sense.is_name else 2 * sense.count + 1
        parts = {part for part, count in uses.items() if 4 * count > uses.total()}
        if forms.get(word) in OPEN_CLASSES:
            name = forms[word]
        elif "noun" in parts and (other := parts & {"verb", "adjective"}):
            name = f"noun or {max(other)}"
        else:
            name = max(sorted(parts), key=uses.__getitem__, default="noun")
        classes[word] = OPEN_CLASSES.index(name)
    rows = read_rows(corrections.FOLDER / "word-classes.txt")
    last = len(OPEN_CLASSES) + len(rows) - 1
    classes |= {word: last + n for word, n in classes.items() if word.startswith(VOWELS)}
    return classes | {word: n for n, row in enumerate(rows, len(OPEN_CLASSES)) for word in row}


def _links(joint: dict[Pair, float], classes: dict[str, int]) -> list[list[float]]:
    """For each class and the next, how many bits less likely that is than chance."""
    size = max(classes.values()) + 1
    seen = [[3e-7] * size for _ in range(size)]
    for (first, second), chance in joint.items():
        seen[classes[first]][classes[second]] += chance
    befores, afters = [sum(it) for it in seen], [sum(it) for it in zip(*seen, strict=True)]
    total = sum(befores)
    return [
        [math.log2(before * after / total / it) for it, after in zip(row, afters, strict=True)]
        for row, before in zip(seen, befores, strict=True)
    ]
