"""The server under 256 clients on loopback, against `GET /healthz` on the same server."""

import json
import os
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.request import Request, urlopen

from benchmarks.lists import invent_words
from benchmarks.measure import PROGRAM, Row, duration, run_node_bench, run_rust_bench
from benchmarks.servers import running_postgres, running_server
from benchmarks.startup import fill_store

BOARDS = 40
SCORES = 1_000_000
PACK_WORDS = 500_000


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


def inserts_a_second(database: str) -> float:
    """pgbench at its best, of a few numbers of clients."""
    table = "CREATE TABLE inserts (id BIGSERIAL PRIMARY KEY, body TEXT)"
    subprocess.run(["psql", "--quiet", database, "--command", table], check=True)
    rates = []
    for clients in (16, 64, 256):
        flags = f"--no-vacuum --protocol=prepared --jobs=2 --time=5 --client={clients} --file=-"
        insert = "INSERT INTO inserts (body) VALUES ('boat')"
        command = ["pgbench", *flags.split(), database]
        report = subprocess.check_output(command, input=insert, text=True)
        rates.append(float(report.split("tps = ")[1].split()[0]))
    return max(rates)


def on_postgres(home: Path) -> Row:
    with running_postgres() as database:
        baseline = inserts_a_second(database)
        with running_server(home, database) as (url, _):
            ours = float(run_rust_bench("load", url.removeprefix("http://"), "moves"))
    job = "Durable moves, PostgreSQL, against `pgbench`"
    return Row(job, f"{ours:,.0f}/s", f"{baseline:,.0f}/s", ours / baseline, 1 / 2, 2)


def beside_a_large_pack(home: Path) -> Row:
    env, words = {**os.environ, "WORDTWIRL_HOME": str(home)}, "\n".join(invent_words(PACK_WORDS))
    command = [PROGRAM, "words", "add", "large", "-"]
    subprocess.run(command, input=words, env=env, text=True, capture_output=True, check=True)
    games = json.dumps({"game": "sprint", "words": "large"}), json.dumps({"game": "sprint"})
    with running_server(home) as (url, _):
        address = url.removeprefix("http://")
        turns = [
            [float(run_rust_bench("load", address, "bystander", game)) for game in games]
            for _ in range(3)
        ]
    ours, baseline = (median(each) for each in zip(*turns, strict=True))
    job = f"A bystander's slowest move in 100, beside 40 Sprints on {PACK_WORDS:,} words"
    return Row(job, duration(ours), duration(baseline), ours / baseline, 3, 1)


def player_with(games: int, url: str, home: Path) -> str:
    """Gives the cookie of a new player of the server, who has imported so many games."""
    home.mkdir(parents=True)
    env, profile = {"WORDTWIRL_HOME": str(home)}, home / "all.json"
    fill_store(home, env, games)
    subprocess.run([PROGRAM, "export", profile], env=env, capture_output=True, check=True)
    with urlopen(f"{url}/api/me/import", profile.read_bytes()) as reply:
        cookie: str = reply.headers["set-cookie"].split(";")[0]
    with urlopen(Request(f"{url}/api/me", headers={"cookie": cookie})) as reply:
        assert sum(it["games"] for it in json.load(reply)["stats"].values()) == games
    return cookie


def with_many_games(home: Path) -> Row:
    with running_server(home) as (url, _):
        address = url.removeprefix("http://")
        cookies = [player_with(games, url, home / str(games)) for games in (10_000, 1_000)]
        turns = [
            [1 / float(run_rust_bench("load", address, "/api/me", it)) for it in cookies]
            for _ in range(3)
        ]
    ours, baseline = (median(each) for each in zip(*turns, strict=True))
    job = "`/api/me` with 10,000 games, against 1,000"
    return Row(job, duration(ours), duration(baseline), ours / baseline, 2, 1)


def rows() -> Iterator[Row]:
    # Under target/, since a temporary folder may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir="target") as folder:
        home = Path(folder).resolve()
        store_scores(home)
        with running_server(home) as (url, _):
            address = url.removeprefix("http://")
            baseline = float(run_rust_bench("load", address, "/healthz"))
            for job, request, floor, goal in (
                ("Durable moves, SQLite", "moves", 0.2, 0.5),
                ("Board reads, a million scores", "/api/highscores?game=board7", 0.4, 0.8),
            ):
                ours = float(run_rust_bench("load", address, request))
                yield Row(job, f"{ours:,.0f}/s", f"{baseline:,.0f}/s", ours / baseline, floor, goal)

            paths = ("/", "/puzzles/wordscramble", "/play/hunt")
            for path, size in run_node_bench("page-weight", url, *paths).items():
                yield Row(f"First load of `{path}`", f"{size:,} B", "", size / 1000, 100, 40, " kB")
        yield beside_a_large_pack(home / "packed")
        yield with_many_games(home / "played")
        yield on_postgres(home)
