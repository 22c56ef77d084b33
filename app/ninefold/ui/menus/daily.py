"""Daily Puzzle: a day's five puzzles, the streak, and a calendar to choose another day from."""

from calendar import Calendar
from collections.abc import Mapping, Sequence
from datetime import date

from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from ninefold import about
from ninefold.core.phrases import counted
from ninefold.logic.levels import Level
from ninefold.player.daily import DONE_WORDS, DayChoice, streak_of
from ninefold.storage.results import Done
from ninefold.ui import keys
from ninefold.ui.column import ListScreen
from ninefold.ui.drawing.palette import Palette, text_style
from ninefold.ui.keys import bind
from ninefold.ui.messages import Play
from ninefold.ui.widgets.buttons import ButtonText, running
from ninefold.views.scene import Ink
from ninefold.words import Item

SIGNS = {  # for a puzzle, by when it was won
    Done.ON_THE_DAY: ("•", Ink.GOOD),  # small, so that five in a row do not merge
    Done.LATE: ("◦", Ink.ENTRY),
    None: ("·", Ink.MUTED),
}
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")  # the heads of the columns
MOST_WEEKS = 6  # that a month touches; all get room, so that nothing moves between months
ROOMY_WIDTH, ROOMY_HEIGHT = 76, 22  # that a window needs, for the large calendar

_MONTH_HELP = "previous, next month"  # for [ and ]


class MonthView(ButtonText):
    """The days of a month. Those up to today are buttons, and show which puzzles are done."""

    def show(
        self,
        palette: Palette,
        levels: Sequence[Mapping[date, Done]],
        chosen: date,
        today: date,
        roomy: bool,
    ) -> None:
        """Draw the chosen day's month. With room, a day has a sign for each level, and else one."""
        width = len(levels) + 1 if roomy else 3  # of a day
        heads = "".join(f"{name:^{width}}" for name in WEEKDAYS)
        lines = [_title(palette, chosen, today, len(heads)), palette.text(heads, Ink.MUTED)]
        for week in Calendar().monthdatescalendar(chosen.year, chosen.month):
            upper, lower = Content(), Content()
            for day in week:
                number, signs = Content(), Content()
                if day.month == chosen.month:
                    number = _number(palette, day, chosen, today, roomy)
                if day.month == chosen.month and day <= today:
                    done = [level.get(day) for level in levels]
                    if roomy and any(done):
                        signs = Content("").join(palette.text(*SIGNS[when]) for when in done)
                    elif any(done):
                        best = Done.ON_THE_DAY if Done.ON_THE_DAY in done else Done.LATE
                        number += palette.text(*SIGNS[best])
                    action = f"screen.choose_day({day.toordinal()})"
                    number, signs = running(number, action), running(signs, action)
                upper += number.pad_right(width - number.cell_length)
                lower += signs.pad_right(width - signs.cell_length)
            lines += [upper, lower] if roomy else [upper]
        height = 2 + MOST_WEEKS * (2 if roomy else 1)
        self.update(Content("\n").join(lines + [Content(" ")] * (height - len(lines))))


def _title(palette: Palette, chosen: date, today: date, width: int) -> Content:
    """The month's name, between buttons for the month before and, if it has begun, the next."""
    has_next = (chosen.year, chosen.month) < (today.year, today.month)
    earlier = running(palette.text(" ◂ ", Ink.ACCENT), "screen.turn_month(-1)")
    later = running(palette.text(" ▸ " if has_next else "   ", Ink.ACCENT), "screen.turn_month(1)")
    return earlier + palette.text(f"{chosen:%B %Y}".center(width - 6), bold=True) + later


def _number(palette: Palette, day: date, chosen: date, today: date, roomy: bool) -> Content:
    """A day's number. That of the chosen day is reversed, which needs no colour."""
    ink = Ink.MUTED if day > today else Ink.ACCENT if day in (chosen, today) else Ink.TEXT
    style = text_style(palette.inks[ink], bold=day <= today, reverse=day == chosen)
    return Content.styled(f"  {day.day:<3}" if roomy else f"{day.day:2}", style)


class DailyScreen(ListScreen):
    """The list is of the chosen day's levels. It opens on today's."""

    BINDINGS = [  # besides those of the list
        # With priority, or the list would take these two for scrolling sideways.
        bind(
            "left",
            "left",
            "turn_day(-1)",
            label="Day",
            help="previous, next day",
            key_display="←→",
            priority=True,
        ),
        bind("right", "right", "turn_day(1)", help="previous, next day", priority=True),
        bind(
            "earlier_month",
            "left_square_bracket",
            "turn_month(-1)",
            label="Month",
            help=_MONTH_HELP,
            key_display="[ ]",
        ),
        bind("later_month", "right_square_bracket", "turn_month(1)", help=_MONTH_HELP),
        bind("today", "t", label="Today", help="back to today"),
        keys.HELP,
        keys.BACK,
    ]
    ABOUT = about.DAILY  # for help
    IS_WORDY = False  # a detail is a sign

    def __init__(self) -> None:
        """Read what is done. If that fails, say so; the puzzles can be played all the same."""
        super().__init__("Daily Puzzle")
        self.app.player.reload()
        self._choice = DayChoice(date.today())  # the controller
        self._levels = self.app.player.progress.levels  # what is done
        self._day_name = Static(classes="day")  # above the list
        self._streak = Static(classes="streak")  # under it
        self._month = MonthView()  # the calendar
        day = Vertical(self._day_name, self.menu, self._streak)
        self.body = [Horizontal(day, self._month), self.blurb]
        self.message = self.app.player.progress_trouble
        self._streak.display = not self.message  # or else it is not known

    @property
    def _roomy(self) -> bool:
        """Whether the window has room for the large calendar."""
        return self.app.size.width >= ROOMY_WIDTH and self.app.size.height >= ROOMY_HEIGHT

    def items(self) -> list[Item]:
        """The five levels, and which of them are done."""
        legend = about.DAILY_SIGNS + (about.DAILY_CALENDAR if self._roomy else "")
        items = []
        for level, results in self._levels.items():
            done, detail = results.daily.get(self._choice.day), ""
            if done:
                detail = SIGNS[done][0] + (f" {DONE_WORDS[done]}" if self._roomy else "")
            items.append(Item(level.title, level, detail, legend))
        return items

    def draw(self) -> None:
        """Draw the day's name, the streak and the calendar."""
        super().draw()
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
        if self._roomy:
            lines += [Content(), text(self._choice.advice(streak), Ink.MUTED)]
        return Content("\n").join(lines)

    def on_mount(self) -> None:
        """Watch for midnight."""
        self.set_interval(1, self._follow_date)

    def _follow_date(self) -> None:
        """Catch up with the date, if it has changed."""
        if date.today() != self._choice.today:
            self._choice.follow(date.today())
            self._show_day()

    def _show_day(self) -> None:
        """Show the day that has just been chosen."""
        self.catch_up()
        self.refresh_bindings()

    def choose(self, value: Level) -> None:
        """Start the chosen day's game."""
        self.post_message(Play(self._choice.deal(value, date.today())))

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
