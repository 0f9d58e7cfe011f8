"""Sorts a language's words into the tiers, and picks the spelling to show for each."""

from . import blocked
from .familiarity import Familiarity
from .language import Language
from .readings import Kind
from .recipe import Rewrites

# A spelling that is rarer than this beside the shown one is mostly counted as a misprint of it.
HOMOGRAPH_BELOW_SHOWN = 1.0


class Tiers:
    """Every set holds folded words."""

    def __init__(self, language: Language) -> None:
        self._language, self._fold = language, language.alphabet.fold
        self._lexicon, self._corrections = language.lexicon, language.corrections
        self._familiarity = Familiarity(language)
        tiers = language.recipe.tiers
        least = min(tiers.headword, tiers.nominal, tiers.verbal)
        self._familiar = {
            spelling
            for spelling, frequency in self._lexicon.frequencies.items()
            if frequency >= least and self._familiarity.is_common(spelling)
        }
        # Each accepted word's real spelling.
        self.shown = self._shown()
        self.accepted = set(self.shown)
        self.blocked = blocked.build(language, self.accepted)
        self.unfit = self.blocked | self._corrections.words("sensitive")
        self.common = self._common()
        # Each variant's common spelling.
        self.variants = self._variants()
        self.common -= self.variants.keys()
        self.easy = self._easy()
        self.base = self._base()

    def homographs(self) -> dict[str, list[str]]:
        """The common words that have another well-known spelling than the one shown."""
        found: dict[str, list[str]] = {}
        frequency = self._lexicon.frequency
        for spelling in sorted(self._familiar):
            word = self._fold(spelling)
            if word in self.common and spelling.lower() != self.shown[word].lower():
                gap = frequency(self.shown[word]) - frequency(spelling)
                if gap <= HOMOGRAPH_BELOW_SHOWN:
                    found.setdefault(word, []).append(spelling)
        return found

    def _shown(self) -> dict[str, str]:
        lexicon, corrections = self._lexicon, self._corrections

        def merit(spelling: str) -> tuple[bool, float, int, float, str]:
            readings = lexicon.readings[spelling]
            kind = min((it.kind for it in readings), default=Kind.RARE)
            of_base = max((lexicon.frequency(it.base) for it in readings), default=0)
            return spelling in self._familiar, lexicon.frequency(spelling), -kind, of_base, spelling

        shown = {
            word: alike[0] if len(alike) == 1 else max(alike, key=merit)
            for word, alike in lexicon.spellings.items()
        }
        for entry, spellings in corrections.spellings("accept").items():
            if all(self._fold(it) in lexicon.spellings for it in spellings):
                corrections.report("accept", "changes nothing", entry)
            for spelling in spellings:
                shown.setdefault(self._fold(spelling), spelling)
        chosen = corrections.spellings("shown").values()
        for stem, *forms in chosen:
            for form in forms:
                shown[self._fold(form)] = form.title() if stem.istitle() else form.lower()
        shown.update((self._fold(stem), stem) for stem, *_ in chosen)
        for word in corrections.words("reject"):
            shown.pop(word, None)
        return shown

    def _common(self) -> set[str]:
        draft = set(map(self._fold, self._familiar)) - self._lexicon.regional
        listed = self._corrections.words
        draft |= listed("journey-first")
        kept = draft - listed("bonus", affects=draft | listed("common"))
        named, forms = self._promoted("common", kept)
        # A word that is named outright overrules one that comes as an inflection.
        demoted = {self._fold(it[0]) for it in self._corrections.spellings("bonus").values()}
        return ((kept | named | (forms - demoted)) & self.accepted) - self.unfit

    def _promoted(self, name: str, already: set[str]) -> tuple[set[str], set[str]]:
        """A list's own words, and those of their inflections that are in everyday use."""
        named: set[str] = set()
        forms: set[str] = set()
        for entry, (stem, *others) in self._corrections.spellings(name).items():
            if entry.endswith("+"):
                others = [it for it in others if self._familiarity.is_usual_form(it, stem)]
            if already.issuperset(map(self._fold, (stem, *others))):
                self._corrections.report(name, "changes nothing", entry)
            named.add(self._fold(stem))
            forms.update(map(self._fold, others))
        return named, forms

    def _variants(self) -> dict[str, str]:
        fold = self._fold
        found: dict[str, str] = {}
        rewrites = Rewrites(self._language.recipe.tiers.spellings)
        for spelling in self._lexicon.frequencies:
            if (word := fold(spelling)) not in self.common:
                twins = (fold(it) for it in rewrites(spelling) if it in self._familiar)
                found.update((word, twin) for twin in twins if twin in self.common)
        for variant, usual in self._corrections.pairs("spellings"):
            forms = [it for it in self._corrections.forms(variant) if it.startswith(variant)]
            for form in (variant, *forms):
                word, twin = fold(form), fold(usual + form.removeprefix(variant))
                if word != twin and twin in self.common:
                    found[word] = twin
            if fold(variant) not in found:
                fault = "folds alike, or the second is not common"
                self._corrections.report("spellings", fault, f"{variant}={usual}")
        fit = self.accepted - self.unfit
        return {word: twin for word, twin in found.items() if word in fit and twin not in found}

    def _easy(self) -> set[str]:
        draft = {self._fold(it) for it in self._familiar if self._familiarity.is_easy(it)}
        draft |= self._corrections.words("journey-first", affects=self.common)
        draft -= self._corrections.words("not-easy", affects=draft & self.common)
        return draft.union(*self._promoted("easy", draft)) & self.common

    def _base(self) -> set[str]:
        listed = self._corrections.words
        draft = {word for word in self.common if self._familiarity.is_headword(self.shown[word])}
        draft -= {self._fold(form) for form, _ in self._corrections.pairs("forms")}
        added = self._corrections.spellings("accept").values()
        draft -= {self._fold(form) for _, *forms in added for form in forms}
        draft |= listed("headwords", affects=self.common - draft) & self.common
        return draft - listed("never-deal", affects=draft)
