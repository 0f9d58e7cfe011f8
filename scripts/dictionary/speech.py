"""Reads the words and word pairs of CMU Sphinx's model of English."""

import math
import struct
from dataclasses import dataclass

from .sources import fetch

MODEL = "usr/share/pocketsphinx/model/en-us/en-us.lm.bin"
MAGIC = b"Trie Language Model\x03"
START, END = "<s>", "</s>"
# Its logarithms are to this base, and a pair's is one of so many levels.
BASE, LEVELS = 1.0001, 1 << 16


@dataclass(frozen=True)
class Speech:
    # The chance of each word.
    words: dict[str, float]
    # The chance of the second word, given the first.
    pairs: dict[tuple[str, str], float]


def read(wanted: set[str]) -> Speech:
    """Every word, and the pairs of wanted ones. The file is a trie from a word to those before."""
    data = (fetch("pocketsphinx-en-us") / MODEL).read_bytes()
    if not data.startswith(MAGIC):
        raise SystemExit(f"{MODEL} is not a trigram trie")
    singles, _, triples = struct.unpack_from("<3I", data, len(MAGIC))
    levels_at = len(MAGIC) + 16
    levels = [math.pow(BASE, it) for it in struct.unpack_from(f"<{LEVELS}f", data, levels_at)]
    words_at = levels_at + 3 * 4 * LEVELS
    pairs_at = words_at + 12 * (singles + 1)
    rows = list(struct.iter_unpack("<ffI", data[words_at:pairs_at]))
    names = [it.decode() for it in data[:-1].rsplit(b"\0", singles)[1:]]

    # A pair is packed as its first word, 16 bits of back-off, its level, and a link to triples.
    word_bits = singles.bit_length()
    width = word_bits + 32 + triples.bit_length()
    pairs = {}
    for number, second in enumerate(names):
        if second not in wanted:
            continue
        for bit in range(rows[number][2] * width, rows[number + 1][2] * width, width):
            at = pairs_at + bit // 8
            packed = int.from_bytes(data[at : at + 8], "little") >> bit % 8
            first = names[packed % (1 << word_bits)]
            if first in wanted:
                pairs[first, second] = levels[(packed >> word_bits + 16) % LEVELS]
    words = {name: math.pow(BASE, row[0]) for name, row in zip(names, rows, strict=False)}
    return Speech(words, pairs)
