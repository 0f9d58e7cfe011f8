"""Recent, informal and food words: those chosen from cspell's dictionary, which is kept up."""

import gzip
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from . import corrections, inflection
from .sources import fetch

# A letter, perhaps escaped; a link to an earlier node; or steps back, of which $ ends a word.
TOKEN = re.compile(r"\\?(?P<letter>(?<=\\).|[^#$<])|#(?P<link>\w+);|(?P<back>[$<][2-9<]*)")


@dataclass
class Node:
    ends_word: bool = False
    children: dict[str, "Node"] = field(default_factory=dict)


def words() -> set[str]:
    """The chosen words, with those of their inflections that the source has."""
    chosen = corrections.words("recent")
    if unknown := sorted(chosen - candidates()):
        raise SystemExit(f"recent.txt: not in the source, so list in accept.txt: {unknown}")
    return chosen.union(*(inflection.regular_forms(word, candidates()) for word in chosen))


@cache
def candidates() -> set[str]:
    """Every plain word of the source. Too many are jargon or misprints to take them unread."""
    packed = (fetch("@cspell/dict-en-gb-mit") / "en_GB.trie.gz").read_bytes()
    trie = gzip.decompress(packed).decode().partition("__DATA__\n")[2].replace("\n", "")
    return {word for word in _spell(_parse(trie), "") if re.fullmatch("[a-z]+", word)}


def _parse(trie: str) -> Node:
    """Reads cspell's format TrieXv3, in which links number all the nodes that have children."""
    numbered = [Node()]
    path = [("", numbered[0])]
    for token in TOKEN.finditer(trie):
        letter, node = path[-1]
        if token["letter"]:
            child = node.children[token["letter"]] = Node()
            numbered.append(child)
            path.append((token["letter"], child))
        elif token["link"]:
            numbered.pop()
            path[-2][1].children[letter] = numbered[int(token["link"], 32)]
        else:
            if token["back"].startswith("$"):
                node.ends_word = True
                if not node.children:
                    numbered.pop()
            del path[-sum(int(step) - 1 if step.isdigit() else 1 for step in token["back"]) :]
    return numbered[0]


def _spell(node: Node, start: str) -> Iterator[str]:
    if node.ends_word:
        yield start
    for letter, child in node.children.items():
        yield from _spell(child, start + letter)
