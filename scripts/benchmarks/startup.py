"""Start to first view with 10,000 games in the store, against `wordtwirl --version`."""

import json
import os
import pty
import statistics
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measure import PROGRAM, Row, duration

RUNS = 100
STORED_GAMES = 10_000
GAMES = ("unscramble", "warp", "sprint", "hunt", "weave")


def fill_store(home: Path, env: dict[str, str], games: int) -> None:
    """Plays a tenth of the games, so that racks are remembered, and imports nine copies of each."""

    def run(*arguments: str) -> None:
        subprocess.run([PROGRAM, *arguments], env=env, input=b"", capture_output=True, check=True)

    for game in islice(cycle(GAMES), games // 10):
        run("play", game)
    file = home / "profile.json"
    run("export", str(file))
    profile = json.loads(file.read_text())
    for part in ("games", "results"):
        profile[part] = [{**it, "id": f"{it['id']}{n}"} for it in profile[part] for n in range(9)]
    file.write_text(json.dumps(profile))
    run("import", str(file))


def seconds_until(arguments: list[str], mark: bytes, env: dict[str, str]) -> float:
    """From starting the program on an 80×24 terminal until it has printed `mark`."""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    streams = [(os.POSIX_SPAWN_DUP2, terminal, stream) for stream in range(3)]
    start = time.perf_counter()
    child = os.posix_spawn(PROGRAM, [PROGRAM, *arguments], env, file_actions=streams, setsid=True)
    os.close(terminal)
    output = b""
    while mark not in output:
        output += os.read(screen, 1 << 16)
    seconds = time.perf_counter() - start
    # Ctrl+C, so that the next run finds a database that was closed in order.
    os.write(screen, b"\x03")
    os.waitpid(child, 0)
    os.close(screen)
    return seconds


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory(dir="target") as folder:
        home = Path(folder).resolve()
        env = {"WORDTWIRL_HOME": str(home), "TERM": "xterm-256color"}
        fill_store(home, env, STORED_GAMES)

        def median(arguments: list[str], mark: bytes) -> float:
            return statistics.median(seconds_until(arguments, mark, env) for _ in range(RUNS))

        baseline = median(["--version"], b"\n")
        for game in GAMES:
            ours = median(["play", game], b"Help")
            yield Row(f"`play {game}`", duration(ours), duration(baseline), ours / baseline, 10, 2)
