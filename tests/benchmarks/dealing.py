"""What New Game deals at each level: how long it takes, and the hardest technique of each."""

import time
from collections import Counter
from random import Random
from statistics import median

from ninefold.logic.levels import Level
from ninefold.logic.rating import grade
from ninefold.puzzles.banks import deal

COUNT = 200

if __name__ == "__main__":
    for level in Level:
        times, hardest = [], Counter()
        for seed in range(COUNT):
            started = time.process_time()
            puzzle = deal(level, Random(seed))
            times.append(1000 * (time.process_time() - started))
            hardest[grade(puzzle).hardest] += 1
        print(f"{level.word}: {median(times):.1f} ms at the median, {max(times):.0f} ms at worst")
        print(" ", ", ".join(f"{name} {count}" for name, count in hardest.most_common()))
