"""The review of simulated games: its verdicts, where it says the time went, and its speed."""

import gc
import os
import time
from random import Random
from statistics import median

from ninefold.core.grid import cell_name, to_line
from ninefold.logic.levels import Level
from ninefold.logic.par import step_price
from ninefold.play.commands import Verb
from ninefold.play.moves import Place
from ninefold.review.judge import Judge
from ninefold.review.losses import Cause, kind_of
from ninefold.review.moments import Verdict
from ninefold.ui.page import REST_SECONDS
from tests.benchmarks.measure import NINEFOLD, own_home
from tests.benchmarks.screen import drain, started
from tests.commands import do
from tests.play.players import Guess, Person, reviewed, stall

GAMES = 60  # at each level, for each kind of player
OPENINGS = 40  # Master games whose review is opened on the screen
NOISE = 0.4  # of one move's time
COLUMNS = ("hidden-single-line", "column")


def graded(game):
    """On the screen, a puzzle is graded while it is played."""
    while game.think():
        pass
    return game


def report_verdicts(level):
    rng, faults, moves, times = Random(7), 0, 0, []
    for number in range(3 * GAMES):
        person = Person(rng, notes=("none", "all", "steps")[number % 3], any_single=number % 2)
        game, began = graded(person.play(level)), time.process_time()
        moments = reviewed(game).moments
        times.append(1000 * (time.process_time() - began))
        faults += sum(moment.verdict is not Verdict.WORKED_OUT for moment in moments)
        moves += len(moments)
    print(f"{level.word}: {faults} of {moves} sound moves are faulted")
    print(f"  a review takes {median(times):.0f} ms, at worst {max(times):.0f} ms")
    for stalled in (False, True) if level > Level.MEDIUM else (False,):
        leaps = guesses = credited = 0
        for _ in range(GAMES):
            guess = Guess(rng, stalled)
            for moment in reviewed(Person(rng).play(level, meddle=guess)).moments:
                if moment.places and moment.candidates[0][0] == guess.cell:
                    guesses, leaps = guesses + 1, leaps + (moment.verdict is Verdict.LEAP)
                    credited += moment.verdict is Verdict.LEAP and moment.earns_credit
        where = "on a stalled board" if stalled else "in the first half"
        print(f"  {leaps} of {guesses} guesses {where} are leaps; {credited} credited", flush=True)


def report_losses():
    rng, games = Random(7), range(GAMES)
    levels = [Level(number % 4 + 1) for number in games]
    for noise in (0.1, NOISE):
        stalled = [Person(rng, noise=noise).play(level, meddle=stall(9, 120)) for level in levels]
        firsts = [loss for game in stalled for loss in reviewed(game).losses[:1]]
        close = sum(x.cause is Cause.STALL and abs(x.seconds - 120) <= 12 for x in firsts)
        print(f"With a noise of {noise}, a stall of 120 s is first, within a tenth: {close}")
    named = met = 0
    for _ in games:
        review = reviewed(Person(rng, noise=NOISE, slow_at={COLUMNS: 4}).play(Level.MEDIUM))
        if 3 * sum(m.par for m in review.moments if kind_of(m.step) == COLUMNS) >= 30:
            met += 1
            named += any(loss.step and kind_of(loss.step) == COLUMNS for loss in review.losses[:1])
    print(f"Being slow in columns is the first loss: {named} of the {met} games where it cost 30 s")
    noting = [reviewed(Person(rng, noise=NOISE, noting=1 / 3).play(level)) for level in levels]
    told = sum(any(loss.cause is Cause.NOTES for loss in review.losses[:3]) for review in noting)
    print(f"A third of the game on notes is named: {told} of {GAMES}")
    for noise in (0, 0.2, NOISE):
        even = [Person(rng, rng.choice([0.5, 1, 3]), noise).play(level) for level in levels]
        faulted = sum(bool(reviewed(game).losses) for game in even)
        print(
            f"Even play with a noise of {noise} is given a loss: {faulted} of {GAMES}", flush=True
        )


def report_length():
    """The time for games that are padded with wrong digits and undos."""
    for moves in (500, 2000):

        def dither(table, steps, moves=moves):
            empty = [cell for cell in range(81) if not table.board.grid[cell]]
            for cell in Random(table.turn).choices(empty, k=moves // 108):
                table.game.make(Place(cell, table.wrong_digit(cell)))
                do(table.game, Verb.UNDO)

        game, began = Person(Random(3)).play(Level.EXPERT, meddle=dither), time.process_time()
        reviewed(game)
        print(f"{len(game.log)} moves: {1000 * (time.process_time() - began):.0f} ms")


def opening(game, per_digit, pause):
    """Milliseconds from the last digit to the summary, in a terminal, with `v` typed at once.

    Each digit comes `per_digit` seconds after the last, and `pause` later where singles run out.
    """
    with started([NINEFOLD, "play", to_line(game.givens)]) as (terminal, _):
        *moves, last = reviewed(game).moments
        for moment in moves:
            time.sleep(per_digit + (pause if step_price(moment.easiest) else 0))
            terminal.type(keys_for(moment))
            drain(terminal, 0.02)
        began, seen = time.perf_counter(), b""
        terminal.type(keys_for(last) + "v")
        while b"mistakes" not in seen:
            seen += os.read(terminal.master, 1 << 16)
        return 1000 * (time.perf_counter() - began)


def keys_for(moment):
    cell, digit = moment.candidates[0]
    return f"g{cell_name(cell).lower()}{digit}"


def report_openings():
    for per_digit, pause in ((0.5, 2), (0, 2), (0, 0)):
        person = Person(Random(7))
        times = [opening(person.play(Level.MASTER), per_digit, pause) for _ in range(OPENINGS)]
        print(f"With {per_digit} s a digit, and pauses of {pause} s:")
        print(f"  median {median(times):.0f} ms, worst {max(times):.0f} ms")
        print(f"  {sum(ms <= 300 for ms in times)} of {OPENINGS} within 300 ms", flush=True)


def report_slices():
    """A key that ends a pause waits for the slice of judging that is under way, if one is."""
    person, slices = Person(Random(7), notes="all"), []
    for _ in range(OPENINGS):
        judge, is_busy = Judge(person.play(Level.MASTER)), True
        while is_busy:
            began = time.perf_counter()
            is_busy = judge.think(REST_SECONDS)
            slices.append(1000 * (time.perf_counter() - began))
    print(f"A slice of judging: median {median(slices):.0f} ms, worst {max(slices):.0f} ms")
    print(f"  {sum(ms > 50 for ms in slices)} of {len(slices)} take over 50 ms")


if __name__ == "__main__":
    gc.freeze()  # as the game does, or a search would be charged for a sweep of all the imports
    with own_home():
        report_losses()
        report_length()
        for level in Level:
            report_verdicts(level)
        report_openings()
        report_slices()
