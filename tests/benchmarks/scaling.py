"""Time and memory against the size of a collection, and against --jobs. Takes one puzzle file."""

import sys
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from tests.benchmarks.measure import NINEFOLD, cost, in_turn


def collection(folder, count):
    path = Path(folder, f"{count}.txt")
    with path.open("w") as file:
        file.writelines(islice(cycle(Path(sys.argv[1]).read_text().splitlines(True)), count))
    return path


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        solve = (NINEFOLD, "solve", "--format", "line", "--jobs", "1")
        runs = (partial(cost, *solve, collection(folder, n)) for n in (20_000, 200_000))
        small, large = in_turn(*runs, rounds=3)
        print(f"solve, 20,000: {small.cpu:.1f} s, {small.memory:.1f} MB")
        print(f"200,000: {large.cpu / small.cpu:.1f} times the time,", end=" ")
        print(f"{large.memory / small.memory:.2f} times the memory")
        rate = (NINEFOLD, "rate", collection(folder, 3000), "--jobs")
        one, two = in_turn(partial(cost, *rate, 1), partial(cost, *rate, 2))
        print(f"rate, 3,000: {one.wall:.1f} s; --jobs 2 is {one.wall / two.wall:.2f} times as fast")
