"""The review of simulated games: its verdicts, and how long it takes."""

import time
from collections import Counter
from random import Random
from statistics import median

from ninefold.logic.levels import Level
from ninefold.play.banks import deal
from ninefold.play.moments import Verdict
from ninefold.play.review import Review
from tests.benchmarks.measure import own_home
from tests.play.players import guessing_game, sound_game

GAMES = 60  # at each level, for each kind of player


def timed(game):
    """The finished review, its CPU milliseconds, and those of its longest search."""
    searches, began = [], time.process_time()
    review = Review(game)
    while not review.done:
        review.work(0)
        searches.append(1000 * (time.process_time() - began))
        began = time.process_time()
    return review, sum(searches), max(searches)


def report(level):
    rng, verdicts, eager, leaps, guesses = Random(1), Counter(), Counter(), 0, 0
    sound_times, guessing_times, searches = [], [], []
    for _ in range(GAMES):
        review, whole, longest = timed(sound_game(deal(level, rng), level, rng))
        verdicts.update(moment.verdict.name for moment in review.moments)
        sound_times.append(whole)
        review, *_ = timed(sound_game(deal(level, rng), level, rng, eagerness=0.1))
        eager.update(moment.verdict.name for moment in review.moments)
        game, guess = guessing_game(deal(level, rng), level, rng)
        review, whole, its_longest = timed(game)
        guessing_times.append(whole)
        searches += [longest, its_longest]
        guesses += guess is not None
        leaps += any(m.verdict is Verdict.LEAP and m.candidate[0] == guess for m in review.moments)
    print(f"{level.word}: sound play {dict(verdicts)}; {leaps} of {guesses} guesses are leaps")
    print(f"  sound play that passes over singles: {dict(eager)}")
    for name, times in (("sound", sound_times), ("guessing", guessing_times)):
        print(f"  {name}: median {median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"  longest search {max(searches):.0f} ms")


if __name__ == "__main__":
    with own_home():
        for level in Level:
            report(level)
