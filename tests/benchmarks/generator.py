"""`ninefold generate` beside qqwing, as whole processes; and its memory against the count."""

from functools import partial

from tests.benchmarks.measure import NINEFOLD, cost, in_turn

COUNT = 200


def generate(level, count=COUNT):
    return cost(NINEFOLD, "generate", "--level", level, "--count", count)


if __name__ == "__main__":
    for level, peer in (("medium", "easy"), ("difficult", "intermediate")):
        words = ("--generate", COUNT, "--symmetry", "rotate180", "--difficulty", peer)
        ours, theirs = in_turn(partial(generate, level), partial(cost, "qqwing", *words), rounds=3)
        each, lead = 1000 * ours.cpu / COUNT, theirs.cpu / ours.cpu
        print(f"{level}: {each:.1f} ms a puzzle, {lead:.1f} times as fast as qqwing's {peer}")
    for level in ("expert", "master"):
        print(f"{level}: {1000 * generate(level).cpu / COUNT:.0f} ms a puzzle")
    for count in (500, 10_000):
        print(f"{count} easy puzzles: {generate('easy', count).memory:.1f} MB")
