"""Finds the accented spelling of the accepted words that are usually written with one."""

from . import corrections, scowl


def spellings(accepted: set[str]) -> dict[str, str]:
    """Each such word, folded, with its real spelling."""
    plain: set[str] = set()
    accented: dict[str, str] = {}
    entries = scowl.unfolded_entries(scowl.AMERICAN + scowl.OTHER_SPELLINGS, "words")
    # The best-known spelling comes first, and wins.
    for entry, _ in sorted(entries, key=lambda pair: (pair[1], pair[0])):
        if entry.isascii():
            plain.add(entry)
        else:
            accented.setdefault(scowl.fold_accents(entry), entry)
    found = {word: real for word, real in accented.items() if word not in plain}
    found |= {scowl.fold_accents(real): real for real in corrections.accented("accents")}
    return {word: found[word] for word in (found.keys() & accepted) - corrections.words("plain")}
