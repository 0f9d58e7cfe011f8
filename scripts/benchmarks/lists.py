"""How time and memory grow with a list ten times as long, and how fast a pack starts."""

import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measure import PROGRAM, Row, duration, median_seconds, peak_megabytes

SIZES = (50_000, 500_000, 5_000_000)
RUNS = (20, 3, 1)


def invent_words(count: int) -> list[str]:
    """Distinct words that look like English: the start of one real word and the end of another."""
    real = subprocess.check_output([PROGRAM, "words", "list"], text=True).split()
    chance = random.Random(1)
    words: dict[str, None] = {}
    while len(words) < count:
        pairs = zip(chance.choices(real, k=100_000), chance.choices(real, k=100_000), strict=True)
        words.update((a[: len(a) // 2 + 1] + b[len(b) // 2 :], None) for a, b in pairs)
    return list(words)[:count]


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        words = invent_words(SIZES[-1])
        commands = []
        for size in SIZES:
            file = home / f"{size}.txt"
            file.write_text("\n".join(words[:size]))
            commands.append(f"{PROGRAM} play hunt --script --words {file}")
        # The sizes take turns, since one quick spell of the machine can cover all of a short job.
        turns = [
            [median_seconds(it, runs, home) for it, runs in zip(commands, RUNS, strict=True)]
            for _ in range(5)
        ]
        times = [median(each) for each in zip(*turns, strict=True)]
        costs = list(zip(times, (peak_megabytes(it, home) for it in commands), strict=True))
        for size, (time, memory), (small_time, small_memory) in zip(
            SIZES[1:], costs[1:], costs, strict=False
        ):
            job = f"Hunt on {size:,} words, against a tenth"
            yield Row(
                f"{job}: time", duration(time), duration(small_time), time / small_time, 12, 10
            )
            sizes = f"{memory:.0f} MB", f"{small_memory:.0f} MB"
            yield Row(f"{job}: memory", *sizes, memory / small_memory, 12, 10)

        median_seconds(f"{PROGRAM} words add big {home / f'{SIZES[1]}.txt'}", 1, home)
        pack = median_seconds(f"{PROGRAM} solve retains --words big", 200, home)
        builtin = median_seconds(f"{PROGRAM} solve retains", 200, home)
        job = f"`solve` on a pack of {SIZES[1]:,} words, against built-in"
        yield Row(job, duration(pack), duration(builtin), pack / builtin, 1.5, 1)
