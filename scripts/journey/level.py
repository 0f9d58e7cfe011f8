"""One line of the journey's file: the dealt word, and its grid."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

GAP = "."


def rack_of(word: str) -> str:
    return "".join(sorted(word))


@dataclass(frozen=True)
class Level:
    dealt: str
    rows: tuple[str, ...]

    @classmethod
    def parse(cls, line: str) -> Self:
        """Reads a line such as `cat cat/.c./.t.`."""
        dealt, _, grid = line.partition(" ")
        rows = tuple(grid.split("/"))
        is_rectangle = all(len(row) == len(rows[0]) for row in rows)
        if not (dealt.isalpha() and "".join(rows).replace(GAP, "").isalpha() and is_rectangle):
            raise ValueError(f"expected a word, a space and rows of one length, found {line!r}")
        return cls(dealt, rows)

    def __str__(self) -> str:
        return f"{self.dealt} {'/'.join(self.rows)}"

    @cached_property
    def words(self) -> list[str]:
        """Every run of two or more cells."""
        columns = ("".join(column) for column in zip(*self.rows, strict=True))
        return [run for line in (*self.rows, *columns) for run in line.split(GAP) if len(run) > 1]

    @cached_property
    def cells(self) -> set[tuple[int, int]]:
        return {
            (row, col)
            for row, letters in enumerate(self.rows)
            for col, letter in enumerate(letters)
            if letter != GAP
        }

    @property
    def crossings(self) -> int:
        return sum(map(len, self.words)) - len(self.cells)

    @property
    def fill(self) -> float:
        """The share of the grid's rectangle that has cells."""
        return len(self.cells) / (len(self.rows) * len(self.rows[0]))

    def is_connected(self) -> bool:
        left = set(self.cells)
        reached = [left.pop()]
        for row, col in reached:
            beside = left & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            left -= beside
            reached.extend(beside)
        return not left
