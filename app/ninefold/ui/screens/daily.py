"""Daily Puzzle: a day's five puzzles, the streak, and a calendar to choose another day from."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ninefold.core.phrases import counted
from ninefold.logic.levels import Level
from ninefold.play.days import DayChoice
from ninefold.play.dealing import daily_game
from ninefold.player.trends import streak_of
from ninefold.storage.progress import progress_store
from ninefold.storage.results import Done, Results
from ninefold.storage.store import StorageError
from ninefold.ui import keys
from ninefold.ui.drawing.palette import Ink
from ninefold.ui.keys import bind
from ninefold.ui.messages import Play
from ninefold.ui.screens.menu import MenuScreen
from ninefold.ui.screens.page import Page
from ninefold.ui.widgets.calendar import SIGNS, MonthView
from ninefold.ui.widgets.menu import Item

ROOMY_WIDTH, ROOMY_HEIGHT = 76, 22  # that a window needs, for the large calendar

_MONTH_HELP = "previous, next month"  # for [ and ]
_DONE_WORDS = {Done.ON_THE_DAY: "done", Done.LATE: "done later"}  # beside a level


class DailyScreen(MenuScreen):
    """The list is of the chosen day's levels. It opens on today's."""

    BINDINGS = [  # besides those of the list
        # With priority, or the list would take these two for scrolling sideways.
        replace(
            bind("left", "left", "turn_day(-1)", label="Day", help="previous, next day"),
            key_display="←→",
            priority=True,
        ),
        replace(bind("right", "right", "turn_day(1)", help="previous, next day"), priority=True),
        replace(
            bind(
                "earlier_month",
                "left_square_bracket",
                "turn_month(-1)",
                label="Month",
                help=_MONTH_HELP,
            ),
            key_display="[ ]",
        ),
        bind("later_month", "right_square_bracket", "turn_month(1)", help=_MONTH_HELP),
        bind("today", "t", label="Today", help="back to today"),
        keys.HELP,
        keys.BACK,
    ]
    ABOUT = (  # for help
        "Each day has five puzzles, the same for everyone. A win at any level, on the day itself, "
        "keeps your streak going. Past days can be played too."
    )

    def __init__(self) -> None:
        """Read what is done. If that fails, say so; the puzzles can be played all the same."""
        super().__init__("Daily Puzzle")
        self._choice = DayChoice(date.today())  # the controller
        self._levels = dict.fromkeys(Level, Results())  # what is stored
        self._day_name = Static(classes="day")  # above the list
        self._streak = Static(classes="streak")  # under it
        self._month = MonthView()  # the calendar
        try:
            self._levels.update(progress_store().load().levels)
        except StorageError as error:
            self.notice = str(error)
            self._streak.display = False  # it is not known

    @property
    def _roomy(self) -> bool:
        """Whether the window has room for the large calendar."""
        return self.app.size.width >= ROOMY_WIDTH and self.app.size.height >= ROOMY_HEIGHT

    def compose(self) -> ComposeResult:
        """The day on the left, and the calendar on the right."""
        day = Vertical(self._day_name, self.menu, self._streak)
        yield Vertical(self.heading, Horizontal(day, self._month), self.blurb, classes="column")
        yield from Page.compose(self)

    def keys_for_help(self) -> Sequence[BindingType]:
        """The screen's own keys."""
        return self.BINDINGS

    def items(self) -> list[Item]:
        """The five levels, and which of them are done."""
        legend = "● done on the day   ○ done later"
        if self._roomy:
            legend += "   · open\nUnder each day is a sign for each level, from Easy to Master."
        items = []
        for level, results in self._levels.items():
            done, detail = results.daily.get(self._choice.day), ""
            if done:
                detail = SIGNS[done][0] + (f" {_DONE_WORDS[done]}" if self._roomy else "")
            items.append(Item(level.title, partial(self._play, level), detail, legend))
        return items

    def redraw(self) -> None:
        """Draw the day's name, the streak and the calendar."""
        super().redraw()
        palette, day, roomy = self.app.palette, self._choice.day, self._roomy
        self.set_class(roomy, "-roomy")
        name = "Today" if self._choice.on_today else f"{day:%A}" if roomy else f"{day:%a}"
        name += f", {day.day} {day:%B}" if roomy else f", {day.day} {day:%b}"
        self._day_name.update(palette.text(name, bold=True))
        self._streak.update(self._streak_text())
        dailies = [results.daily for results in self._levels.values()]
        self._month.show(palette, dailies, day, self._choice.today, roomy)

    def _streak_text(self) -> Content:
        """The streak, and with room, what it asks of the player."""
        text, streak = self.app.palette.text, streak_of(self._levels.values(), self._choice.today)
        ink = Ink.GOOD if streak.current else Ink.TEXT
        lines = [text("Streak: ") + text(counted(streak.current, "day"), ink, bold=True)]
        if streak.longest:
            lines.append(text(f"Best: {counted(streak.longest, 'day')}", Ink.MUTED))
        if not self._choice.on_today:
            advice = "You can play a past day, but not for the streak."
        elif streak.has_today:
            advice = "Today counts. There are five more tomorrow."
        else:
            advice = (
                f"Win at any level today to {'keep it going' if streak.current else 'start one'}."
            )
        if self._roomy:
            lines += [Content(), text(advice, Ink.MUTED)]
        return Content("\n").join(lines)

    def on_mount(self) -> None:
        """Watch for midnight."""
        self.set_interval(1, self._follow_date)

    def on_resize(self) -> None:
        """The list's words depend on the room."""
        self.refill(self.menu.highlighted or 0)

    def _follow_date(self) -> None:
        """Catch up with the date, if it has changed."""
        if date.today() != self._choice.today:
            self._choice.follow(date.today())
            self._show_day()

    def _show_day(self) -> None:
        """Show the day that has just been chosen."""
        self.refill(self.menu.highlighted or 0)
        self.refresh_bindings()

    def _play(self, level: Level) -> None:
        """Start the chosen day's game."""
        self.post_message(Play(daily_game(level, self._choice.day)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only another day has a way back to today."""
        return action != "today" or not self._choice.on_today

    def action_choose_day(self, ordinal: int) -> None:
        """Choose a day, by its number in `date.toordinal`."""
        self._choice.choose(date.fromordinal(ordinal))
        self._show_day()

    def action_today(self) -> None:
        """Choose today."""
        self._choice.choose(self._choice.today)
        self._show_day()

    def action_turn_day(self, by: int) -> None:
        """Choose the next day or the previous one."""
        self._choice.turn_day(by)
        self._show_day()

    def action_turn_month(self, by: int) -> None:
        """Go to the next month or the previous one."""
        self._choice.turn_month(by)
        self._show_day()
