"""The player: the one reader and writer of their progress and their best times."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any

from ninefold.core.grid import Grid
from ninefold.play.commands import Origin, Phase
from ninefold.play.game import Game
from ninefold.player import model
from ninefold.player.model import Observation, Played
from ninefold.storage import progress
from ninefold.storage.progress import Skill
from ninefold.storage.results import Summary, add_game
from ninefold.storage.store import Document, StorageError, Store
from ninefold.storage.times import add_time, times_store

UNSTORED_PROGRESS = "this game, and what it did for your strength, skills and streak"  # one file


class Player:
    """Each method that records something returns why it could not be stored, if it could not.

    It is then kept until the exit, so trouble with a file never stops play.
    """

    def __init__(self, stores: bool = True, today: Callable[[], date] = date.today) -> None:
        """Read the files. With `stores` false, they are never written."""
        self.today = today  # asked each time, since the program may run past midnight
        self.stores = stores  # whether what is recorded outlives the program
        self._progress_file, self._times_file = progress.progress_store(), times_store()
        self._progress_file.writes = self._times_file.writes = stores
        self._seen: set[Grid] = set()  # the givens of the games that have ended; never stored
        self.reload()

    def reload(self) -> None:
        """Catch up with the files, which another Ninefold may have written to."""
        # The progress and the best times; and for each, why its file cannot be read.
        self.progress, self.progress_trouble = self._progress_file.view()
        self.times, self.times_trouble = self._times_file.view()

    @property
    def is_known(self) -> bool:
        """Whether the progress is their real one, so that figures from it are true of them."""
        return self.stores and not self.progress_trouble

    @property
    def strength(self) -> int | None:
        """The strength in points. None before any game has moved it."""
        return model.points(self.progress.strength) if self.progress.strength.games else None

    @property
    def is_provisional(self) -> bool:
        """Whether the strength rests on only a few games."""
        return self.progress.strength.games < model.PROVISIONAL

    @property
    def pace(self) -> float:
        """The seconds that they usually need for each second of par."""
        return model.usual_pace(self.progress.strength)

    def skill(self, technique: str) -> Skill:
        """How the player stands with a technique, or with the rules."""
        return self.progress.skills.get(technique, Skill())

    def has_seen(self, game: Game) -> bool:
        """Whether they have seen a game's solution: since the start, or as a daily that is won."""
        is_done = game.level is not None and game.daily in self.progress.levels[game.level].daily
        return is_done or game.givens in self._seen

    def record_result(self, game: Game) -> tuple[int | None, str]:
        """Record how a game ended. First returns its place among the best times, if it has one.

        The player's own puzzle counts for no level, and nor does playing on from a review.
        """
        level, daily, won = game.level, game.daily, game.phase is Phase.WON
        self._seen.add(game.givens)
        if level is None or game.origin in (Origin.CUSTOM, Origin.REVIEW) or game.was_copied:
            return None, ""
        summary = Summary(game.began, won, int(game.clock.seconds), game.hints_used)

        def add(document: Document) -> None:
            """Add the game to its level."""
            add_game(document.setdefault("levels", {}).setdefault(level.word, {}), summary, daily)

        trouble = self._update(self._progress_file, add)
        lost = [UNSTORED_PROGRESS] if trouble else []
        rank = self.times[level].place_of(summary.seconds) if won and game.can_set_record else None
        if rank:
            record = partial(add_time, level=level, seconds=summary.seconds, day=self.today())
            if why := self._update(self._times_file, record):
                rank, trouble, lost = None, why, ["your best time", *lost]
        return rank, trouble and f"Not stored: {', '.join(lost)}. {trouble}"

    def record_play(self, played: Played) -> str:
        """Record what a review found."""
        today = self.today()

        def add(document: Document) -> None:
            """Move the strength and the skills, in one write."""
            if played.counted_pace is not None:
                new = model.after_game(
                    progress.strength_in(document), played.counted_pace, played.won
                )
                progress.put_strength(document, new)
                if new.games >= model.PROVISIONAL:  # a first guess would mislead in a chart
                    progress.put_points(document, today, model.points(new))
            if played.proves:
                progress.put_proven(document, played.proves)
            if played.seen:
                document["reviewed"] = document.get("reviewed", 0) + 1
                _observe_game(document, played.seen, played.own_pace, today)

        has_news = played.seen or played.counted_pace is not None
        return self._update(self._progress_file, add) if has_news else ""

    def record_tries(self, tries: Sequence[Observation], sprint_score: int = 0) -> str:
        """Record some first tries, from a drill or a sprint."""
        today, pace = self.today(), self.pace

        def add(document: Document) -> None:
            """Move each skill. The first try of a day is also a point in its history."""
            for seen in tries:
                before = progress.skill_in(document, seen.technique)
                skill = model.after_observing(before, seen, pace, today)
                if seen.named:
                    skill = model.with_grade(skill, seen.found)._replace(drilled=today)
                if skill.drilled != before.drilled:
                    skill = model.with_reading(skill)
                progress.put_skill(document, seen.technique, skill)
            if sprint_score > document.get("best_sprint", 0):
                document["best_sprint"] = sprint_score

        return self._update(self._progress_file, add)

    def record_lesson(self, topic: str) -> str:
        """Record that the player has had the tutorial, or the lesson on notes."""

        def add(document: Document) -> None:
            """Mark it as mastered."""
            progress.put_skill(document, topic, Skill(mastered=True))

        return self._update(self._progress_file, add)

    def _update(self, file: Store[Any], change: Callable[[Document], None]) -> str:
        """Change one of the files, and catch up with both."""
        try:
            file.update(change)
        except StorageError as error:
            return str(error)
        finally:
            self.reload()
        return ""


def _observe_game(document: Document, seen: Sequence[Observation], pace: float, day: date) -> None:
    """Tell every skill of a game: those that came up in it, and those that did not."""
    for technique in {*document.get("skills", {}), *(each.technique for each in seen)}:
        skill = progress.skill_in(document, technique)
        own = [each for each in seen if each.technique == technique]
        for each in own:
            skill = model.after_observing(skill, each, pace, day)
        skill = model.with_load(skill, pace * sum(each.par for each in own), document["reviewed"])
        progress.put_skill(document, technique, model.with_reading(skill) if own else skill)
