"""A booklet of 200 puzzles, against generating and rating the same, as whole processes."""

import subprocess
import tempfile
from functools import partial

from tests.benchmarks.measure import NINEFOLD, cost, in_turn

COUNT = 200  # puzzles in all


def report(levels, folder, *flags):
    """Print the CPU time of one booklet, and its ratio to that of its puzzles alone."""
    alone, each = 0, str(COUNT // len(levels))
    output = ("--output", f"{folder}/booklet.pdf", "--force", "--seed", "1", *flags)
    printing = partial(
        cost, NINEFOLD, "print", "--level", ",".join(levels), "--count", str(COUNT), *output
    )
    for level in levels:
        generating = (NINEFOLD, "generate", "--level", level, "--count", each, "--seed", "1")
        with open(f"{folder}/{level}.txt", "w") as file:
            subprocess.run(generating, stdout=file, check=True)
        rating = partial(cost, NINEFOLD, "rate", f"{folder}/{level}.txt")
        making, booklet = in_turn(partial(cost, *generating), printing, rounds=3)
        alone += making.cpu + min(rating().cpu for _ in range(3))
    print(f"{' '.join([*levels, *flags])}: {booklet.cpu:.2f} s, {booklet.cpu / alone:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        report(["easy", "medium"], folder)
        report(["easy", "medium"], folder, "--solutions")
        report(["easy", "medium", "difficult", "expert"], folder, "--solutions")
