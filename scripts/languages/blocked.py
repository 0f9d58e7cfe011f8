"""Builds a language's blocked list. A candidate that no list spares is blocked, to be safe."""

from dictionary.sources import fetch

from .language import Language
from .tables import read_json


def candidates(language: Language) -> list[str]:
    """Only those in the dictionary, since the package has phrases and misspellings."""
    path = fetch("naughty-words") / f"{language.code}.json"
    fold, known = language.alphabet.fold, language.lexicon.spellings
    proposed = read_json(path) if path.exists() else []
    return sorted({it for word in proposed for it in known.get(fold(word), ())})


def build(language: Language, accepted: set[str]) -> set[str]:
    """Every blocked word, folded. Some are not accepted."""
    corrections, fold = language.corrections, language.alphabet.fold
    spared = corrections.words("sensitive") | corrections.words("blocked-allow")
    proposed = [word for word in candidates(language) if fold(word) not in spared]
    found = {fold(it) for word in proposed for it in (word, *corrections.forms(word))}
    found |= corrections.words("blocked-add")
    for stem in corrections.words("blocked-stems"):
        found.update(word for word in accepted if stem in word)
    corrections.words("blocked-allow", affects=found | set(map(fold, candidates(language))))
    # A word that is named outright stays blocked, even as a form of a spared one.
    named = {fold(spellings[0]) for spellings in corrections.spellings("blocked-add").values()}
    for name in ("sensitive", "blocked-allow"):
        for entry, spellings in corrections.spellings(name).items():
            if fold(spellings[0]) in named:
                corrections.report(name, "stays blocked by blocked-add.txt", entry)
    return (found - spared) | named
