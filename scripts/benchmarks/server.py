"""The server under 256 clients on loopback, against `GET /healthz` on the same server."""

import json
import os
import random
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.measure import PROGRAM, Row, run_rust_bench

BOARDS = 40
SCORES = 1_000_000


@contextmanager
def running_server(home: Path) -> Iterator[str]:
    command = [PROGRAM, "serve", "--listen", "127.0.0.1:0", "--rate-limit", "off"]
    env = {**os.environ, "WORDTWIRL_HOME": str(home), "WORDTWIRL_LOG": "warn"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def store_scores(home: Path) -> None:
    chance = random.Random(1)
    for board in range(BOARDS):
        folder = home / "boards" / f"board{board}"
        folder.mkdir(parents=True)
        entries = [
            {"name": f"Player {n}", "score": chance.randrange(1, 5000), "date": "2026-01-01"}
            for n in range(SCORES // BOARDS)
        ]
        (folder / "highscores.json").write_text(json.dumps(entries))
    command = [PROGRAM, "scores", "import", str(home / "boards"), "--json"]
    report = subprocess.check_output(command, env={**os.environ, "WORDTWIRL_HOME": str(home)})
    assert json.loads(report)["added"] == SCORES


def rows() -> Iterator[Row]:
    # Under target/, since a temporary folder may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir="target") as folder:
        home = Path(folder).resolve()
        store_scores(home)
        with running_server(home) as url:
            address = url.removeprefix("http://")
            baseline = float(run_rust_bench("load", address, "/healthz"))
            for job, request, floor, goal in (
                ("Durable moves, SQLite", "moves", 1 / 10, 1 / 3),
                ("Board reads, a million scores", "/api/highscores?game=board7", 1 / 5, 2 / 3),
            ):
                ours = float(run_rust_bench("load", address, request))
                yield Row(job, f"{ours:,.0f}/s", f"{baseline:,.0f}/s", ours / baseline, floor, goal)

            command = ["node", "scripts/benchmarks/page-weight.js", url]
            for path, size in json.loads(subprocess.check_output(command)).items():
                yield Row(f"First load of `{path}`", f"{size:,} B", "", size / 1000, 100, 40, " kB")
