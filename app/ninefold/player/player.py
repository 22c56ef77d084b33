"""The player: the one reader and writer of their progress and their best times."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from ninefold.logic.levels import Level
from ninefold.play.game import Game, Origin, Phase
from ninefold.review.misses import missed_techniques
from ninefold.storage.progress import Skill, change_skills, progress_store
from ninefold.storage.results import Results, Summary, add_game
from ninefold.storage.store import Document, StorageError
from ninefold.storage.times import add_win, times_store

if TYPE_CHECKING:
    from ninefold.review.review import Review


class Recorded(NamedTuple):
    """What came of recording a game."""

    rank: int | None  # the win's place among the best times, from 1
    trouble: str  # why it could not be stored, if it could not


class Player:
    """What cannot be stored is kept until the exit, so trouble with a file never stops play."""

    def __init__(self, stores: bool = True) -> None:
        """Read the files. With `stores` false, they are never written."""
        self._progress_file, self._times_file = progress_store(), times_store()
        self._progress_file.writes = self._times_file.writes = stores
        self._recorded: WeakKeyDictionary[Game, Recorded] = WeakKeyDictionary()  # so it is once
        self.reload()

    def reload(self) -> None:
        """Catch up with the files, which another Ninefold may have written to."""
        self.progress = self._progress_file.view()  # the skills, and the results by level
        self.times = self._times_file.view()  # the wins and the best times by level
        self.progress_trouble = _trouble_with(self._progress_file.load)  # why it is unreadable
        self.times_trouble = _trouble_with(self._times_file.load)  # likewise

    @property
    def is_newcomer(self) -> bool:
        """Whether they have yet to finish the tutorial, or to meet any technique."""
        return not self.progress.skills

    def skill(self, technique: str) -> Skill:
        """How the player stands with a technique, or with the rules."""
        return self.progress.skills.get(technique, Skill())

    def results(self, level: Level) -> Results:
        """A level's results, with any wins that only the file of the times has counted."""
        results = self.progress.levels[level]
        return results._replace(won=max(results.won, self.times[level].won))

    def change_skills(self, techniques: Iterable[str], change: Callable[[Skill], Skill]) -> str:
        """Change some skills. Returns why that could not be stored, if it could not."""
        return self._update(partial(change_skills, techniques=list(techniques), change=change))

    def record_game(self, game: Game) -> Recorded:
        """Store a game that is over. The player's own puzzle counts only for its misses."""
        if game in self._recorded:
            return self._recorded[game]
        level = None if game.origin is Origin.CUSTOM else game.level
        summary = Summary(
            game.began, game.phase is Phase.WON, int(game.clock.seconds), game.hints_used
        )
        missed, daily, rank, trouble = missed_techniques(game.log), game.daily, None, ""

        def add(document: Document) -> None:
            """Add the game and its misses, in one write."""
            change_skills(document, missed, _missed_again)
            if level:
                entry = document.setdefault("levels", {}).setdefault(level.word, {})
                add_game(entry, summary, daily)

        if (level or missed) and (why := self._update(add)):
            trouble = f"Your progress was not stored. {why}"
        if level and summary.won:
            ranked, seconds = game.can_set_record, summary.seconds
            rank = self.times[level].place_of(seconds) if ranked else None
            win = partial(add_win, level=level, seconds=seconds, day=date.today(), ranked=ranked)
            if why := _trouble_with(partial(self._times_file.update, win)):
                rank, trouble = None, f"The win was not stored. {why}"
            self.reload()
        self._recorded[game] = Recorded(rank, trouble)
        return self._recorded[game]

    def record_review(self, review: "Review") -> str:
        """Store what a finished review says was missed and found. Returns any trouble."""
        missed, found = review.missed, review.found

        def add(document: Document) -> None:
            """Add both, in one write."""
            change_skills(document, missed, _missed_again)
            change_skills(document, found, lambda skill: skill._replace(found=skill.found + 1))

        return self._update(add) if missed or found else ""

    def _update(self, change: Callable[[Document], None]) -> str:
        """Change the progress. Returns why that could not be stored, if it could not."""
        trouble = _trouble_with(partial(self._progress_file.update, change))
        self.reload()
        return trouble


def _missed_again(skill: Skill) -> Skill:
    """The skill with one more miss."""
    return skill._replace(missed=skill.missed + 1)


def _trouble_with(use_file: Callable[[], object]) -> str:
    """Read or write a file, and return what went wrong, if anything."""
    try:
        use_file()
    except StorageError as error:
        return str(error)
    return ""
