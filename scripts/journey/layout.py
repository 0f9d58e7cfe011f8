"""Has the program lay words out, so that there is one layout and not two."""

import json
import subprocess
import tempfile
from pathlib import Path

from .level import Level

QUIT = '{"move": "quit"}'


def lay_out(program: Path, language: str, dealt: str, others: tuple[str, ...]) -> Level:
    """A grid of the dealt word, and as many of the others as fit."""
    with tempfile.TemporaryDirectory() as scratch:
        words = Path(scratch) / "words.txt"
        # The dealt word is there twice, since a first line such as "word" is read as a heading.
        words.write_text("\n".join((dealt, dealt, *others)), encoding="utf-8")
        command = [str(program), "play", "weave", "--script", "--words", str(words)]
        command += ["--language", language, "--deal", dealt, "--length", str(len(dealt))]
        result = subprocess.run(
            command, input=QUIT, capture_output=True, encoding="utf-8", check=False
        )
    if result.returncode != 0:
        raise SystemExit(f"{program} could not lay out {dealt}:\n{result.stderr}")
    view = json.loads(result.stdout.splitlines()[-1])
    rows = [list(row) for row in view["grid"]]
    for entry in view["entries"]:
        down, across = (1, 0) if entry["direction"] == "down" else (0, 1)
        for step, letter in enumerate(entry["word"]):
            rows[entry["row"] + step * down][entry["col"] + step * across] = letter
    return Level(dealt, tuple("".join(row) for row in rows))
