"""Storing results without playing the games."""

from ninefold.storage.progress import progress_store, put_skill, skill_in
from ninefold.storage.results import add_game
from ninefold.storage.times import add_time, times_store


def record_game(level, game, daily=None):
    def add(document):
        add_game(document.setdefault("levels", {}).setdefault(level.word, {}), game, daily)

    progress_store().update(add)


def record_skills(techniques, **fields):
    def change(document):
        for technique in techniques:
            put_skill(document, technique, skill_in(document, technique)._replace(**fields))

    progress_store().update(change)


def record_time(level, seconds, day):
    place = times_store().load()[level].place_of(seconds)
    times_store().update(lambda document: add_time(document, level, seconds, day))
    return place
