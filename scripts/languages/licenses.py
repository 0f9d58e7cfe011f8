"""Copies each source's notice to data/languages/licenses/, under what it is used for."""

from pathlib import Path

from dictionary import pictures
from dictionary.sources import Package, fetch, file_name

from .language import LANGUAGES, Language
from .packages import WORDFREQ

# The notices of naughty-words, pyspellchecker's counts and CLDR's countries are in data/licenses/.
SHARED = {
    "cldr-annotations-full": (pictures.ANNOTATIONS, "LICENSE", "Unicode-3.0", "the emoji's names"),
    "emoji": (
        pictures.EMOJI,
        f"emoji-{pictures.EMOJI.version}.dist-info/licenses/LICENSE.txt",
        "BSD-3-Clause",
        "which symbols are emoji, and how each is written",
    ),
}


def build(language: Language) -> None:
    for source in language.recipe.sources:
        notice = _read(source.folder() / source.notice)
        _write(source.package, source.version, source.licence, source.use, notice)
    for name, (package, path, licence, use) in SHARED.items():
        _write(name, package.version, licence, use, _read(fetch(name, package) / path))
    use = "word counts, by Robyn Speer, from which the tiers and the choice of words are adapted"
    _write("wordfreq", WORDFREQ.version, "CC-BY-SA-4.0", use, _wordfreq_notice(WORDFREQ))


def _wordfreq_notice(package: Package) -> str:
    """The terms of its data, and the works to credit, are the end of its README."""
    text = _read(fetch("wordfreq", package) / f"wordfreq-{package.version}.dist-info" / "METADATA")
    return text[text.index("## License") :]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig").strip("\n")


def _write(name: str, version: str, licence: str, use: str, notice: str) -> None:
    path = LANGUAGES / "licenses" / f"{file_name(name)}.txt"
    path.parent.mkdir(exist_ok=True)
    text = f"{name} {version}, used under {licence}: {use}\n\n{notice}\n"
    path.write_text(text, encoding="utf-8", newline="\n")
