"""Storing results without playing the games."""

from datetime import date, timedelta
from random import Random

from ninefold.core.grid import from_line
from ninefold.logic.levels import Level
from ninefold.puzzles.shuffle import Shuffle
from ninefold.storage.finished_games import FinishedGame, SplitTime, games_store, put_game
from ninefold.storage.past_games import CruxTime, PastGame, game_entry
from ninefold.storage.progress import progress_store, put_skill, skill_in
from ninefold.storage.results import add_game
from ninefold.storage.times import add_time, times_store
from tests.puzzles import WING


def record_game(level, game, daily=None):
    def add(document):
        add_game(document.setdefault("levels", {}).setdefault(level.word, {}), game, daily)

    progress_store().update(add)


def record_cruxes(technique, *ratios, expected=100, against_par=1.0, level=Level.EXPERT):
    """A game for each ratio, with one crux that took so many times as long as expected."""
    cruxes = [(CruxTime(technique, ratio * expected, expected, False),) for ratio in ratios]
    entries = [game_entry(PastGame(date(2027, 1, 1), level, against_par, c)) for c in cruxes]
    progress_store().update(lambda document: document["games"].extend(entries))


def record_skills(techniques, **fields):
    def change(document):
        for technique in techniques:
            put_skill(document, technique, skill_in(document, technique)._replace(**fields))

    progress_store().update(change)


def record_time(level, seconds, day):
    place = times_store().load()[level].place_of(seconds)
    times_store().update(lambda document: add_time(document, level, seconds, day))
    return place


def record_past_games(count):
    """So many games on shuffles of one puzzle, a day apart. Each has a crux of 7:31."""
    rng, document = Random(1), {"games": []}
    splits = (
        SplitTime(None, 245, 260, from_line(WING).count(0)),
        SplitTime("xy-wing", 451, 130, 38),
    )
    splits += (SplitTime(None, 196, 220, 37),)
    entries = []
    for number in range(count):
        givens, day = (
            Shuffle.random(rng).grid(from_line(WING)),
            date(2015, 1, 1) + timedelta(number),
        )
        put_game(document, FinishedGame(day, Level.EXPERT, givens, True, 0, splits))
        entries.append(document["games"].pop())
    games_store().update(lambda document: document.update(games=entries))
