"""Keeps the results of slow steps under target/."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from dictionary.lists import DATA

FOLDER = DATA.parent / "target" / "languages"
T = TypeVar("T")


def cached(name: str, modules: list[str], inputs: object, compute: Callable[[], T]) -> T:
    """Computes again only if the inputs have changed, or the code of this package's modules."""
    code = [Path(__file__).with_name(f"{module}.py").read_bytes() for module in modules]
    key = hashlib.sha256(repr((code, inputs)).encode()).digest()
    path = FOLDER / "cache" / f"{name}.pickle"
    if path.exists():
        with path.open("rb") as file:
            if file.read(len(key)) == key:
                kept: T = pickle.load(file)
                return kept
    print(f"making {name}, once", flush=True)
    result = compute()
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(key + pickle.dumps(result))
    unfinished.replace(path)
    return result
