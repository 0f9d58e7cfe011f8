"""Writes data/usage/families.txt and topics.bin, which src/lexicon/usage/topics.rs describes."""

import os
import re
from collections import defaultdict

import numpy as np
from dictionary import corrections
from dictionary.lists import DATA, read_list, read_rows
from dictionary.sources import fetch
from numpy.typing import NDArray

from . import vectors
from .vectors import Vectors, unit

FOLDER = DATA / "usage"
TOPICS, AXES = 1024, 128
SHARES: Vectors = np.array([1, 0.8, 0.6, 0.5], np.float32)
# As many as the download has room for.
FAMILIES = 19_000
# Words that start alike are a family if their vectors are this close.
KINSHIP = 0.45
RAREST_NAME = 22
ROUNDS = 12
NOTICE = f"""\
GloVe ({vectors.GLOVE} {vectors.GLOVE_PIN.version}) and all-MiniLM-L6-v2: what words are about

The topics are computed from two sets of word vectors. Those of GloVe are by Jeffrey Pennington,
Richard Socher and Christopher D. Manning, under the Public Domain Dedication and License 1.0. The
others are the output of sentence-transformers/all-MiniLM-L6-v2, under the Apache License 2.0.

"""

Codes = NDArray[np.int64]


def build() -> None:
    common = read_list(DATA / "words" / "common.txt")
    weights = _weights(common)
    words = sorted(weights)
    rows = vectors.of(words, [n for n, word in enumerate(words) if word in common], AXES)
    by_word = dict(zip(words, rows, strict=True))
    families = _families(weights, by_word)
    means = [np.sum([by_word[it] * weights[it] ** 0.3 for it in kin], axis=0) for kin in families]
    levels, codes = _fit(unit(np.array(means)))

    lines = "".join(" ".join(kin) + "\n" for kin in families)
    (FOLDER / "families.txt").write_text(lines, encoding="utf-8", newline="\n")
    parts = _packed(levels, 2), _packed(_vagueness(levels, codes), 8), _packed(codes, 10)
    (FOLDER / "topics.bin").write_bytes(b"".join(parts))
    licence = (fetch(vectors.GLOVE, vectors.GLOVE_PIN) / "LICENSE").read_text(encoding="utf-8")
    notice = NOTICE + licence.strip() + "\n"
    (DATA / "licenses" / "word-vectors.txt").write_text(notice, encoding="utf-8", newline="\n")


def _weights(common: set[str]) -> dict[str, float]:
    """The words that may have topics, and how much each is wanted."""
    rarities: dict[str, int] = {}
    for line in (FOLDER / "words.txt").read_text(encoding="utf-8").splitlines():
        word, marks = line.split("\t")
        rarities[word] = ord(marks[0]) - ord("0")
    for line in (FOLDER / "names.txt").read_text(encoding="utf-8").splitlines():
        if (rarity := ord(line[-1]) - ord("0")) <= RAREST_NAME:
            for word in re.findall("[a-z]+", line[:-1].lower()):
                rarities[word] = min(rarity, rarities.get(word, rarity))
    small = {word for row in read_rows(corrections.FOLDER / "word-classes.txt") for word in row}
    unwanted = small | read_list(DATA / "words" / "blocked.txt")
    return {
        word: 2.0**-rarity * (8 if word in common else 1)
        for word, rarity in rarities.items()
        if len(word) > 2 and word not in unwanted
    }


def _families(weights: dict[str, float], by_word: dict[str, Vectors]) -> list[list[str]]:
    """The most wanted, in alphabetical order. A word joins the closest commoner one."""
    families: dict[str, list[str]] = {}
    heads: dict[str, list[str]] = defaultdict(list)
    for word in sorted(weights, key=lambda it: (-weights[it], it)):
        alike = [
            (float(by_word[head] @ by_word[word]), head)
            for head in heads[word[:3]]
            if len(os.path.commonprefix([head, word])) >= min(4, len(head), len(word) - 1)
        ]
        closeness, head = max(alike, default=(0, ""))
        if closeness > KINSHIP:
            families[head].append(word)
        else:
            families[word] = [word]
            heads[word[:3]].append(word)
    wanted = sorted(families.values(), key=lambda kin: -sum(map(weights.__getitem__, kin)))
    return sorted(map(sorted, wanted[:FAMILIES]))


def _fit(rows: Vectors) -> tuple[Codes, Codes]:
    """The topics' levels, 0 to 3, and each row's topics. Each is fitted to the other in turn."""
    firsts = np.random.default_rng(0).choice(len(rows), TOPICS, replace=False)
    topics: Vectors = rows[firsts] * np.float32(0.6)
    codes = np.zeros((len(rows), len(SHARES)), np.int64)
    _choose(codes, topics, rows.copy(), is_first=True)
    for _ in range(ROUNDS):
        topics = _explaining(rows, codes)
        _choose(codes, topics, rows - SHARES @ topics[codes])
    step = topics.std()
    levels = np.clip(np.floor(topics / step), -2, 1)
    topics = ((levels + 0.5) * step).astype(np.float32)
    for _ in range(3):
        _choose(codes, topics, rows - SHARES @ topics[codes])
    return levels.astype(np.int64) + 2, codes


def _explaining(rows: Vectors, codes: Codes) -> Vectors:
    """What each topic must be for the mixes of them to come closest to the rows."""
    mix = np.zeros((len(rows), TOPICS), np.float32)
    np.add.at(mix, (np.arange(len(rows))[:, None], codes), SHARES)
    fitted = np.linalg.solve(mix.T @ mix + 0.01 * np.eye(TOPICS, dtype="f"), mix.T @ rows)
    return fitted.astype(np.float32)


def _vagueness(levels: Codes, codes: Codes) -> Codes:
    """What each topic adds to a family's mean closeness to others, less the usual, in 5000ths."""
    rows = unit((SHARES @ (levels - 1.5)[codes]).astype(np.float32))
    closeness = np.maximum(rows @ rows[::10].T, 0).mean(axis=1)
    fitted = _explaining(closeness - closeness.mean(), codes)
    return np.asarray(np.clip(np.round(fitted * 5000), -128, 127), np.int64)


def _choose(codes: Codes, topics: Vectors, errors: Vectors, is_first: bool = False) -> None:
    """Gives each share of each row the topic that leaves the least error."""
    for place, share in enumerate(SHARES):
        if not is_first:
            errors += share * topics[codes[:, place]]
        codes[:, place] = (errors @ topics.T - share / 2 * (topics**2).sum(axis=1)).argmax(axis=1)
        errors -= share * topics[codes[:, place]]


def _packed(numbers: Codes, width: int) -> bytes:
    bits = numbers.reshape(-1, 1) >> np.arange(width) & 1
    return np.packbits(bits.astype(np.uint8), bitorder="little").tobytes()
