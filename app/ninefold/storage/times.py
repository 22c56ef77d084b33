"""The best times, by level."""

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

    best: list[Record]  # fastest first
    earlier_wins: int  # those that version 1 had counted, for progress.json to take over

    def place_of(self, seconds: int) -> int | None:
        """The place that a new time takes among the best, from 1. A tie goes to the older."""
        ahead = sum(record.seconds <= seconds for record in self.best)
        return ahead + 1 if ahead < KEPT else None


def _parse(document: Document) -> dict[Level, Standing]:
    """The standing at every level. One that is missing has not been played."""
    standings = {}
    for level in Level:
        entry = document.get("levels", {}).get(level.word, {"best": []})
        if not isinstance(entry["best"], list):
            raise TypeError("not a list")
        best = [
            Record(count_in(r["seconds"]), date.fromisoformat(r["date"])) for r in entry["best"]
        ]
        standings[level] = Standing(sorted(best), count_in(entry.get("earlier_wins", 0)))
    return standings


def times_store() -> Store[dict[Level, Standing]]:
    """The file of the times."""
    path = user_data_path("ninefold", appauthor=False) / "times.json"
    return Store(path, _parse, migrations=[_stop_counting_wins])


def _stop_counting_wins(document: Document) -> None:
    """From version 1 to 2. The old count stays, as progress.json may not have taken it yet."""
    for level in Level:
        if (entry := document.get("levels", {}).get(level.word)) is not None:
            entry["earlier_wins"] = entry.pop("won")


def add_time(document: Document, level: Level, seconds: int, day: date) -> None:
    """Put a time among the best, if it is good enough."""
    entry = document.setdefault("levels", {}).setdefault(level.word, {"best": []})
    best: list[Document] = [*entry["best"], {"seconds": seconds, "date": day.isoformat()}]
    entry["best"] = sorted(best, key=lambda record: record["seconds"])[:KEPT]
