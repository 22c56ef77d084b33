"""The review of simulated games: its verdicts, and how long it takes."""

import asyncio
import gc
import time
from collections import Counter
from random import Random
from statistics import median

from ninefold.logic.levels import Level
from ninefold.puzzles.banks import deal
from ninefold.review.moments import Verdict
from ninefold.review.review import Review
from ninefold.ui.game.result import ResultScreen
from tests.benchmarks.measure import own_home
from tests.play.players import guessing_game, sound_game
from tests.ui.player import playing

GAMES = 200  # at each level, for each kind of player
OPENINGS = 20  # Master games whose review is opened on the screen


def judged(game):
    """The review with its verdicts, its CPU milliseconds, and those of its longest search."""
    searches, began = [], time.process_time()
    review = Review(game)
    while not review.judged:
        review.work(0)
        searches.append(1000 * (time.process_time() - began))
        began = time.process_time()
    return review, sum(searches), max(searches)


def report(level):
    rng, times, searches, leaps = Random(1), [], [], 0
    verdicts = {eagerness: Counter() for eagerness in (0, 0.1)}
    for _ in range(GAMES):
        for eagerness, counts in verdicts.items():
            review, whole, longest = judged(sound_game(deal(level, rng), level, rng, eagerness))
            counts.update(moment.verdict.name for moment in review.moments)
            times.append(whole)
            searches.append(longest)
        game, guess = guessing_game(deal(level, rng), level, rng)
        review, whole, longest = judged(game)
        times.append(whole)
        searches.append(longest)
        leaps += any(m.verdict is Verdict.LEAP and m.candidate[0] == guess for m in review.moments)
    print(f"{level.word}: {leaps} of {GAMES} guesses are leaps")
    print(f"  sound play {dict(verdicts[0])}; eager play {dict(verdicts[0.1])}")
    print(f"  every verdict: median {median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"  longest search {max(searches):.0f} ms", flush=True)


async def opening(game):
    """Milliseconds from the key to the summary, with the key pressed as soon as the game ends."""
    async with playing() as player:
        await player.app.push_screen(ResultScreen(game))
        began = time.perf_counter()
        await player.press("v")
        await player.wait_for("no mistakes")
        return 1000 * (time.perf_counter() - began)


def report_openings():
    rng, level = Random(1), Level.MASTER
    games = [sound_game(deal(level, rng), level, rng) for _ in range(OPENINGS)]
    times = [asyncio.run(opening(game)) for game in games]
    print(f"Opening: median {median(times):.0f} ms, worst {max(times):.0f} ms", flush=True)


if __name__ == "__main__":
    gc.freeze()  # as the game does, or a search would be charged for a sweep of all the imports
    with own_home():
        report_openings()
        for level in Level:
            report(level)
