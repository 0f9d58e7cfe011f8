"""The pinned packages that every language uses. Its own are in its recipe.toml."""

import importlib
import sys
from types import ModuleType

from dictionary.sources import Package, fetch

WORDFREQ = Package(
    "pip", "3.1.1", "4b1c6ecffc6198be3396d5cf871c4423ca71c907c231348d352dd54d62b97473"
)
# Pure Python, so each runs from where it is unpacked.
LIBRARIES = {
    "spylls": Package(
        "pip", "0.1.7", "0c7fa4b66615f390bd12fd37939b85934c012309fd3cce8584844c54270b7776"
    ),
    "u-msgpack-python": Package(
        "pip", "2.9.0", "5e2d8b0dc37d03d1820d18326438dadd3b974954b03a03f7524f5ba1ed9213ff"
    ),
}


def load(library: str, module: str) -> ModuleType:
    folder = str(fetch(library, LIBRARIES[library]))
    if folder not in sys.path:
        sys.path.append(folder)
    return importlib.import_module(module)
