"""Appends levels to a journey. A line that is there already is never changed."""

import argparse
import sys
from collections import Counter
from functools import cache, partial
from pathlib import Path
from statistics import mean

from dictionary import usage
from dictionary.alphabet import Alphabet
from dictionary.lists import DATA, read_list
from dictionary.scowl import fold_accents
from languages.language import Language

from . import layout, rules
from .choice import Chooser
from .level import Level
from .vocabulary import Vocabulary

STRETCH_ENDS = (20, 60, 150, 300, 500, 750)


def main() -> None:
    arguments = _arguments()
    try:
        if arguments.language == "en":
            folder, pace = arguments.data or DATA, 1.0
            vocabulary = _english(folder)
        else:
            it = Language(arguments.language, arguments.data)
            folder, pace = it.folder, it.recipe.journey.pace
            vocabulary = Vocabulary(folder, it.alphabet, it.corrections.words, it.counts)
    except FileNotFoundError as error:
        raise SystemExit(f"{error.filename} is missing; check --data and --language") from None
    path = folder / "journey.txt"
    levels = kept = _read(path)
    if len(kept) < arguments.levels:
        if not arguments.program.is_file():
            raise SystemExit(f"{arguments.program} is missing; run `cargo build` first")
        lay_out = partial(layout.lay_out, arguments.program.resolve(), arguments.language)
        chooser = Chooser(vocabulary, cache(lay_out), kept, pace)
        while len(chooser.levels) < arguments.levels:
            chooser.add_level()
        levels = chooser.levels

    faults = rules.faults(levels, vocabulary)
    for number, fault in faults:
        print(f"level {number}, {levels[number - 1].dealt}: {fault}", file=sys.stderr)
    # A correction may have taken an old level's word out of the easy tier. That level stays.
    if any(number > len(kept) for number, _ in faults):
        raise SystemExit("a new level breaks a rule, so none was added")
    if len(levels) > len(kept):
        path.write_text("".join(f"{it}\n" for it in levels), encoding="utf-8", newline="\n")
    print(f"added {len(levels) - len(kept):,} levels, making {len(levels):,}")
    _print_figures(levels, vocabulary)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Appends levels to the journey.")
    parser.add_argument("--levels", type=int, default=1000, help="how many there should be in all")
    parser.add_argument("--language", default="en", help="en, or a folder of data/languages/")
    parser.add_argument("--data", type=Path, help="another folder than the language's own")
    parser.add_argument("--program", type=Path, default=DATA.parent / "target/debug/wordtwirl")
    return parser.parse_args()


def _english(folder: Path) -> Vocabulary:
    def corrections(name: str) -> set[str]:
        return read_list(folder / "corrections" / f"{name}.txt")

    counts: Counter[str] = Counter()
    for word, count in usage.counts().items():
        counts[fold_accents(word)] += count
    return Vocabulary(folder, Alphabet("en"), corrections, counts)


def _read(path: Path) -> list[Level]:
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    levels = []
    for number, line in enumerate(lines, 1):
        try:
            levels.append(Level.parse(line))
        except ValueError as error:
            raise SystemExit(f"{path}, line {number}: {error}") from None
    return levels


def _print_figures(levels: list[Level], vocabulary: Vocabulary) -> None:
    print("\n| Levels | Letters | Words | Crossings | Rarest word |\n|---|--:|--:|--:|--:|")
    for start, end in zip((0, *STRETCH_ENDS), (*STRETCH_ENDS, len(levels)), strict=True):
        if stretch := levels[start:end]:
            rarest = (max(vocabulary.rarity.get(it, 1) for it in each.words) for each in stretch)
            print(
                f"| {start + 1}–{start + len(stretch):,}",
                _range([len(level.dealt) for level in stretch]),
                _range([len(level.words) for level in stretch]),
                f"{mean(level.crossings for level in stretch):.1f}",
                f"{mean(rarest):.2f} |",
                sep=" | ",
            )
    uses = Counter(word for level in levels for word in level.words)
    print(f"\n{uses.total():,} words, {len(uses):,} distinct")
    print("most used:", ", ".join(f"{word} {count}" for word, count in uses.most_common(10)))


def _range(values: list[int]) -> str:
    return f"{mean(values):.1f} ({min(values)}–{max(values)})"
