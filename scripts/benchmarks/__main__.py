"""Runs the named groups of benchmarks, and fails if a floor is missed."""

import sys
from collections.abc import Callable, Iterator

from benchmarks import lists, page, rooms, server, solver, startup
from benchmarks.measure import Row

GROUPS: dict[str, Callable[[], Iterator[Row]]] = {
    "solver": solver.rows,
    "startup": startup.rows,
    "server": server.rows,
    "page": page.rows,
    "rooms": rooms.rows,
    "lists": lists.rows,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(GROUPS):
        print(f"No group is called {unknown.pop()}. Use: {', '.join(GROUPS)}.", file=sys.stderr)
        return 2
    missed = False
    for name in names or GROUPS:
        print(
            f"\n### {name}\n\n| Job | Ours | Baseline | Result | Floor | Goal |\n"
            + "|---" * 6
            + "|"
        )
        for row in GROUPS[name]():
            print(row, flush=True)
            missed |= not row.meets_floor
    return int(missed)


sys.exit(main(sys.argv[1:]))
