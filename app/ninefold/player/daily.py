"""The Daily Puzzle: choosing a day, what is done on it, and the streak."""

from calendar import monthrange
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from ninefold.logic.levels import Level
from ninefold.play.dealing import daily_game
from ninefold.play.game import Game
from ninefold.storage.results import Done, Results

FIRST_DAY = date(2000, 1, 1)  # where the calendar stops
DONE_WORDS = {Done.ON_THE_DAY: "done", Done.LATE: "done later"}  # beside a level


class Streak(NamedTuple):
    """Days in a row, on each of which a daily puzzle of that day was won, at any level."""

    current: int  # up to today; or while today's is still open, up to yesterday
    longest: int  # ever
    has_today: bool  # whether today counts already


def streak_of(levels: Iterable[Results], today: date) -> Streak:
    """The player's streak."""
    days = {
        day.toordinal()
        for results in levels
        for day, done in results.daily.items()
        if done is Done.ON_THE_DAY
    }
    run_up_to: dict[int, int] = {}  # by day: the length of the run that ends on it
    for day in sorted(days):
        run_up_to[day] = run_up_to.get(day - 1, 0) + 1
    now = today.toordinal()
    current = run_up_to.get(now) or run_up_to.get(now - 1, 0)
    return Streak(current, max(run_up_to.values(), default=0), now in days)


class DayChoice:
    """A day from the first up to today. The days to come are kept secret."""

    def __init__(self, today: date) -> None:
        """Start on today."""
        self.today = today  # the last day that can be chosen
        self.day = today  # the chosen one

    @property
    def on_today(self) -> bool:
        """Whether today is chosen."""
        return self.day == self.today

    def choose(self, day: date) -> None:
        """Choose a day, or the nearest that can be played."""
        self.day = min(max(day, FIRST_DAY), self.today)

    def turn_day(self, by: int) -> None:
        """Choose the next day (1) or the previous one (-1)."""
        self.choose(self.day + timedelta(by))

    def turn_month(self, by: int) -> None:
        """Choose the same day of the next month or the previous one, or else its last day."""
        year, month_from_0 = divmod(12 * self.day.year + self.day.month - 1 + by, 12)
        _, length = monthrange(year, month_from_0 + 1)
        self.choose(date(year, month_from_0 + 1, min(self.day.day, length)))

    def follow(self, today: date) -> None:
        """Take a new date, as at midnight. Whoever was on today is still on today."""
        was_on_today = self.on_today
        self.today = today
        self.choose(today if was_on_today else self.day)

    def deal(self, level: Level, today: date) -> Game:
        """The chosen day's game. Midnight may have passed since the choice was shown."""
        self.follow(today)
        game = daily_game(level, self.day)
        game.began = today
        return game

    def advice(self, streak: Streak) -> str:
        """What the chosen day can do for the streak."""
        if not self.on_today:
            return "You can play a past day, but not for the streak."
        if streak.has_today:
            return "Today counts. There are five more tomorrow."
        return f"Win at any level today to {'keep it going' if streak.current else 'start one'}."
