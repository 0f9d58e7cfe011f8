"""Timing whole processes, and the rows of the printed tables."""

import json
import os
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

PROGRAM = str(Path("target/release/wordtwirl").resolve())


@dataclass
class Row:
    """One result. A goal below the floor means that less is better."""

    job: str
    ours: str
    baseline: str
    result: float
    floor: float | None = None
    goal: float | None = None
    unit: str = "×"

    @property
    def meets_floor(self) -> bool:
        if self.floor is None or self.goal is None:
            return True
        return self.result <= self.floor if self.goal <= self.floor else self.result >= self.floor

    def __str__(self) -> str:
        result, floor, goal = (
            "" if x is None else f"{x:.0f}{self.unit}" if x >= 100 else f"{x:.3g}{self.unit}"
            for x in (self.result, self.floor, self.goal)
        )
        verdict = "" if self.meets_floor else " **missed**"
        return (
            f"| {self.job} | {self.ours} | {self.baseline} | {result}{verdict} | {floor} | {goal} |"
        )


def median_seconds(command: str, runs: int, home: Path) -> float:
    """The median wall time of a command whose output goes to a pipe."""
    with tempfile.NamedTemporaryFile() as report:
        flags = f"--shell=none --output=pipe --warmup={(runs + 8) // 10} --runs={runs}".split()
        subprocess.run(
            ["hyperfine", *flags, f"--export-json={report.name}", command],
            check=True,
            capture_output=True,
            env={**os.environ, "WORDTWIRL_HOME": str(home)},
        )
        return float(json.load(report)["results"][0]["median"])


def peak_megabytes(command: str, home: Path) -> float:
    """The most memory that a command has resident."""
    done = subprocess.run(
        ["/usr/bin/time", "--format=%M", *shlex.split(command)],
        check=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env={**os.environ, "WORDTWIRL_HOME": str(home)},
    )
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def run_rust_bench(name: str, *arguments: str) -> str:
    """What one of the programs in benches/ prints."""
    command = ["cargo", "bench", "--quiet", "--locked", "--bench", name, "--", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def run_node_bench(name: str, *arguments: str) -> dict[str, float]:
    """The figures that one of the scripts beside this prints."""
    command = ["node", f"scripts/benchmarks/{name}.js", *arguments]
    return dict(json.loads(subprocess.check_output(command)))


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"
