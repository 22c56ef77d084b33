"""The player's progress: summaries of games, and how each technique stands.

It holds counts, dates and techniques' ids, and never a position or a move.
"""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from platformdirs import user_data_path

from ninefold.logic.levels import Level
from ninefold.storage.results import Results, read_results
from ninefold.storage.store import Document, Store, count_in


class Skill(NamedTuple):
    """How the player stands with one technique."""

    tries: tuple[bool, ...] = ()  # the latest first tries in drills, oldest first: right or not
    mastered: bool = False  # whether they have ever got enough of those right
    interval: int = 0  # days from one return of a mastered technique to the next
    due: date | None = None  # when it comes back
    missed: int = 0  # times that it was missed in games, since it was last drilled
    found: int = 0  # times that it was found unaided in games


class Progress(NamedTuple):
    """All that the file holds."""

    skills: dict[str, Skill]  # by technique id; one that is missing is new
    levels: Mapping[Level, Results] = MappingProxyType({})  # one that is missing is unplayed


def progress_store() -> Store[Progress]:
    """The file of the progress."""
    return Store(user_data_path("ninefold", appauthor=False) / "progress.json", _parse)


def change_skills(
    document: Document, techniques: Iterable[str], change: Callable[[Skill], Skill]
) -> None:
    """Change each technique's skill in a document, once for each time that it is named."""
    skills = document.setdefault("skills", {})
    for technique in techniques:
        entry = skills.setdefault(technique, {})
        skill = change(_skill(entry))
        entry |= skill._asdict() | {
            "tries": "".join("y" if right else "n" for right in skill.tries),
            "due": skill.due and skill.due.isoformat(),
        }


def _parse(document: Document) -> Progress:
    """The progress in a document."""
    skills = {id: _skill(entry) for id, entry in document.get("skills", {}).items()}
    entries = document.get("levels", {})
    return Progress(skills, {level: read_results(entries.get(level.word, {})) for level in Level})


def _skill(entry: Document) -> Skill:
    """The skill in one entry. What is missing has its default."""
    tries, mastered, due = entry.get("tries", ""), entry.get("mastered", False), entry.get("due")
    if tries.strip("yn") or not isinstance(mastered, bool):
        raise ValueError("not a skill")
    return Skill(
        tuple(letter == "y" for letter in tries),
        mastered,
        count_in(entry.get("interval", 0)),
        None if due is None else date.fromisoformat(due),
        count_in(entry.get("missed", 0)),
        count_in(entry.get("found", 0)),
    )
