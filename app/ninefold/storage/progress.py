"""The player's progress: summaries of games, their strength, and how each technique stands.

It holds counts, times, dates, techniques' ids and the givens of finished games, and never a
position or a move.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from hashlib import blake2b
from typing import NamedTuple

from platformdirs import user_data_path

from ninefold.core.grid import Grid
from ninefold.logic.levels import Level
from ninefold.storage.past_games import KEPT_GAMES, PastGame, game_entry, read_game
from ninefold.storage.results import Results, read_results
from ninefold.storage.store import (
    Document,
    StorageError,
    Store,
    count_in,
    date_in,
    flag_in,
    number_in,
)
from ninefold.storage.times import times_store

KEPT_SCORES = 8  # of each kind of sprint


class Skill(NamedTuple):
    """How the player stands with one technique. `player.model` says how each field changes."""

    tries: tuple[bool, ...] = ()  # the latest, in drills and in games, oldest first: right or not
    mastered: bool = False  # whether enough of those were right, and no run of stalls came since
    interval: int = 0  # days from one return of a mastered technique to the next
    due: date | None = None  # when it comes back
    missed: int = 0  # times that it was missed
    found: int = 0  # times that it was found unaided
    slowness: float = 0.0  # the logarithm of its time, against the player's usual pace
    doubt: float = 0.36  # the variance of that
    drilled: date | None = None  # when it was last practised in a drill
    history: tuple[int, ...] = ()  # its latest times, oldest first, in percent of the usual pace
    grade: int = 20  # how hard to spot its next position in a drill is, from 0 to 100
    drill_times: tuple[int, ...] = ()  # of its latest right answers in drills, in percent of par
    mastered_on: date | None = None  # when it was mastered, if that is known


class Strength(NamedTuple):
    """How fast the player is."""

    speed: float = 0.0  # the logarithm of par over their time
    doubt: float = 0.36  # the variance of that
    games: int = 0  # the wins that it rests on


class Scores(NamedTuple):
    """How the sprints of one kind went."""

    best: int = 0  # the highest score
    latest: tuple[int, ...] = ()  # oldest first


class Progress(NamedTuple):
    """All that the file holds."""

    skills: dict[str, Skill]  # by technique id; one that is missing is new
    levels: Mapping[Level, Results]  # how the games went
    strength: Strength  # as it is now
    strength_by_day: Mapping[date, int]  # in points, at the end of each day of play
    proven: Level | None  # the hardest level that has been won unaided
    usual_level: Level | None  # what they say that they usually play; None until they are asked
    best_sprint: int  # the highest score, in any kind of sprint
    sprints: Mapping[str, Scores]  # by kind: the level that they were made for, or their chapter
    games: tuple[PastGame, ...]  # the latest that were reviewed, oldest first
    seen: str  # the fingerprint of each puzzle whose solution has been shown, with spaces between


def progress_store() -> Store[Progress]:
    """The file of the progress."""
    path = user_data_path("ninefold", appauthor=False) / "progress.json"
    return Store(path, read_progress, migrations=[_to_version_2, _to_version_3, _to_version_4])


def _to_version_2(document: Document) -> None:
    """Note the wins so far, to compare them with times.json's.

    They prove no level: version 1 counted a game's hints, but not its checks or other help.
    """
    entries = document.get("levels", {})
    levels = {level: read_results(entries.get(level.word, {})) for level in Level}
    document["wins_to_compare"] = {level.word: results.won for level, results in levels.items()}


def _to_version_3(document: Document) -> None:
    """Begin the two new lists. Version 2 kept neither cruxes nor puzzles, so they start empty."""
    document.setdefault("games", [])
    document.setdefault("seen", "")


def _to_version_4(document: Document) -> None:
    """File the best sprint under its kind. Until now, every sprint was a beginner's."""
    if best := document.get("best_sprint", 0):
        document["sprints"] = {Level.EASY.word: {"best": best}}


def _take_over_wins(document: Document) -> None:
    """Add any wins that only times.json had counted. While that is unreadable, this waits."""
    with suppress(StorageError):
        standings, counted = times_store().load(), document.pop("wins_to_compare")
        for level, standing in standings.items():
            if (more := standing.earlier_wins - count_in(counted[level.word])) > 0:
                entry = document.setdefault("levels", {}).setdefault(level.word, {})
                entry["won"] = count_in(entry.get("won", 0)) + more


def read_progress(document: Document) -> Progress:
    """The progress in a document, whose migration is first completed."""
    if "wins_to_compare" in document:
        _take_over_wins(document)
    skills = {id: skill_in(document, id) for id in document.get("skills", {})}
    entries = document.get("levels", {})
    levels = {level: read_results(entries.get(level.word, {})) for level in Level}
    days = document.get("strength", {}).get("days", {})
    by_day = {date.fromisoformat(day): count_in(value) for day, value in sorted(days.items())}
    games, seen = document.get("games", []), document.get("seen", "")
    if not isinstance(games, list) or not isinstance(seen, str):
        raise TypeError("not a list of games, or of puzzles")
    return Progress(
        skills=skills,
        levels=levels,
        strength=_strength_in(document),
        strength_by_day=by_day,
        proven=_level_in(document, "proven"),
        usual_level=_level_in(document, "usual_level"),
        best_sprint=count_in(document.get("best_sprint", 0)),
        sprints={kind: _scores_in(entry) for kind, entry in document.get("sprints", {}).items()},
        games=tuple(map(read_game, games)),
        seen=seen,
    )


def _level_in(document: Document, key: str) -> Level | None:
    """The level under a key, if there is one."""
    return Level.parse(document[key]) if key in document else None


def _scores_in(entry: Document) -> Scores:
    """The scores in one entry of "sprints"."""
    return Scores(count_in(entry.get("best", 0)), tuple(map(count_in, entry.get("latest", []))))


def put_score(document: Document, kind: str, score: int) -> None:
    """Write the score of a sprint."""
    entry = document.setdefault("sprints", {}).setdefault(kind, {})
    best, latest = _scores_in(entry)
    entry |= {"best": max(best, score), "latest": [*latest, score][-KEPT_SCORES:]}
    document["best_sprint"] = max(document.get("best_sprint", 0), score)


def skill_in(document: Document, technique: str) -> Skill:
    """A technique's skill. What is missing has its default."""
    entry = Skill()._asdict() | {"tries": ""} | document.get("skills", {}).get(technique, {})
    if entry["tries"].strip("yn"):
        raise ValueError("not a skill")
    return Skill(
        tries=tuple(letter == "y" for letter in entry["tries"]),
        mastered=flag_in(entry["mastered"]),
        interval=count_in(entry["interval"]),
        due=date_in(entry["due"]),
        missed=count_in(entry["missed"]),
        found=count_in(entry["found"]),
        slowness=number_in(entry["slowness"], -3, 3),
        doubt=number_in(entry["doubt"], 0, 9),
        drilled=date_in(entry["drilled"]),
        history=tuple(map(count_in, entry["history"])),
        grade=count_in(entry["grade"]),
        drill_times=tuple(map(count_in, entry["drill_times"])),
        mastered_on=date_in(entry["mastered_on"]),
    )


def put_skill(document: Document, technique: str, skill: Skill) -> None:
    """Write a technique's skill. Any other keys of its entry stay."""
    entry = document.setdefault("skills", {}).setdefault(technique, {})
    entry |= _rounded(skill._asdict())
    entry["tries"] = "".join("y" if right else "n" for right in skill.tries)
    for key in ("due", "drilled", "mastered_on"):
        entry[key] = entry[key] and entry[key].isoformat()


def _strength_in(document: Document) -> Strength:
    """The strength. What is missing has its default."""
    entry = Strength()._asdict() | document.get("strength", {})
    speed, doubt = number_in(entry["speed"], -2, 2), number_in(entry["doubt"], 0, 9)
    return Strength(speed, doubt, count_in(entry["games"]))


def put_after_game(document: Document, progress: Progress, replaces_last: bool) -> None:
    """Write all that a game changes: the last of `progress.games`, and what it has shown."""
    earlier = document.get("games", [])
    earlier = earlier[:-1] if replaces_last else earlier
    document["games"] = [*earlier, game_entry(progress.games[-1])][-KEPT_GAMES:]
    strength = document.setdefault("strength", {})
    strength |= _rounded(progress.strength._asdict())
    strength["days"] = {day.isoformat(): points for day, points in progress.strength_by_day.items()}
    document.pop("proven", None)
    if progress.proven:
        document["proven"] = progress.proven.word
    for technique in {*document.get("skills", {}), *progress.skills}:
        put_skill(document, technique, progress.skills.get(technique, Skill()))


def fingerprint(givens: Grid) -> str:
    """Ten characters that tell a puzzle from all others. This is a *hash*: it cannot be undone."""
    return blake2b(bytes(givens), digest_size=5).hexdigest()


def put_seen(document: Document, givens: Grid) -> None:
    """Write that a puzzle's solution has been shown."""
    if fingerprint(givens) not in (seen := document.get("seen", "")):
        document["seen"] = f"{seen} {fingerprint(givens)}".lstrip()


def _rounded(fields: Document) -> Document:
    """The fields, with no more decimals than matter."""
    return {name: round(v, 4) if isinstance(v, float) else v for name, v in fields.items()}
