"""The player: the one reader and writer of their progress, best times and past games."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from ninefold.core.grid import Grid
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin, Phase
from ninefold.play.game import Game
from ninefold.play.moves import Place
from ninefold.player import model
from ninefold.player.model import Observation, Played
from ninefold.storage import progress
from ninefold.storage.finished_games import FinishedGame, games_store, put_game
from ninefold.storage.past_games import CruxTime, put_crux, remove_game
from ninefold.storage.progress import Progress, Skill
from ninefold.storage.results import Summary, add_game
from ninefold.storage.store import Document, MemoryStore, StorageError, Store
from ninefold.storage.times import add_time, times_store

UNSTORED_PROGRESS = "this game, and what it did for your strength, skills and streak"  # one file
FEWEST_MOVES = 5  # digits entered, below which a game that is given up was only looked at


def is_hardly_begun(game: Game) -> bool:
    """Whether a game was left with hardly a move made. However long that took, it shows nothing."""
    digits = sum(isinstance(event.action, Place) for event in game.log)
    return game.phase is not Phase.WON and digits < FEWEST_MOVES


class SlowCrux(NamedTuple):
    """A crux of the player's own that comes back in workouts."""

    givens: Grid  # of its puzzle
    played: date  # the day of its game
    number: int  # its place among that game's cruxes, from 0
    time: CruxTime  # how it went, and when it is due

    @property
    def has_come_back(self) -> bool:
        """Whether a workout has had it already. Until then, it is due on the day of its game."""
        return self.time.due != self.played


class Player:
    """Each method that records something returns why it could not be stored, if it could not.

    It is then kept until the exit, so trouble with a file never stops play.
    """

    def __init__(
        self, stores: bool = True, today: Callable[[], date] = date.today, is_guest: bool = False
    ) -> None:
        """Read the files. With `stores` false, they are never written. A guest has none."""
        self.today = today  # asked each time, since the program may run past midnight
        self.stores = stores  # whether what is recorded is kept
        self._progress_file, self._times_file = progress.progress_store(), times_store()
        self._games_file = games_store()  # it can be large, so it is read only when it is wanted
        self._progress_file.writes = self._times_file.writes = self._games_file.writes = stores
        if is_guest:
            self._progress_file = MemoryStore(self._progress_file)
            self._times_file = MemoryStore(self._times_file)
            self._games_file = MemoryStore(self._games_file)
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
        return model.strength_of(self.progress)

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

    def finished_games(self) -> tuple[list[FinishedGame], str]:
        """Their past games, the latest first; and why the file cannot be read, if so."""
        games, trouble = self._games_file.view()
        return games[::-1], trouble

    @property
    def slow_cruxes(self) -> list[SlowCrux]:
        """Those of their cruxes that have yet to be found in good time, the latest game's first."""
        return [
            SlowCrux(game.givens, game.day, number, crux)
            for game in reversed(self.progress.games)
            for number, crux in enumerate(game.cruxes)
            if game.givens and crux.due
        ]

    def has_seen(self, game: Game) -> bool:
        """Whether they have seen a game's solution, at the end of an earlier game."""
        self.reload()
        is_done = game.level is not None and game.daily in self.progress.levels[game.level].daily
        return is_done or progress.fingerprint(game.givens) in self.progress.seen

    def record_result(self, game: Game) -> tuple[int | None, str]:
        """Record how a game ended. First returns its place among the best times, if it has one.

        The player's own puzzle counts for no level, and nor does a game that began part of the way
        through one.
        """
        was_seen, won = self.has_seen(game), game.phase is Phase.WON
        is_void = game.was_copied or is_hardly_begun(game)
        is_whole = game.origin is not Origin.REVIEW and game.start.grid == game.givens
        level = (
            game.level if is_whole and not is_void and game.origin is not Origin.CUSTOM else None
        )
        summary = Summary(game.began, won, int(game.clock.seconds), game.hints_used)

        def add(document: Document) -> None:
            """Note that the solution has been shown, and add the game to its level."""
            progress.put_seen(document, game.givens)
            if level:
                entry = document.setdefault("levels", {}).setdefault(level.word, {})
                add_game(entry, summary, game.daily, was_seen)

        trouble = self._update(self._progress_file, add)
        if level is None:
            return None, ""
        lost, rank = [UNSTORED_PROGRESS] if trouble else [], None
        if won and game.can_set_record and not was_seen:
            rank = self.times[level].place_of(summary.seconds)
        if rank:
            record = partial(add_time, level=level, seconds=summary.seconds, day=self.today())
            if why := self._update(self._times_file, record):
                rank, trouble, lost = None, why, ["your best time", *lost]
        return rank, trouble and f"Not stored: {', '.join(lost)}. {trouble}"

    def record_play(self, played: Played, earlier: Progress | None = None) -> str:
        """Record what a review found. To correct the last such record, give the progress before."""
        today = self.today()

        def add(document: Document) -> None:
            """Move the strength and the skills, in one write."""
            after = model.after_play(earlier or progress.read_progress(document), played, today)
            progress.put_after_game(document, after, replaces_last=earlier is not None)

        return self._update(self._progress_file, add)

    def record_game(self, game: FinishedGame) -> str:
        """Add a game to the past games, in place of any earlier entry for it."""
        return self._update(self._games_file, partial(put_game, game=game))

    def remove_game(self, givens: Grid) -> str:
        """Forget the game on a puzzle, with its cruxes. What it did for their figures stays."""
        remove = partial(remove_game, givens=givens)
        from_list = self._update(self._games_file, remove)
        return self._update(self._progress_file, remove) or from_list

    def record_crux(self, crux: SlowCrux, is_in_good_time: bool) -> str:
        """Record how a slow crux went when it came back."""
        after = model.after_retrying(crux.time, is_in_good_time, self.today())
        change = partial(put_crux, givens=crux.givens, index=crux.number, crux=after)
        return self._update(self._progress_file, change)

    def record_usual_level(self, level: Level) -> str:
        """Record what they say that they usually play."""
        return self._update(self._progress_file, lambda d: d.update(usual_level=level.word))

    def record_sprint(self, kind: str, score: int) -> str:
        """Record the score of a sprint."""
        return self._update(
            self._progress_file, partial(progress.put_score, kind=kind, score=score)
        )

    def record_tries(self, tries: Sequence[Observation]) -> str:
        """Record some first tries, from a drill or a sprint."""
        today, pace = self.today(), model.drill_pace(self.pace)

        def add(document: Document) -> None:
            """Move each skill. The first try of a day is also a point in its history."""
            for seen in tries:
                before = progress.skill_in(document, seen.technique)
                skill = model.after_observing(before, seen, pace, today)
                if seen.named:
                    skill = model.with_grade(skill, seen.found)._replace(drilled=today)
                if seen.named and seen.found:
                    skill = model.with_drill_time(skill, seen)
                if skill.drilled != before.drilled:
                    skill = model.with_reading(skill)
                progress.put_skill(document, seen.technique, skill)

        return self._update(self._progress_file, add)

    def record_lesson(self, topic: str) -> str:
        """Record that the player has had the tutorial, or a lesson on pencil marks."""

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
