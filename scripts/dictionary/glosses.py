"""Cuts a WordNet definition down to one short plain phrase."""

import re

LONGEST = 120
SHORTEST_CUT = 30
# Places where a long definition still reads as a whole phrase if it stops, best first.
BREAKS = (
    r",? (?:especially|usually|typically|often|such as|as in|including|but|so that)\b|: | -- ",
    r",? (?:and )?(?:that|which|who|whose|having|with|used|characterized|consisting)\b",
    r", | (?:and|or|by|for|from|in) ",
    r" ",
)
LOOSE_END = re.compile(
    r"(?:[ ,;:-]+(?:a|an|the|of|to|in|on|at|by|for|from|with|and|or|as|is|are|that|which|e\.g\.))*"
    r"[ ,;:-]*$"
)


def shorten(definition: str) -> str:
    """The first clause without its asides, of at most LONGEST characters."""
    text, removed = definition, 1
    while removed:
        text, removed = re.subn(r" \([^()]*\)(?![a-z])|\([^()]*\)", "", text)
    if not re.search("[a-z]", text):
        text = definition.replace("(", "").replace(")", "")
    text = " ".join(text.partition("(")[0].replace(")", "").replace("`", "'").split())
    first, *others = (clause.strip(" ,:") for clause in text.strip(" ;").split(";"))
    # Such a clause says where the word is used, and the next what it means.
    if others and first.startswith(("used of ", "primarily ", "informal terms")):
        first, *others = others if " for " not in first else [first]
    first = re.sub(r"^(informal|archaic) terms for", r"an \1 word for", first)
    first = re.sub(r"(?<!used)(?<!of)(?<!as),? (?:e\.g\.|for example).*", "", first)
    first = first.replace(" e.g.", "")
    # A very short clause ("a tree") says too little without the next.
    if len(first) < 20 and others and 0 < len(others[0]) < 80 and "e.g." not in others[0]:
        return f"{first}; {others[0]}"
    return first if len(first) <= LONGEST else _cut(first)


def _cut(text: str) -> str:
    for pattern in BREAKS:
        stops = [match.start() for match in re.finditer(pattern, text)]
        if fitting := [stop for stop in stops if SHORTEST_CUT <= stop <= LONGEST]:
            return LOOSE_END.sub("", text[: fitting[-1]], count=1)
    return text[:LONGEST]
