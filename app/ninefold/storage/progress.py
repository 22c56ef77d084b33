"""The player's progress: summaries of games, their strength, and how each technique stands.

It holds counts, times, dates and techniques' ids, and never a puzzle, a position or a move.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from platformdirs import user_data_path

from ninefold.logic.levels import Level
from ninefold.storage.results import Results, read_results
from ninefold.storage.store import Document, StorageError, Store, count_in, number_in
from ninefold.storage.times import times_store


class Skill(NamedTuple):
    """How the player stands with one technique. `player.model` says how each field changes."""

    tries: tuple[bool, ...] = ()  # the latest, in drills and in games, oldest first: right or not
    mastered: bool = False  # whether they have ever got enough of those right
    interval: int = 0  # days from one return of a mastered technique to the next
    due: date | None = None  # when it comes back
    missed: int = 0  # times that it was missed
    found: int = 0  # times that it was found unaided
    slowness: float = 0.0  # the logarithm of its time, against the player's usual pace
    doubt: float = 0.36  # the variance of that
    load: float = 0.0  # the seconds a game that it would take at their usual pace
    drilled: date | None = None  # when it was last practised in a drill
    history: tuple[int, ...] = ()  # its latest times, oldest first, in percent of the usual pace
    grade: int = 20  # how hard to spot its next position in a drill is, from 0 to 100


class Strength(NamedTuple):
    """How fast the player is."""

    speed: float = 0.0  # the logarithm of par over their time
    doubt: float = 0.36  # the variance of that
    games: int = 0  # the wins that it rests on


class Progress(NamedTuple):
    """All that the file holds."""

    skills: dict[str, Skill]  # by technique id; one that is missing is new
    levels: Mapping[Level, Results]  # how the games went
    strength: Strength  # as it is now
    strength_by_day: Mapping[date, int]  # in points, at the end of each day of play
    proven: Level | None  # the hardest level that has been won unaided
    reviewed: int  # games whose moves the skills have been told of
    best_sprint: int  # the highest score


def progress_store() -> Store[Progress]:
    """The file of the progress."""
    path = user_data_path("ninefold", appauthor=False) / "progress.json"
    return Store(path, _parse, migrations=[_to_version_2])


def _to_version_2(document: Document) -> None:
    """Note the wins so far, to compare them with times.json's.

    They prove no level: version 1 counted a game's hints, but not its checks or other help.
    """
    entries = document.get("levels", {})
    levels = {level: read_results(entries.get(level.word, {})) for level in Level}
    document["wins_to_compare"] = {level.word: results.won for level, results in levels.items()}


def _take_over_wins(document: Document) -> None:
    """Add any wins that only times.json had counted. While that is unreadable, this waits."""
    with suppress(StorageError):
        standings, counted = times_store().load(), document.pop("wins_to_compare")
        for level, standing in standings.items():
            if (more := standing.earlier_wins - count_in(counted[level.word])) > 0:
                entry = document.setdefault("levels", {}).setdefault(level.word, {})
                entry["won"] = count_in(entry.get("won", 0)) + more


def _parse(document: Document) -> Progress:
    """The progress in a document, whose migration is first completed."""
    if "wins_to_compare" in document:
        _take_over_wins(document)
    skills = {id: skill_in(document, id) for id in document.get("skills", {})}
    entries = document.get("levels", {})
    levels = {level: read_results(entries.get(level.word, {})) for level in Level}
    days = document.get("strength", {}).get("days", {})
    by_day = {date.fromisoformat(day): count_in(value) for day, value in sorted(days.items())}
    reviewed, sprint = (count_in(document.get(key, 0)) for key in ("reviewed", "best_sprint"))
    return Progress(
        skills, levels, strength_in(document), by_day, _proven_in(document), reviewed, sprint
    )


def skill_in(document: Document, technique: str) -> Skill:
    """A technique's skill. What is missing has its default."""
    entry = Skill()._asdict() | {"tries": ""} | document.get("skills", {}).get(technique, {})
    if entry["tries"].strip("yn") or not isinstance(entry["mastered"], bool):
        raise ValueError("not a skill")
    return Skill(
        tries=tuple(letter == "y" for letter in entry["tries"]),
        mastered=entry["mastered"],
        interval=count_in(entry["interval"]),
        due=_date_in(entry["due"]),
        missed=count_in(entry["missed"]),
        found=count_in(entry["found"]),
        slowness=number_in(entry["slowness"], -3, 3),
        doubt=number_in(entry["doubt"], 0, 9),
        load=number_in(entry["load"], 0, 10**9),
        drilled=_date_in(entry["drilled"]),
        history=tuple(map(count_in, entry["history"])),
        grade=count_in(entry["grade"]),
    )


def _date_in(text: str | None) -> date | None:
    """A date from a document, if there is one."""
    return None if text is None else date.fromisoformat(text)


def put_skill(document: Document, technique: str, skill: Skill) -> None:
    """Write a technique's skill. Any other keys of its entry stay."""
    entry = document.setdefault("skills", {}).setdefault(technique, {})
    entry |= _rounded(skill._asdict())
    entry["tries"] = "".join("y" if right else "n" for right in skill.tries)
    entry["due"] = skill.due and skill.due.isoformat()
    entry["drilled"] = skill.drilled and skill.drilled.isoformat()


def strength_in(document: Document) -> Strength:
    """The strength. What is missing has its default."""
    entry = Strength()._asdict() | document.get("strength", {})
    speed, doubt = number_in(entry["speed"], -2, 2), number_in(entry["doubt"], 0, 9)
    return Strength(speed, doubt, count_in(entry["games"]))


def put_strength(document: Document, strength: Strength) -> None:
    """Write the strength."""
    document.setdefault("strength", {}).update(_rounded(strength._asdict()))


def put_points(document: Document, day: date, points: int) -> None:
    """Write the points of the strength, as those of a day."""
    document.setdefault("strength", {}).setdefault("days", {})[day.isoformat()] = points


def _proven_in(document: Document) -> Level | None:
    """The hardest level that has been won unaided, if any has."""
    return Level.parse(document["proven"]) if "proven" in document else None


def put_proven(document: Document, level: Level) -> None:
    """Write that a level has been won unaided, unless a harder one has."""
    document["proven"] = max(level, _proven_in(document) or level).word


def _rounded(fields: Document) -> Document:
    """The fields, with no more decimals than matter."""
    return {name: round(v, 4) if isinstance(v, float) else v for name, v in fields.items()}
