"""Strength and weaknesses, for simulated players."""

import math
from random import Random
from statistics import mean, median

from ninefold.logic.levels import Level
from ninefold.play.dealing import game_needing
from ninefold.player import model, selector
from ninefold.player.player import Player
from ninefold.puzzles.banks import deal
from tests.benchmarks.measure import own_home
from tests.play.players import Person, reviewed

PEOPLE = 30  # for each figure
NOISE, FORM = 0.5, 0.3  # of one move's time, and of a whole game's
# Each weakness, and the level that its player chooses.
WEAKNESSES = {
    "hidden-single-line": Level.MEDIUM,
    "naked-single": Level.MEDIUM,
    "pointing": Level.DIFFICULT,
    "naked-pair": Level.DIFFICULT,
    "hidden-pair": Level.DIFFICULT,
}


def truth(person):
    return model.AT_PAR - model.TWICE_AS_FAST * math.log2(person.pace)


def someone(seed, **habits):
    rng = Random(seed)
    return Person(rng, 2 ** rng.uniform(-1, 1), NOISE, FORM, **habits)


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


def report_weakness(technique, level, needed):
    """Ten games, of which `needed` are dealt for the technique, and the others at random."""
    first, met = 0, []
    for seed in range(PEOPLE):
        with own_home():
            person, player = someone(seed, slow_at={technique: 3}), Player()
            for _ in range(needed):
                reviewed(person.play(level, game_needing(technique, person.rng).givens), player)
            play(person, player, [level], 10 - needed)
            first += [id for id, _ in selector.costliest(player)[:1]] == [technique]
            met.append(player.skill(technique).found)
    print(f"{technique}, {needed} dealt for it: first for {first}; met {median(met)} times")


if __name__ == "__main__":
    for technique, level in WEAKNESSES.items():
        for needed in (0, 5) if level > Level.MEDIUM else (0,):
            report_weakness(technique, level, needed)
    for level in list(Level)[:4]:
        print(f"20 {level.title} games: {errors_after([level])}", flush=True)
    print(f"20 games after becoming twice as fast: {errors_after(list(Level)[:3], faster=True)}")
