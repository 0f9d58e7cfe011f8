"""Decides which senses are fit to show in a classroom."""

import re

from . import corrections
from .senses import ANIMAL, FOOD, PERSON, PLANT, Sense

UNFIT_LABELS = {"ethnic_slur", "obscenity", "disparagement", "derogation", "vulgarism"}
UNFIT_WORDING = re.compile(
    r"\b(?:offensive (?:term|name|word|slang)|(?:term|name|word)s? of (?:abuse|contempt)|slur\b"
    r"|derogatory|disparaging (?:term|name)|pejorativ|obscen|vulgar (?:slang|term)|sexual"
    r"|(?:street|slang) names?|(?:homo|hetero|bi)sexual|copulat|coit|porno|erotic|genital"
    r"|effemina|unchaste|amorous|make love|retarded|subnormal|feeblemind|mentally deficient"
    r"|(?:considered|sometimes|often|now|usually) offensive|used (?:disparagingly|offensively)"
    r"|(?:unattractive|ugly|unpleasant|spiteful|malicious|attractive|shapely|promiscuous"
    r"|dirty|untidy|loose|immoral|scolding|nagging)(?: [a-z-]+){0,3} (?:wom[ae]n|girls?)\b"
    r"|(?:informal|slang) terms? for a (?:\(young\) |young )?(?:woman|girl)|dark-skinned"
    r"|mentally (?:irregular|slow|incompetent|or physically unfit)|insane person|deformed\b"
    r"|uncivilized people|primitive people|mixed racial|sensual|arousing desire|slang for"
    r"|contemptuous term|stark naked|runs naked|vulgar (?:shrew|passions)"
    r"|negroid|caucasoid|mongoloid|(?:black|white|yellow) race)",
    re.IGNORECASE,
)
# Sensitive words that are innocent wherever a definition uses them.
HARMLESS_IN_DEFINITIONS = {"breast", "breasted", "butt", "hell", "jew", "jews", "prick", "pricks"}
HARMLESS_IN_BIOLOGY = {"horny", "sexes", "pygmy", "oriental"}


class Screen:
    def __init__(self, blocked: set[str]) -> None:
        self._blocked = blocked
        self._sensitive = corrections.words("sensitive")
        self._crude = blocked | self._sensitive
        self._unfit_words = self._crude - HARMLESS_IN_DEFINITIONS
        self._undefined = corrections.words("no-meaning")

    def allows(self, word: str, sense: Sense) -> bool:
        if word in self._undefined or sense.labels & UNFIT_LABELS:
            return False
        # Many crude senses are neither labelled nor worded so; their synonyms give them away.
        if sense.topic not in (ANIMAL, FOOD, PLANT):
            if word in self._sensitive:
                return False
            crude = len(sense.synonyms & self._crude)
            if crude >= 3 or (sense.topic == PERSON and sense.synonyms & self._blocked):
                return False
        unfit = self._unfit_words & _words(sense.definition)
        if sense.topic in (ANIMAL, PLANT):
            unfit -= HARMLESS_IN_BIOLOGY
        return not (unfit or UNFIT_WORDING.search(sense.definition))

    def has_blocked_word(self, text: str) -> bool:
        return bool(self._blocked & _words(text))


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]+", text.lower()))
