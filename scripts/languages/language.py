"""One folder of data/languages/, with all that its recipe gives."""

import gc
from functools import cached_property
from pathlib import Path

from dictionary.alphabet import Alphabet
from dictionary.lists import DATA

from . import lexicon, recipe, unwritten
from .corrections import Corrections

LANGUAGES = DATA / "languages"


class Language:
    def __init__(self, code: str, folder: Path | None = None) -> None:
        # Millions of tuples that are never freed would only keep the collector busy.
        gc.disable()
        self.code = code
        self.folder = folder or LANGUAGES / code
        self.recipe = recipe.read(self.folder / "recipe.toml")
        self.alphabet = Alphabet(code)

    @cached_property
    def lexicon(self) -> lexicon.Lexicon:
        loaded = lexicon.load(self.recipe, self.alphabet)
        unwritten.drop(loaded, self.recipe.inflection.unwritten, self.alphabet)
        return loaded

    @cached_property
    def corrections(self) -> Corrections:
        return Corrections(self.folder / "corrections", self.alphabet, self.lexicon)

    @cached_property
    def counts(self) -> dict[str, float]:
        """Each folded word's frequency, by its commonest spelling."""
        rarest_first = sorted(self.lexicon.frequencies.items(), key=lambda it: it[1])
        return {self.alphabet.fold(spelling): frequency for spelling, frequency in rarest_first}

    def words(self, name: str) -> list[str]:
        """The lines of a built file in words/."""
        path = self.folder / "words" / f"{name}.txt"
        if not path.exists():
            raise SystemExit(f"{path} is missing; run build-dictionary --language {self.code}")
        return path.read_text(encoding="utf-8").splitlines()
