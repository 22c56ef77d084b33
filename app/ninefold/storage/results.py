"""How the games of one level went: a level's entry in the file of the progress.

An entry stays small. Old games leave only their count, and a daily puzzle takes one letter.
"""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from enum import Enum
from types import MappingProxyType
from typing import NamedTuple

from ninefold.storage.store import Document, count_in, flag_in

RECENT = 100  # games that are kept one by one, for each level
NOT_DONE = "-"  # the letter of a day whose daily puzzle has not been won


class Done(Enum):
    """When a daily puzzle was won. The value is its letter in the file."""

    ON_THE_DAY = "d"  # in a game that began on the puzzle's own day
    LATE = "l"  # in one that began later, or after a look at the solution: it keeps no streak


class Summary(NamedTuple):
    """All that is kept of one game."""

    day: date  # when it began
    won: bool  # or else it was given up
    seconds: int  # on the game's clock
    hints: int  # begun, and cells that the solver was asked for


class Results(NamedTuple):
    """All that is kept of one level."""

    won: int = 0  # games, with help or without
    given_up: int = 0  # games
    recent: tuple[Summary, ...] = ()  # the latest games, oldest first
    daily: Mapping[date, Done] = MappingProxyType({})  # the daily puzzles that are won, by day

    @property
    def recent_wins(self) -> list[Summary]:
        """The latest wins. The time of a game that was given up would not compare with theirs."""
        return [game for game in self.recent if game.won]


def read_results(entry: Document) -> Results:
    """The results in a level's entry. What is missing has its default."""
    recent = entry.get("recent", [])
    if not isinstance(recent, list):
        raise TypeError("not a list")
    daily = dict(_days_done(entry.get("daily", {})))
    won, given_up = count_in(entry.get("won", 0)), count_in(entry.get("given_up", 0))
    return Results(won, given_up, tuple(map(_summary, recent)), daily)


def _summary(game: Document) -> Summary:
    """The summary in one item of "recent"."""
    day, won = date.fromisoformat(game["date"]), flag_in(game["won"])
    return Summary(day, won, count_in(game["seconds"]), count_in(game["hints"]))


def _days_done(months: Document) -> Iterator[tuple[date, Done]]:
    """The days that are done. A month such as "2027-01" has a letter for each of its days."""
    for month, letters in months.items():
        if not re.fullmatch(r"[0-9]{4}-[0-9]{2}", month) or not isinstance(letters, str):
            raise ValueError("not a month")
        first = date.fromisoformat(f"{month}-01")
        for number, letter in enumerate(letters, start=1):
            if letter != NOT_DONE:
                yield first.replace(day=number), Done(letter)


def add_game(entry: Document, game: Summary, daily: date | None, was_seen: bool = False) -> None:
    """Add a game to a level's entry. If it was a daily puzzle, `daily` is the puzzle's day.

    A daily puzzle whose solution `was_seen` before keeps no streak.
    """
    count = "won" if game.won else "given_up"
    entry[count] = entry.get(count, 0) + 1
    day, won, seconds, hints = game
    item = {"date": day.isoformat(), "won": won, "seconds": seconds, "hints": hints}
    entry["recent"] = [*entry.get("recent", []), item][-RECENT:]
    if daily and won:
        done = Done.LATE if day > daily or was_seen else Done.ON_THE_DAY
        _mark_done(entry.setdefault("daily", {}), daily, done)


def _mark_done(months: Document, day: date, done: Done) -> None:
    """Write a day's letter. A replay never takes away a win on the day."""
    month = f"{day.year:04}-{day.month:02}"
    letters = list(months.get(month, "").ljust(day.day, NOT_DONE))
    if letters[day.day - 1] != Done.ON_THE_DAY.value:
        letters[day.day - 1] = done.value
    months[month] = "".join(letters)
