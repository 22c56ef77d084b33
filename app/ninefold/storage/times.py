"""Games won and best times, by level."""

from datetime import date
from typing import NamedTuple

from platformdirs import user_data_path

from ninefold.logic.levels import Level
from ninefold.storage.store import Document, Store, count_in

KEPT = 5  # best times for each level


class Record(NamedTuple):
    """One of the best times."""

    seconds: int  # on the game's clock
    day: date  # when it was set


class Standing(NamedTuple):
    """How the player has done at one level."""

    won: int  # games, with help or without
    best: list[Record]  # fastest first


def _parse(document: Document) -> dict[Level, Standing]:
    """The standing at every level. One that is missing has not been played."""
    standings = {}
    for level in Level:
        entry = document.get("levels", {}).get(level.word, {"won": 0, "best": []})
        if not isinstance(entry["best"], list):
            raise TypeError("not a list")
        best = [
            Record(count_in(r["seconds"]), date.fromisoformat(r["date"])) for r in entry["best"]
        ]
        standings[level] = Standing(count_in(entry["won"]), sorted(best))
    return standings


def times_store() -> Store[dict[Level, Standing]]:
    """The file of the times."""
    return Store(user_data_path("ninefold", appauthor=False) / "times.json", _parse)


def record_win(level: Level, seconds: int, day: date, ranked: bool) -> int | None:
    """Count a won game. Only a `ranked` one may go among the best times.

    Returns its place among them, from 1, if it has one. Raises `StorageError`.
    """
    place = None

    def add(document: Document) -> None:
        """Add the win to what is on disk."""
        nonlocal place
        entry = document.setdefault("levels", {}).setdefault(level.word, {"won": 0, "best": []})
        entry["won"] += 1
        ahead = sum(record["seconds"] <= seconds for record in entry["best"])
        if ranked and ahead < KEPT:
            best: list[Document] = [*entry["best"], {"seconds": seconds, "date": day.isoformat()}]
            entry["best"] = sorted(best, key=lambda record: record["seconds"])[:KEPT]
            place = ahead + 1

    times_store().update(add)
    return place
