"""Reads and writes the plain-text word lists under data/."""

from collections.abc import Iterable
from pathlib import Path

DATA: Path = Path(__file__).resolve().parents[2] / "data"


def read_rows(path: Path) -> list[list[str]]:
    """The words of each line that has any; `#` starts a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [row for line in lines if (row := line.partition("#")[0].split())]


def read_list(path: Path) -> set[str]:
    """All the whitespace-separated words of a file; `#` starts a comment."""
    return {word for row in read_rows(path) for word in row}


def write_list(path: Path, words: Iterable[str]) -> None:
    """Writes the words sorted, one a line."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "".join(f"{word}\n" for word in sorted(set(words)))
    path.write_text(text, encoding="utf-8", newline="\n")
