"""`ninefold solve` beside qqwing, as whole processes. Takes files with one puzzle a line."""

import sys
from functools import partial

from tests.benchmarks.measure import NINEFOLD, cost, in_turn

if __name__ == "__main__":
    for path in sys.argv[1:]:
        ours, theirs = in_turn(
            partial(cost, NINEFOLD, "solve", "--format", "line", "-", stdin=path),
            partial(cost, "qqwing", "--solve", "--count-solutions", "--one-line", stdin=path),
        )
        lead = theirs.cpu / ours.cpu
        print(f"{path}: {ours.cpu:.2f} s, qqwing {theirs.cpu:.2f} s: {lead:.1f} times as fast")
