"""Turns a WordNet definition into one plain phrase, which is never cut off."""

import re

# A longer definition loses its elaboration, if it has one. Written glosses must fit.
LONGEST = 120
SHORTEST_CUT = 30
# What follows one of these only adds detail to a phrase that is already whole.
ELABORATION = re.compile(r": | -- |, (?:especially|usually|typically|often|such as|including)\b")
ASIDE = re.compile(r" \([^()]*\)(?![a-z])|\([^()]*\)")
# A verb's object, without which "perform operations on (data) by rule" is no sentence.
OBJECT = re.compile(
    r"(?<=[a-z] )\( ?(?!as |e\.g|i\.e|especially|usually|often|of |in |or |used )([^();]{1,40})\)"
)
# A clause that ends so went on to an example.
BEFORE_EXAMPLE = re.compile(r"[ ,]*\b(?:as in|such as|e\.g\.|as in the (?:phrase|expression))$")


def shorten(definition: str, part: str) -> str:
    """The first clause, without its asides."""
    text, removed = OBJECT.sub(r"\1", definition) if part == "verb" else definition, 1
    while removed:
        text, removed = ASIDE.subn("", text)
    if not re.search("[a-z]", text):
        text = definition.replace("(", "").replace(")", "")
    text = " ".join(text.partition("(")[0].replace(")", "").replace("`", "'").split())
    first, *others = (clause.strip(" ,:") for clause in text.strip(" ;").split(";"))
    # Such a clause says where the word is used, and the next what it means.
    if others and first.startswith(("used of ", "primarily ", "informal terms")):
        first, *others = others if " for " not in first else [first]
    first = re.sub(r"^(informal|archaic) terms for", r"an \1 word for", first)
    first = re.sub(r", (?:e\.g\.|for example).*", "", first)
    first = BEFORE_EXAMPLE.sub("", first).replace(" e.g.", "")
    # A very short clause ("a tree") says too little without the next.
    if len(first) < 20 and others and _stands_alone(others[0]):
        return f"{first}; {others[0]}"
    stops = (match.start() for match in ELABORATION.finditer(first) if len(first) > LONGEST)
    end = next((stop for stop in stops if stop >= SHORTEST_CUT), None)
    return BEFORE_EXAMPLE.sub("", first[:end])


def _stands_alone(clause: str) -> bool:
    return 0 < len(clause) < 80 and "e.g." not in clause and not BEFORE_EXAMPLE.search(clause)
