"""The solver against Debian's `an` and `wordplay`, and against its baselines in process."""

import random
import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from benchmarks.measure import (
    PROGRAM,
    Row,
    duration,
    median_seconds,
    peak_megabytes,
    run_rust_bench,
)

AN = "/usr/games/an"
WORDPLAY = "/usr/games/wordplay"
BAG = "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijklll"
BAG += "lmmnnnnnnooooooooppqrrrrrrssssttttttuuuuvvwwxyyz"
PHRASES = (
    # Text, shortest word, most words, floor, goal.
    ("astronomers", 1, None, 12, 50),
    ("clinteastwood", 3, None, 12, 50),
    ("williamshakespeare", 3, 3, 70, 300),
    ("williamshakespeare", 3, 4, 70, 300),
    ("poultryoutwitsants", 3, 3, 70, 300),
    ("poultryoutwitsants", 3, 4, 70, 300),
)


def answers(command: str) -> list[list[str]]:
    output = subprocess.check_output(shlex.split(command), text=True).lower()
    return sorted(sorted(line.split()) for line in output.splitlines() if line.strip())


def race(job: str, ours: str, peer: str, targets: tuple[float, float], home: Path) -> Row:
    if answers(f"{PROGRAM} {ours}") != answers(peer):
        raise SystemExit(f"The answers differ: `wordtwirl {ours}` and `{peer}`")
    # The two take turns, so that a slow spell of the machine does not fall on one alone.
    peer_runs = 5 if peer.startswith(AN) else 1
    turns = [
        (median_seconds(f"{PROGRAM} {ours}", 30, home), median_seconds(peer, peer_runs, home))
        for _ in range(3)
    ]
    mine, theirs = (min(times) for times in zip(*turns, strict=True))
    return Row(job, duration(mine), duration(theirs), theirs / mine, *targets)


def in_process_job(name: str, baseline: str) -> tuple[str, float, float]:
    """The title, floor and goal of a line of benches/solver."""
    if name == "exact":
        return "Exact anagrams, against `HashMap`", 6, 15
    if name == "real":
        return "The same on real words' letters", 1, 15
    if name == "real 7":
        return f"Exact, 7 letters of real words, against the {baseline}", 0.7, 1.5
    tiles, blanks = map(int, name.split())
    job = f"{tiles} tiles{f', {blanks} blank' if blanks else ''}, against"
    if baseline == "fst":
        floor, goal = (25, 80) if blanks else (50, 100) if tiles <= 7 else (20, 50)
        return f"{job} `fst`", floor, goal
    floor, goal = (3, 10) if blanks else (2, 5)
    return f"{job} the {baseline}", floor, goal


def in_process() -> Iterator[Row]:
    lines = [line.split("\t") for line in run_rust_bench("solver").splitlines()]
    # The lines of one race share our time. Only its best baseline counts.
    for _, rivals in groupby(lines, key=lambda line: (line[0], line[2])):
        name, baseline, *times = min(rivals, key=lambda line: float(line[3]))
        ours, theirs = map(float, times)
        job, floor, goal = in_process_job(name, baseline)
        yield Row(job, duration(ours), duration(theirs), theirs / ours, floor, goal)


def cost(job: str, ours: str, baseline: str, targets: tuple[float, float], home: Path) -> Row:
    """One quick command's time as a multiple of another's. The two take turns."""
    # A shared machine's speed comes and goes, so each time is set against the one beside it.
    turns: list[list[float]] = []
    end = time.monotonic() + 10
    while len(turns) < 5 or time.monotonic() < end:
        turns.append([median_seconds(it, 20, home) for it in (ours, baseline)])
    mine, theirs = sorted(turns, key=lambda it: it[0] / it[1])[len(turns) // 2]
    return Row(job, duration(mine), duration(theirs), mine / theirs, *targets)


def start_up(home: Path) -> Row:
    empty = str(home / "empty")
    build = ["rustc", "-O", "-Cstrip=symbols", "-o", empty, "-"]
    subprocess.run(build, input=b"fn main() {}", check=True)
    job = "`solve retains`, against an empty Rust program"
    return cost(job, f"{PROGRAM} solve retains", empty, (1.6, 1.1), home)


def best_phrases(text: str, home: Path) -> Row:
    every = f"{PROGRAM} phrase {text} --max-words 4"
    job = f"`phrase {text} --max-words 4 --best --limit 20`, against listing all"
    return cost(job, f"{every} --best --limit 20", every, (1, 0.2), home)


def bounds(home: Path) -> Iterator[Row]:
    memory = peak_megabytes(f"{PROGRAM} solve retains", home)
    yield Row("Memory of one `solve`", "", "", memory, 12, 12, " MB")
    index = max(
        Path("target/release/build").glob("wordtwirl-*/out/builtin.index"),
        key=lambda it: it.stat().st_mtime,
    )
    yield Row("Size of the built-in index", "", "", index.stat().st_size / 1e6, 12, 12, " MB")
    text = "the quick brown fox jumps over the lazy dog and then runs far from home today"
    memory = peak_megabytes(f"{PROGRAM} phrase {text} --limit 50000000", home)
    yield Row("Memory of 50 million phrases of a long text", "", "", memory, 1074, 1074, " MB")

    chance, times = random.Random(1), []
    for count in (20_000, 200_000):
        (home / "racks").write_text(
            "".join("".join(chance.sample(BAG, 7)) + "\n" for _ in range(count))
        )
        times.append(median_seconds(f"sh -c 'exec {PROGRAM} solve - < {home}/racks'", 5, home))
    job = "A batch of 200,000 racks, against a tenth"
    yield Row(job, duration(times[1]), duration(times[0]), times[1] / times[0], 12, 10)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        builtin, large = home / "builtin", home / "large"
        builtin.write_bytes(subprocess.check_output([PROGRAM, "words", "list"]))
        debian = Path("/usr/share/dict/american-english-large").read_text()
        large.write_text(
            "\n".join(sorted(set(re.findall(r"^[a-z]+$", debian, re.MULTILINE)))) + "\n"
        )

        ours, peer = "solve --min 3 retains", f"{AN} -w -m 3 retains -d"
        yield race(f"`{ours}`, against `an`", ours, f"{peer} {builtin}", (35, 60), home)
        yield race(
            "The same on *large*", f"{ours} --words {large}", f"{peer} {large}", (10, 30), home
        )
        yield start_up(home)
        yield from in_process()
        for text, shortest, most, floor, goal in PHRASES:
            ours = f"phrase {text} --min {shortest}" + (f" --max-words {most}" if most else "")
            peer = f"{WORDPLAY} {text} -savin{shortest}{f'd{most}' if most else ''} -f {large}"
            job = f"`{ours}`, against `wordplay`"
            yield race(job, f"{ours} --words {large}", peer, (floor, goal), home)
        # One has millions of phrases, and the other thousands.
        for text in ("williamshakespeare", "thequickbrownfoxes"):
            yield best_phrases(text, home)
        yield from bounds(home)
