"""Storing results without playing the games."""

from ninefold.storage.progress import change_skills, progress_store
from ninefold.storage.results import add_game
from ninefold.storage.times import add_win, times_store


def record_game(level, game, missed=(), daily=None):
    def add(document):
        change_skills(document, missed, lambda skill: skill._replace(missed=skill.missed + 1))
        add_game(document.setdefault("levels", {}).setdefault(level.word, {}), game, daily)

    progress_store().update(add)


def record_win(level, seconds, day, ranked):
    place = times_store().load()[level].place_of(seconds) if ranked else None
    times_store().update(lambda document: add_win(document, level, seconds, day, ranked))
    return place
