"""5,000 players who race in rooms of 50."""

import json
import resource
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from benchmarks.measure import Row, duration, run_rust_bench
from benchmarks.servers import running_postgres, running_server

PLAYERS = 5000


def kibibytes(process: int, field: str) -> int:
    return int(Path(f"/proc/{process}/status").read_text().split(f"{field}:")[1].split()[0])


def race(name: str, servers: list[tuple[str, int]]) -> Iterator[Row]:
    before = sum(kibibytes(process, "VmRSS") for _, process in servers)
    result = json.loads(run_rust_bench("rooms", *(url for url, _ in servers)))
    grown = sum(kibibytes(process, "VmHWM") for _, process in servers) - before
    yield Row(
        f"{name}: memory for each player",
        f"{grown / 1024:.0f} MiB",
        "",
        grown / PLAYERS,
        100,
        25,
        " KiB",
    )
    for statistic, (others, own) in result.items():
        job = f"{name}: a move reaches the others, {statistic}"
        yield Row(job, duration(others), duration(own), others / own)


def rows() -> Iterator[Row]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory(dir="target") as folder:
        home = Path(folder).resolve()
        with running_server(home) as server:
            yield from race("SQLite", [server])
        with running_postgres() as database, ExitStack() as stack:
            servers = [stack.enter_context(running_server(home, database)) for _ in range(2)]
            yield from race("Two servers on PostgreSQL", servers)
