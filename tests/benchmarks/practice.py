"""Practice, with simulated players who have a real person's scatter: workouts, Sprint, For You."""

import asyncio
import gc
import math
import time
from collections import Counter
from random import Random
from statistics import median

from ninefold.core.slices import Job
from ninefold.learn.sprint import Sprint, SprintPhase
from ninefold.learn.workout import ReturningCrux
from ninefold.logic.levels import Level
from ninefold.player import knowledge, report, selector
from ninefold.player.model import Played
from ninefold.player.player import Player
from ninefold.storage.finished_games import games_store
from ninefold.storage.past_games import CruxTime
from tests.benchmarks.measure import own_home
from tests.benchmarks.training import busy
from tests.learn.student import Calendar, par_of, right_move, timed_course, work_out
from tests.learn.test_training import reply
from tests.play.players import Person, reviewed
from tests.player.test_for_you import new_in, some_player
from tests.storage.writing import record_past_games
from tests.ui.player import playing


def guest():
    return timed_course(Player(today=Calendar(), is_guest=True))


def fortnights(players, games, stops_when_told):
    """Each day has some Expert games and one workout. Nobody's speed changes."""
    waits, lengths, claims, same = Counter(), [], Counter(), Counter()
    for seed in range(players):
        course, person = guest(), Person(Random(seed), pace=(0.5, 0.7, 1, 1.4)[seed % 4])
        waiting = {}
        for _ in range(14):
            for _ in range(games):
                reviewed(person.play(Level.EXPERT), course.player)
            for crux in course.player.slow_cruxes:
                if crux.time.due == crux.played:
                    waiting[crux[:3]] = waiting.get(crux[:3], 0) + 1
            plan = selector.workout_plan(course.player)
            workout = work_out(course, person, stops_when_told)
            lengths += [] if plan.is_short else [workout.clock.seconds]
            claims["faster" in workout.ending().text] += 1
            for attempt in (each for each in workout.done if isinstance(each, ReturningCrux)):
                same[attempt.ready.is_same] += 1
                if wait := waiting.pop(attempt.ready.own[:3], None):
                    waits[min(wait, 3)] += 1
            course.player.today.wait(1)
        waits[3] += sum(wait > 2 for wait in waiting.values())
        claims["Progress"] += any("faster" in line for line in report.improvements(course.player))
    within = sum(240 <= length <= 360 for length in lengths)
    print(f"{games} a day, and they {'stop when told' if stops_when_told else 'never stop'}:")
    print(
        f"  {within} of {len(lengths)} full workouts last 4 to 6 min, median {median(lengths):.0f}"
    )
    print(f"  {waits[1] + waits[2]} of {waits.total()} slow cruxes are back within two workouts")
    print(f"  {same[True]} of {same.total()} are the same step")
    print(f"  Told faster: {claims[True]} of {14 * players} workouts")
    print(f"  Told faster in Progress, at the end: {claims['Progress']} of {players} players")


def steady_drills(players):
    """Each has ten workouts on a weakness, and so many right answers to compare."""
    told = 0
    for seed in range(players):
        course, person = guest(), Person(Random(seed), pace=0.5)
        slow = [CruxTime("pointing", 400, 100, False)] * 4
        course.player.record_play(Played(Level.DIFFICULT, True, False, 1, None, slow, ()))
        for _ in range(10):
            told += "faster" in work_out(course, person).ending().text
            course.player.today.wait(1)
    print(f"Told faster, in workouts that are all one drill: {told} of {10 * players}")


def sprints(level):
    levels, rng = Counter(), Random(1)
    for _ in range(40):
        course = guest()
        course.player.record_usual_level(level)
        sprint = Sprint(course, rng)
        sprint.start()
        while sprint.phase is SprintPhase.RUNNING:
            levels[sprint.attempt.technique.level.title] += 1
            reply(sprint, right_move, 0.5 * par_of(sprint.attempt) * math.exp(rng.gauss(0, 0.9)))
    print(f"Boards in 40 sprints of a player at {level.title}, at half of par: {dict(levels)}")


def for_you():
    rng, most, longest, seconds = Random(7), Counter(), [], []
    gc.freeze()  # as the game does once it has started
    for player in (some_player(rng) for _ in range(200)):
        job, slices = Job(selector.for_you(player).dealing()), []
        while not job.done:
            began = time.process_time()
            job.work()
            slices.append(1000 * (time.process_time() - began))
        most[len(new_in(job.result.givens, knowledge.known_techniques(player)))] += 1
        longest.append(max(slices))
        seconds.append(sum(slices))
    print(f"For You, puzzles by how many new techniques they need: {dict(most)}")
    print(f"  {median(seconds):.0f} ms to deal, worst {max(seconds):.0f}; slice {max(longest):.0f}")


async def past_games(count):
    record_past_games(count)
    async with playing() as player:
        await player.click("Progress")
        opening = await busy(player, "right")
        scrolling = median([await busy(player, key) for key in ["down", "pagedown"] * 10])
    size = games_store().path.stat().st_size // 1000
    print(f"{count} games, {size} kB: the list opens in {opening:.0f} ms; a key {scrolling:.1f} ms")


if __name__ == "__main__":
    with own_home():
        for count in (40, 4000):
            asyncio.run(past_games(count))
        for level in (Level.EASY, Level.EXPERT):
            sprints(level)
        for_you()
        steady_drills(40)
        for games, stops_when_told in ((1, True), (2, True), (1, False)):
            fortnights(20, games, stops_when_told)
