"""Measures a built language against word lists, and against the counts alone."""

import argparse
import lzma
import os
from itertools import islice
from pathlib import Path

from . import counts, lexicon
from .language import Language
from .readings import LONGEST

COMMONEST = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures a language's coverage and size.")
    parser.add_argument("--language", required=True, help="a folder of data/languages/")
    parser.add_argument("--list", type=Path, help="words to use in place of the recipe's lists")
    arguments = parser.parse_args()
    if arguments.list and not arguments.list.is_file():
        parser.error(f"{arguments.list} is not a file")
    language = Language(arguments.language)
    shown = {language.alphabet.fold(it): it for it in language.words("accepted")}
    print(f"{len(shown):,} words, {_packed_size(shown) / 1000:.0f} kB front-coded and xz-packed")
    references = [it.file() for it in language.recipe.references]
    for path in [arguments.list] if arguments.list else references:
        listed = _read(path, language)
        print(f"\n{path.name}, {len(listed):,} words. Of these, each source has:")
        _print_overlaps(language, listed)
        _print_coverage(language, listed, shown)
    print("\nThe counts alone, in which names, misprints and foreign words remain:")
    _print_coverage(language, None, shown)


def _read(path: Path, language: Language) -> set[str]:
    """Its words, less the names. Where nouns have capitals, only the sources can tell those."""
    content = path.read_bytes()
    try:
        words = content.decode().split()
    except UnicodeDecodeError:
        words = content.decode("latin-1").split()
    names = language.lexicon.names if language.recipe.capitals else None

    def is_name(word: str) -> bool:
        return not word.islower() and (names is None or not word.istitle() or word.lower() in names)

    return {word.casefold() for word in words if word.isalpha() and not is_name(word)}


def _print_overlaps(language: Language, listed: set[str]) -> None:
    """A source that has nearly all of a list may be made from it, and then it proves little."""
    fold = language.alphabet.fold
    tiles = {word for word in map(fold, listed) if len(word) <= LONGEST}
    for source in language.recipe.sources:
        words = lexicon.read_source(source, language.recipe, language.code).readings
        shared = tiles.intersection(map(fold, words))
        print(f"  {len(shared) / max(1, len(tiles)):6.1%}  {source.package}")


def _print_coverage(language: Language, listed: set[str] | None, shown: dict[str, str]) -> None:
    fold, spells = language.alphabet.fold, language.alphabet.spells
    ranked = (
        word
        for word in counts.frequencies(language.code)
        if (listed is None or word in listed) and 1 < len(word) <= LONGEST and spells(fold(word))
    )
    commonest = list(islice(ranked, COMMONEST))
    missed = [word for word in commonest if fold(word) not in shown]
    share = 1 - len(missed) / max(1, len(commonest))
    print(f"{share:.2%} of the commonest {len(commonest):,} are accepted. {len(missed)} are not:")
    print(*missed)


def _packed_size(shown: dict[str, str]) -> int:
    """Each real spelling as a change to the one before, with a mark at the end for a capital."""
    parts, before = [], ""
    for _, spelling in sorted(shown.items()):
        word = spelling.lower()
        shared = len(os.path.commonprefix([word, before]))
        parts.append(f"{chr(len(before) - shared + 1)}{word[shared:]}{'^' * (word != spelling)}")
        before = word
    return len(lzma.compress("".join(parts).encode()))
