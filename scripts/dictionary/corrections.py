"""The reviewed lists under data/corrections/, which overrule the sources."""

from .lists import DATA, read_list, read_rows

FOLDER = DATA / "corrections"


def words(name: str) -> set[str]:
    """The words of one list. An entry `vlog/s,ged` stands for vlog, vlogs and vlogged."""
    found: set[str] = set()
    for entry in read_list(FOLDER / f"{name}.txt"):
        stem, _, endings = entry.partition("/")
        found.add(stem)
        found.update(stem + ending for ending in endings.split(","))
    if malformed := sorted(word for word in found if not _is_plain(word)):
        raise SystemExit(f"{name}.txt: not lower-case a-z: {malformed}")
    return found


def pairs(name: str) -> dict[str, str]:
    """The entries of a list written as `left=right`."""
    found: dict[str, str] = {}
    for row in read_rows(FOLDER / f"{name}.txt"):
        for entry in row:
            left, _, right = entry.partition("=")
            if not (_is_plain(left) and _is_plain(right)):
                raise SystemExit(f"{name}.txt: expected word=word, found {entry}")
            found[left] = right
    return found


def accented(name: str) -> set[str]:
    """The words of a list whose every entry has an accent."""
    found = read_list(FOLDER / f"{name}.txt")
    if plain := sorted(word for word in found if word.isascii()):
        raise SystemExit(f"{name}.txt: no accent in {plain}")
    return found


def phrases(name: str) -> list[tuple[str, str, str]]:
    """The lines of a list written as `word label any more words`, in their order."""
    rows = read_rows(FOLDER / f"{name}.txt")
    if bad := [" ".join(row) for row in rows if len(row) < 3 or not _is_plain(row[0])]:
        raise SystemExit(f"{name}.txt: expected a word, a label and a phrase, found {bad}")
    return [(word, label, " ".join(rest)) for word, label, *rest in rows]


def _is_plain(word: str) -> bool:
    return word.isascii() and word.isalpha() and word.islower()
