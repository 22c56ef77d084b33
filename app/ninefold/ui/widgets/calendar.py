"""A month of daily puzzles."""

from calendar import Calendar
from collections.abc import Mapping, Sequence
from datetime import date

from textual.content import Content

from ninefold.storage.results import Done
from ninefold.ui.drawing.palette import Ink, Palette, text_style
from ninefold.ui.widgets.buttons import ButtonText, running

SIGNS = {  # for a puzzle, by when it was won
    Done.ON_THE_DAY: ("●", Ink.GOOD),
    Done.LATE: ("○", Ink.ENTRY),
    None: ("·", Ink.MUTED),
}
WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")  # the heads of the columns
MOST_WEEKS = 6  # that a month touches; all get room, so that nothing moves between months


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
                    if roomy:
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
