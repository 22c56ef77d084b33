"""Time and memory against the number of grids in a sheet, as CSV and as a workbook.

The puzzles have 17 givens, so many have an empty row at an edge, which makes a sheet hard to read.
Each time is a ratio within this run: to a sheet of one grid, which is nearly all start-up, and
then for each further grid, to the same for a sheet of 100. In proportion, that stays near 1.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.benchmarks.measure import NINEFOLD, cost, in_turn

COUNTS = (10, 100, 1000)  # how many grids lie one below the other
LAYOUTS = {"stacked": 1, "two abreast": 2}  # how many lie side by side; more than one is searched
MEMORY_LIMIT = 400  # the megabytes that the manual promises


def write(path, count, abreast):
    """Save a sheet with an empty row after each grid, and check that all of it is read."""
    # Only the writing process imports these: a child's peak memory starts at its parent's.
    from tests.formats.test_sheets import cells_of, exported, sparse_puzzles
    from tests.formats.test_workbook import xlsx

    puzzles, rows = sparse_puzzles(count), []
    for start in range(0, count, abreast):
        grids = map(cells_of, puzzles[start : start + abreast])
        rows += [[c for row in beside for c in (*row, "")] for beside in zip(*grids, strict=True)]
        rows.append([])
    if path.suffix == ".csv":
        path.write_text(exported(rows, padding=1))
    else:
        path.write_bytes(xlsx([[int(cell) if cell else None for cell in row] for row in rows]))
    if subprocess.check_output([NINEFOLD, "convert", path], text=True).split() != puzzles:
        sys.exit(f"{path.name} was misread")


def converting(folder, suffix, count, abreast):
    """Make a sheet, and give a function that measures the reading of it."""
    path = Path(folder, f"{count}x{abreast}{suffix}")
    with ProcessPoolExecutor(1) as writer:
        writer.submit(write, path, count, abreast).result()
    return partial(cost, NINEFOLD, "convert", path)


def report(folder, suffix, layout):
    """Print a line for each size of one kind of sheet."""
    one = converting(folder, suffix, 1, 1)
    sheets = {count: converting(folder, suffix, count, LAYOUTS[layout]) for count in COUNTS}
    costs = {count: in_turn(one, sheet, rounds=3) for count, sheet in sheets.items()}
    each = {count: (many.cpu - base.cpu) / (count - 1) for count, (base, many) in costs.items()}
    for count, (base, many) in costs.items():
        print(f"{suffix:6} {layout:12} {count:5} {many.cpu:7.2f} s", end="")
        print(f" {many.cpu / base.cpu:9.1f} {each[count] / each[100]:9.2f} {many.memory:6.0f} MB")
        if many.memory > MEMORY_LIMIT:
            sys.exit(f"over {MEMORY_LIMIT} MB")


if __name__ == "__main__":
    print("file   layout       grids       CPU  / 1 grid  per grid      peak")
    with tempfile.TemporaryDirectory() as folder:
        for layout in LAYOUTS:
            for suffix in (".csv", ".xlsx"):
                report(folder, suffix, layout)
