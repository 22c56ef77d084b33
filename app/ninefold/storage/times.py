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

    def place_of(self, seconds: int) -> int | None:
        """The place that a new time takes among the best, from 1. A tie goes to the older."""
        ahead = sum(record.seconds <= seconds for record in self.best)
        return ahead + 1 if ahead < KEPT else None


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


def add_win(document: Document, level: Level, seconds: int, day: date, ranked: bool) -> None:
    """Count a won game. Only a `ranked` one may go among the best times."""
    entry = document.setdefault("levels", {}).setdefault(level.word, {"won": 0, "best": []})
    entry["won"] += 1
    if ranked:
        best: list[Document] = [*entry["best"], {"seconds": seconds, "date": day.isoformat()}]
        entry["best"] = sorted(best, key=lambda record: record["seconds"])[:KEPT]
