"""Reads tables of inflections, and plain lists of words."""

import csv
import gzip
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from .readings import LONGEST, Kind, Reading, Words, kind_of
from .recipe import Source

# A cell's heading, and the form in it.
Cell = tuple[str, str]


def read_json(path: Path) -> Any:
    content = path.read_bytes()
    return json.loads(gzip.decompress(content) if path.suffix == ".gz" else content)


def read_list(source: Source) -> Words:
    """A JSON array of words, or an object whose keys are words."""
    listed = read_json(source.file())
    return Words({word: () for word in listed if len(word) <= LONGEST and word.isalpha()})


def read_table(source: Source) -> Words:
    """CSV whose first column is the base, or JSON that maps each base to its nested forms."""
    words, names = Words(), re.compile(source.names)
    kind_for = cache(lambda heading: kind_of(heading, source))
    for base, cells in _entries(source.file()):
        if not base[1:].islower() or names.search(" ".join(form for _, form in cells)):
            words.names.add(base.lower())
        elif base.isalpha():
            words.add(base, Reading(base, Kind.HEADWORD))
            for heading, form in cells:
                if form != base and (kind := kind_for(heading)) is not None:
                    words.add(form, Reading(base, kind))
    return words


def _entries(path: Path) -> Iterator[tuple[str, list[Cell]]]:
    if path.suffix == ".csv":
        with path.open(encoding="utf-8", newline="") as file:
            rows = csv.reader(file)
            _, *headings = next(rows)
            for base, *forms in rows:
                yield base, [cell for cell in zip(headings, forms, strict=True) if cell[1]]
    else:
        for base, forms in read_json(path).items():
            yield base, list(_cells(base, "", forms))


def _cells(base: str, heading: str, value: object) -> Iterator[Cell]:
    """A heading is the keys that lead to a form. A verb and its loose prefix are `joined`."""
    match value:
        case str():
            yield heading, value
        case dict():
            for key, inner in value.items():
                yield from _cells(base, f"{heading} {key}".lstrip(), inner)
        case [str(form), str(prefix)] if base.startswith(prefix) and not form.startswith(prefix):
            yield f"{heading} joined", prefix + form
        case list():
            for inner in value:
                yield from _cells(base, heading, inner)
