"""Every hint for every puzzle: soundness, time, and agreement with outside ratings.

Takes files with a puzzle on each line, and after it its Sudoku Explainer rating, if there is one.
"""

import sys
import time
from bisect import bisect_left, bisect_right
from pathlib import Path
from statistics import correlation, median, quantiles

from ninefold.core.grid import from_line
from ninefold.core.solver import solve
from ninefold.play.commands import Verb
from ninefold.play.game import Game
from tests.benchmarks.measure import own_home
from tests.commands import do


def play(puzzle):
    """Win by the hint key. Returns the top rating by technique, and each hint's milliseconds."""
    game, solution, steps, times = Game(puzzle), solve(puzzle).solution, {}, []
    while not game.over:
        started = time.perf_counter()
        do(game, Verb.HINT)
        if game.search:
            game.search.finish()
        times.append(1000 * (time.perf_counter() - started))
        step = game.hint.step
        # Keeping whole steps would make the garbage collector's pauses the worst case.
        steps[step.technique] = max(step.rating, steps.get(step.technique, 0))
        assert all(solution[cell] == digit for cell, digit in step.place), step
        assert all(solution[cell] != digit for cell, digit in step.eliminate), step
        do(game, Verb.APPLY_HINT)
    return steps, times


def ranks(values):
    ordered = sorted(values)
    return [bisect_left(ordered, value) + bisect_right(ordered, value) for value in values]


def report(name, played):
    times = [each for _, times in played for each in times]
    needing = {
        technique: sum(technique in steps for steps, _ in played)
        for technique in ("forcing-chain", "reveal")
    }
    print(f"  {name}: {len(played)} puzzles, {len(times)} sound steps, needing {needing}")
    print(f"    median {median(times):.2f} ms, 99th percentile", end=" ")
    print(f"{quantiles(times, n=100)[98]:.1f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    for path in sys.argv[1:]:
        print(path)
        rows = [line.split() for line in Path(path).read_text().splitlines()]
        with own_home():
            played = [play(from_line(row[0])) for row in rows]
        if len(rows[0]) == 1:
            report("all", played)
            continue
        theirs = [float(row[1]) for row in rows]
        report("below 7.5", [p for p, rating in zip(played, theirs, strict=True) if rating < 7.5])
        report("the rest", [p for p, rating in zip(played, theirs, strict=True) if rating >= 7.5])
        ours = [max(steps.values()) for steps, _ in played]
        print(f"  Spearman correlation {correlation(ranks(ours), ranks(theirs)):.3f}")
