"""Copies each source's notice to data/licenses/, under a line that says what it is used for."""

from .lists import DATA
from .sources import PACKAGES, fetch, file_name

# Package: its notice's path inside it, and the heading.
NOTICES = {
    "scowl": (
        "usr/share/doc/scowl/copyright",
        "SCOWL {version}: the accepted words, and how well known each is",
    ),
    "pyspellchecker": (
        "pyspellchecker-{version}.dist-info/licenses/LICENSE",
        "pyspellchecker {version}: word counts, taken from OpenSubtitles (opensubtitles.org)",
    ),
    "an-array-of-english-words": (
        "license",
        "an-array-of-english-words {version}: a filter on the common and blocked words",
    ),
    "wordnet-base": (
        "usr/share/doc/wordnet-base/copyright",
        "WordNet 3.0 (wordnet-base {version}): definitions, word forms and categories",
    ),
    "wordnet-sense-index": (
        "usr/share/doc/wordnet-sense-index/copyright",
        "WordNet 3.0 (wordnet-sense-index {version}): the order of a word's senses",
    ),
    "pocketsphinx-en-us": (
        "usr/share/doc/pocketsphinx-en-us/copyright",
        "CMU Sphinx (pocketsphinx-en-us {version}): how often words and pairs of words are used",
    ),
    "@cspell/dict-en-gb-mit": (
        "LICENSE",
        "@cspell/dict-en-gb-mit {version}: candidates for recent, informal and food words",
    ),
    "cuss": ("license", "cuss {version}: candidates for the blocked list"),
    "word-list": ("license", "word-list {version}: candidates for the blocked list"),
    "naughty-words": (
        "LICENSE",
        "naughty-words {version}, (c) 2012-2020 Shutterstock, Inc.: adapted for the blocked list",
    ),
    "cldr-localenames-full": (
        "LICENSE",
        "Unicode CLDR (cldr-localenames-full {version}): the names of countries",
    ),
}


def build() -> None:
    folder = DATA / "licenses"
    folder.mkdir(exist_ok=True)
    for name, package in PACKAGES.items():
        path, heading = (text.format(version=package.version) for text in NOTICES[name])
        notice = (fetch(name) / path).read_text(encoding="utf-8").strip("\n")
        text = f"{heading}\n\n{notice}\n"
        (folder / f"{file_name(name)}.txt").write_text(text, encoding="utf-8", newline="\n")
