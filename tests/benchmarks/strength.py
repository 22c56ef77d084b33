"""Strength, for simulated players."""

import math
from random import Random
from statistics import mean

from ninefold.logic.levels import Level
from ninefold.player import model
from ninefold.player.player import Player
from ninefold.puzzles.banks import deal
from tests.benchmarks.measure import own_home
from tests.play.players import Person, reviewed

PEOPLE = 30  # for each figure
FORM = 0.3  # the scatter of a whole game


def truth(person):
    return model.AT_PAR - model.TWICE_AS_FAST * math.log2(person.pace)


def someone(seed):
    rng = Random(seed)
    return Person(rng, 2 ** rng.uniform(-1, 1), form=FORM)


def play(person, player, levels, games):
    for _ in range(games):
        level = person.rng.choice(levels)
        reviewed(person.play(level, deal(level, person.rng)), player)


def errors_after(levels, faster=False):
    errors = []
    for seed in range(PEOPLE):
        with own_home():
            person, player = someone(seed), Player()
            play(person, player, levels, 20)
            if faster:
                person.pace /= 2
                play(person, player, levels, 20)
            errors.append(player.strength - truth(person))
    close = sum(abs(error) <= 100 for error in errors)
    return f"{close} of {PEOPLE} within 100; mean error {mean(errors):+.0f}"


if __name__ == "__main__":
    for level in list(Level)[:4]:
        print(f"20 {level.title} games: {errors_after([level])}", flush=True)
    print(f"20 games after becoming twice as fast: {errors_after(list(Level)[:3], faster=True)}")
