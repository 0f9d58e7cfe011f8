"""Builds the blocked list: slurs, profanity, and words for sex acts or sexual violence.

Three packages propose candidates, and model-labelled lists in data/corrections/ decide:

- blocked-add.txt: words to block, whether or not they are accepted;
- blocked-stems.txt: strings that block every accepted word that contains them;
- blocked-allow.txt and sensitive.txt: words that are never blocked.

A candidate on none of these lists is blocked, so that a newer package errs on the safe side.
"""

import json
import re

from .lists import DATA, read_list
from .sources import fetch

CORRECTIONS = DATA / "corrections"


def build(accepted: set[str]) -> set[str]:
    """Every blocked word, inflections included. Some are not in `accepted`."""
    added = read_list(CORRECTIONS / "blocked-add.txt")
    stems = read_list(CORRECTIONS / "blocked-stems.txt")
    sensitive = read_list(CORRECTIONS / "sensitive.txt")
    spared = read_list(CORRECTIONS / "blocked-allow.txt") | sensitive
    if bad := sorted(word for word in added | stems | spared if not re.fullmatch("[a-z]+", word)):
        raise SystemExit(f"blocked*.txt and sensitive.txt allow only a-z: {' '.join(bad)}")
    if both := sorted(added & spared):
        raise SystemExit(f"in blocked-add.txt, but also allowed or sensitive: {' '.join(both)}")

    unfiltered = set(_read_json("an-array-of-english-words", "index.json"))
    # The packages are full of misspellings and run-together phrases, so only their accepted
    # words count. The real words among the rest are in blocked-add.txt.
    words = added | (_candidates(unfiltered) & accepted)
    words |= {word for word in accepted if any(stem in word for stem in stems)}
    words -= spared
    real = accepted | unfiltered
    words |= {form for word in words for form in _inflections(word) if form in real}
    return words - spared


def _candidates(unfiltered: set[str]) -> set[str]:
    cuss = (fetch("cuss") / "index.js").read_text(encoding="utf-8")
    rated = set(re.findall(r"^ +'?([a-z]+)'?: \d", cuss, flags=re.MULTILINE))
    # word-list is the same list as `unfiltered` with the bad words taken out.
    filtered = set((fetch("word-list") / "words.txt").read_text(encoding="utf-8").split())
    # It also drops single letters, for another reason.
    dropped = {word for word in unfiltered - filtered if len(word) > 1}
    return rated | dropped | set(_read_json("naughty-words", "en.json"))


def _read_json(package: str, name: str) -> list[str]:
    words: list[str] = json.loads((fetch(package) / name).read_text(encoding="utf-8"))
    return words


def _inflections(word: str) -> set[str]:
    """Regular plurals and verb forms. Many are not words, so the caller filters them."""
    if word.endswith("e"):
        return {f"{word}s", f"{word}d", f"{word[:-1]}ing"}
    if re.search("[^aeiou]y$", word):
        return {f"{word[:-1]}{ending}" for ending in ("ies", "ied", "ier", "iest", "ying")}
    forms = {f"{word}s"}
    if word.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(f"{word}es")
    # A short word doubles its last consonant; the undoubled forms belong to a word in -e.
    is_short = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if is_short else word
    return forms | {f"{stem}ed", f"{stem}ing"}
