"""The servers that the benchmarks load."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.measure import PROGRAM


@contextmanager
def running_server(
    home: Path, database: str = "", program: str = PROGRAM
) -> Iterator[tuple[str, int]]:
    """Gives the URL and the process's id."""
    command = [program, "serve", "--listen", "127.0.0.1:0", "--rate-limit", "off"]
    own = {"WORDTWIRL_HOME": str(home), "WORDTWIRL_DATABASE": database, "WORDTWIRL_LOG": "warn"}
    with subprocess.Popen(
        command, env=os.environ | own, stdout=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip(), server.pid
        finally:
            server.terminate()


@contextmanager
def running_postgres() -> Iterator[str]:
    # /tmp may be in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        url = subprocess.check_output(["scripts/postgres", "start", folder], text=True).strip()
        try:
            yield url
        finally:
            subprocess.run(["scripts/postgres", "stop", folder], check=True)
