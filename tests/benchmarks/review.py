"""The review of real games: review FILE, where FILE has one person's records, oldest first."""

import json
import math
import os
import subprocess
import sys
import time
from datetime import date, timedelta
from functools import partial
from itertools import accumulate
from random import Random
from statistics import median

import numpy

import ninefold
from ninefold.core.grid import cell_name, to_line
from ninefold.logic.ladder import IN_CHAPTER, LADDER
from ninefold.logic.levels import Level
from ninefold.plain.records import games_in
from ninefold.play.commands import Origin
from ninefold.player.player import Player
from ninefold.storage.progress import progress_store
from tests.benchmarks.measure import NINEFOLD, own_home
from tests.benchmarks.screen import drain, first_frame, started
from tests.play.players import SCATTER, Person, reviewed

PLAYERS = 40  # of each kind
OPENINGS = 40  # Master games whose review is opened on the screen
# A technique of each chapter that is made slow, and the level that its player chooses.
WEAKNESSES = {"xy-wing": "expert", "skyscraper": "expert", "naked-pair": "difficult"}


def reviews_of(games):
    """What `ninefold review` says. A game is its puzzle, and then (seconds, line) pairs."""
    records = [[puzzle, *(f"{at:.1f} {line}" for at, line in moves)] for puzzle, moves in games]
    text = "\n\n".join(map("\n".join, records))
    printed = subprocess.check_output([NINEFOLD, "review", "--json", "-"], input=text, text=True)
    return [json.loads(line) for line in printed.splitlines()]


def read_games(path):
    with open(path) as file:
        records = [record.splitlines() for record in file.read().split("\n\n")]
    return [
        (puzzle, [(float(at), line) for at, line in (move.split(" ", 1) for move in moves)])
        for puzzle, *moves in records
    ]


def report_singles(games, rng):
    causes = [[loss["cause"] for loss in review["losses"]] for review in reviews_of(games)]
    print(f"An overlooked single: {sum('overlooked' in c for c in causes)} of {len(games)} games")
    planted = []
    for puzzle, moves in games:
        stall = rng.randrange(5, len(moves) - 10)
        planted.append((puzzle, [(t + 120 * (n >= stall), m) for n, (t, m) in enumerate(moves)]))
    firsts = [loss for review in reviews_of(planted) for loss in review["losses"][:1]]
    named = sum(loss["seconds"] > 90 for loss in firsts)
    print(f"A planted stall of two minutes is the first loss: {named} of {len(games)}", flush=True)


def retimed(game, splits, slow, rng):
    """The game with each crux timed afresh: at the pace of its runs, with a real scatter."""
    runs = [split for split in splits if not split["technique"]]
    pace = sum(run["seconds"] for run in runs) / sum(run["par"] for run in runs)
    lengths = []
    for split in splits:
        factor = rng.lognormvariate(0, SCATTER) * (3 if split["technique"] in slow else 1)
        lengths.append(split["par"] * pace * factor if split["technique"] else split["seconds"])
    old, new = [0, *accumulate(split["seconds"] for split in splits)], [0, *accumulate(lengths)]
    puzzle, moves = game
    return puzzle, [(numpy.interp(at, old, new), line) for at, line in moves]


def advice_for(games, slow, rng):
    """What each of some players is told to work on, after 40 of these games."""
    played = list(zip(games, reviews_of(games), strict=True))
    for _ in range(PLAYERS):
        series = [retimed(game, r["splits"], slow, rng) for game, r in rng.sample(played, 40)]
        yield reviews_of(series)[-1]["work_on"]


def report_advice(by_level, rng):
    for technique, level in WEAKNESSES.items():
        chapter = LADDER[technique].chapter
        advice = advice_for(by_level[level], IN_CHAPTER[chapter], rng)
        told = sum(id in IN_CHAPTER[chapter] for id in advice)
        print(f"Slow at {chapter.title}, in {len(by_level[level])} {level} games: {told} are told")
    for level in ("difficult", "expert"):
        told = sum(map(bool, advice_for(by_level[level], (), rng)))
        print(f"Even, in {level} games: {told} of {PLAYERS} are given a weakness", flush=True)


def report_speed(path):
    times, player = [], Player(is_guest=True)
    with open(path) as file:
        for game in games_in(enumerate(file, 1)):
            began = time.process_time()
            reviewed(game, player)
            times.append(1000 * (time.process_time() - began))
    print(f"A review: median {median(times):.0f} ms, worst {max(times):.0f} ms", flush=True)


def opening(game):
    """Milliseconds from the last digit to the summary, in a terminal, with `v` typed at once."""
    *moves, last = (f"g{cell_name(e.action.cell).lower()}{e.action.digit}" for e in game.log)
    with started([NINEFOLD, "play", to_line(game.givens)]) as (terminal, _):
        time.sleep(2)  # the puzzle is graded while the player takes their first look
        for keys in moves:
            terminal.type(keys)
            drain(terminal, 0.02)
        began, seen = time.perf_counter(), b""
        terminal.type(last + "v")
        while b"mistakes" not in seen:
            seen += os.read(terminal.master, 1 << 16)
        return 1000 * (time.perf_counter() - began)


def report_openings():
    person = Person(Random(7))
    times = [opening(person.play(Level.MASTER)) for _ in range(OPENINGS)]
    print(f"A Master game's summary: median {median(times):.0f} ms, worst {max(times):.0f} ms")
    print(f"  {sum(ms <= 300 for ms in times)} of {OPENINGS} within 300 ms", flush=True)


def report_ten_years():
    """One Daily Puzzle a day. The start is timed before and after."""
    start = partial(first_frame, [NINEFOLD, "play"])
    before, person = median(start() for _ in range(9)), Person(Random(7))
    for number in range(math.ceil(10 * 365.25)):
        day, game = date(2027, 1, 1) + timedelta(number), person.play(Level(number % 4 + 1))
        game.origin, game.daily, game.began = Origin.DAILY, day, day
        reviewed(game, Player(today=lambda day=day: day))
    size, after = progress_store().path.stat().st_size, median(start() for _ in range(9))
    print(f"Ten years: {size / 1000:.0f} kB; the start takes {after / before:.2f} times as long")


if __name__ == "__main__":
    by_level = {level.word: [] for level in Level}
    for game in read_games(sys.argv[1]):
        by_level[ninefold.rate(game[0]).level].append(game)
    simple = by_level["easy"] + by_level["medium"]
    with own_home():
        report_singles([g for g in simple if all(m != "trial" for _, m in g[1])], Random(7))
        report_advice(by_level, Random(7))
        report_speed(sys.argv[1])
        report_openings()
    with own_home():
        report_ten_years()
