"""Start to first view, against `wordtwirl --version`."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import PROGRAM, Row, duration, median_seconds

RUNS = 300


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        baseline = median_seconds(f"{PROGRAM} --version", RUNS, home)
        for game in ("unscramble", "warp", "sprint", "hunt"):
            # With no input the process ends after its first view, so this is an upper bound.
            ours = median_seconds(f"{PROGRAM} play {game}", RUNS, home)
            yield Row(f"`play {game}`", duration(ours), duration(baseline), ours / baseline, 10, 2)
