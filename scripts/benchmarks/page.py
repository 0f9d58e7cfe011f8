"""The app in a browser: its weight, and its speed against the last release's pages."""

import json
import os
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.measure import PROGRAM, Row, duration, run_node_bench, run_rust_bench
from benchmarks.servers import running_server
from benchmarks.startup import fill_store

RACKS = 200


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def file_server(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def ratio(job: str, ours: float, baseline: float, floor: float, goal: float) -> Row:
    return Row(job, duration(ours), duration(baseline), ours / baseline, floor, goal)


def weights(url: str) -> Iterator[Row]:
    sizes = run_node_bench("page-weight", url, "/", "game", "game@de-DE", "offline")
    for job, size, floor, goal in (
        ("Home page, first visit", sizes["/"], 60, 40),
        ("All that the first game on the device needs", sizes["game"], 900, 400),
        ("The same in German, whose words are the largest", sizes["game@de-DE"], 900, 400),
        ("All that offline play needs", sizes["offline"], 4000, 2000),
    ):
        yield Row(f"{job}, compressed", f"{size:,} B", "", size / 1000, floor, goal, " kB")


def against_last_release(url: str, home: Path) -> Iterator[Row]:
    ours = run_node_bench("page-times", url)
    with running_server(home, program=os.environ["WORDTWIRL_LAST_RELEASE"]) as (old_url, _):
        old = run_node_bench("page-times", old_url)
    job = "Opening the installed app to a playable rack"
    yield ratio(job, ours["opening"], old["opening"], 2, 1)
    yield ratio(
        "A guess to its verdict, with 100 ms of delay", ours["guess"], old["guess"], 0.3, 0.1
    )


def swiping(url: str) -> Row:
    counts = run_node_bench("page-frames", url)
    dropped, frames = counts["dropped"], counts["frames"]
    job = "Frames dropped in a swipe and a find, with the CPU slowed four times"
    return Row(job, f"{dropped:.0f}", f"{frames:.0f}", 100 * dropped / frames, 5, 0, "%")


def solving(assets: Path) -> Iterator[Row]:
    words = Path("data/words/common.txt").read_text().split()
    for tiles in (7, 15):
        fitting = [word for word in words if len(word) == tiles]
        racks = fitting[:: max(1, len(fitting) // RACKS)][:RACKS]
        ours = run_node_bench("wasm-solver", str(assets), *racks)
        native = json.loads(run_rust_bench("requests", *racks))
        assert ours["words"] == native["words"], (ours, native)
        job = f"Solving {tiles} tiles in WebAssembly"
        yield ratio(job, ours["seconds"], native["seconds"], 4, 1.5)


def opening_with(games: int, url: str, home: Path) -> float:
    home.mkdir()
    env, profile = {"WORDTWIRL_HOME": str(home)}, str(home / "all.json")
    fill_store(home, env, games)
    subprocess.run([PROGRAM, "export", profile], env=env, capture_output=True, check=True)
    return run_node_bench("page-times", url, profile)["opening"]


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory(dir="target") as name:
        folder = Path(name).resolve()
        with running_server(folder / "new") as (url, _):
            yield from weights(url)
            yield from against_last_release(url, folder / "old")
            yield swiping(url)

        site = folder / "site"
        written = json.loads(subprocess.check_output([PROGRAM, "site", site, "--json"]))
        yield from solving(site / "assets" / written["release"])
        with file_server(site) as url:
            many, few = (opening_with(it, url, folder / str(it)) for it in (10_000, 100))
        yield ratio("Opening with 10,000 games stored, against 100", many, few, 2, 1.1)
