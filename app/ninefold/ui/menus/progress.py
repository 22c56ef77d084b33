"""Progress: the best times, the games by level, and the techniques, on a page each."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from textwrap import wrap

from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size

from ninefold.core.phrases import counted
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.play.clock import clock_face
from ninefold.player.mastery import standing
from ninefold.player.trends import STRETCH, change_of_pace, pace_of
from ninefold.storage.progress import Skill
from ninefold.storage.results import Results, Summary
from ninefold.storage.times import KEPT, Standing
from ninefold.ui.column import POINTER, Column, Reader
from ninefold.ui.drawing.palette import Ink, Palette, text_style
from ninefold.ui.drawing.plots import AXIS_WIDTH, bar_chart, most_bars, sparkline
from ninefold.ui.keys import bind
from ninefold.ui.page import Page
from ninefold.ui.widgets.buttons import ButtonText, packed, running

PAGES = BEST_TIMES, LEVELS, TECHNIQUES = ("Best times", "Levels", "Techniques")  # their tabs
LARGEST_PAGE = Size(74, 27)  # as the stylesheet has it
BESIDE_PAGE = 4  # columns: the frame, and padding or a scrollbar
AROUND_PAGE = 5  # lines: the heading, the tabs, the frame and the key bar

# The arrows have priority, or a page that scrolls would take them.
_TURN = replace(
    bind("right", "right", "turn_page(1)", label="Page"), key_display="←→", priority=True
)
_LEVEL = replace(  # the key bar has it on the page of the levels alone
    bind("down", "down", "turn_level(1)", label="Level", show=False),
    key_display="↑↓",
    priority=True,
)
_BACK = bind("close", "escape,q,enter", "app.pop_screen", label="Back")  # to the main menu
WIDE = 74  # columns that a page needs, for its full form
TALL = 16  # lines likewise
SPARK = 20  # wins in the small chart beside a level

_RECORD_RULE = "Only a New Game won with no hint, solver, check or Finish sets a record."  # a note
_STAGES = {  # how a technique can stand: its sign, and its ink
    "mastered": ("●", Ink.GOOD),
    "learning": ("◐", Ink.ACCENT),
    "new": ("○", Ink.MUTED),
}
_COLUMNS = (  # of the techniques, in a wide window: the levels in each, and its width
    ((Level.EASY, Level.MEDIUM, Level.DIFFICULT), 27),
    ((Level.EXPERT,), 22),
    ((Level.MASTER,), 23),
)


class ProgressScreen(Page):
    """Tabs over a page."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # besides those that scroll
        _TURN,
        replace(bind("left", "left", "turn_page(-1)"), priority=True),
        bind("next_page", "tab", "turn_page(1)"),
        bind("previous_page", "shift+tab", "turn_page(-1)"),
        _LEVEL,
        replace(bind("up", "up", "turn_level(-1)"), priority=True),
        _BACK,
    ]

    def __init__(self) -> None:
        """Read both files. Trouble with one leaves the other's pages to be seen."""
        super().__init__()
        player = self.app.player
        player.reload()
        self._tabs, self._body = ButtonText(), ButtonText()  # the names of the pages; one page
        self._reader = Reader(self._body)  # scrolls the page
        self._page = BEST_TIMES  # the one on show
        self.column = Column(self, "Progress", self._tabs.add_class("tabs"), self._reader)
        self._levels = {level: player.results(level) for level in Level}  # for the second page
        # The level that is charted: at first, the one that the player has played most of late.
        self._level = max(Level, key=lambda level: len(self._levels[level].recent))

    @property
    def _trouble(self) -> str:
        """Why the open page cannot be shown, if it cannot."""
        player = self.app.player
        return player.times_trouble if self._page == BEST_TIMES else player.progress_trouble

    def redraw(self) -> None:
        """Draw the tabs and the page."""
        super().redraw()
        self._tabs.update(Content(" ").join(map(self._tab, PAGES)))
        if not self.app.too_small:
            self._body.update(Content("\n").join(self._lines()))

    def bar_keys(self) -> list[Binding]:
        """The page of the levels has one more key."""
        return [_LEVEL, _TURN, _BACK] if self._page == LEVELS and not self._trouble else []

    def _tab(self, page: str) -> Content:
        """A page's name, as a button. That of the open page is reversed, which needs no colour."""
        is_open = page == self._page
        ink = self.app.palette.inks[Ink.ACCENT if is_open else Ink.TEXT]
        name = Content.styled(f" {page} ", text_style(ink, bold=is_open, reverse=is_open))
        return running(name, f"screen.show_page({page!r})")

    def _lines(self) -> list[Content]:
        """The open page."""
        palette, window = self.app.palette, self.app.size
        size = Size(
            min(LARGEST_PAGE.width, window.width - BESIDE_PAGE),
            min(LARGEST_PAGE.height, window.height - AROUND_PAGE),
        )
        if self._trouble:
            return [palette.text(self._trouble, Ink.BAD)]
        if self._page == BEST_TIMES:
            return best_times_page(palette, self.app.player.times, size)
        if self._page == LEVELS:
            return levels_page(palette, self._levels, self._level, size)
        return techniques_page(palette, self.app.player.progress.skills, size)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only the page of the levels has a level to choose."""
        return action != "turn_level" or self._page == LEVELS

    def action_show_page(self, page: str) -> None:
        """Open a page, at its top."""
        self._page = page
        self._reader.scroll_home(immediate=True)
        self.redraw()
        self.refresh_bindings()

    def action_turn_page(self, by: int) -> None:
        """Open the next page or the previous one, round and round."""
        self.action_show_page(PAGES[(PAGES.index(self._page) + by) % len(PAGES)])

    def action_show_level(self, level: int) -> None:
        """Chart a level."""
        self._level = Level(level)
        self.redraw()

    def action_turn_level(self, by: int) -> None:
        """Chart the next level or the previous one, round and round."""
        self.action_show_level((self._level - 1 + by) % len(Level) + 1)


def best_times_page(
    palette: Palette, standings: Mapping[Level, Standing], size: Size
) -> list[Content]:
    """Each level's wins and records."""
    text, wide = palette.text, size.width >= WIDE
    lines = []
    if wide:
        places = "".join(f"{place:>12}" for place in ("Best", "2nd", "3rd", "4th", "5th")[:KEPT])
        lines += [text(f"{'':12}{places}", Ink.MUTED), Content()]
    for level, (won, best) in standings.items():
        name = text(f"{level.title:12}", bold=True)
        wins = text(f"{counted(won, 'win') if won else 'no wins yet':12}", Ink.MUTED)
        first, *others = [clock_face(record.seconds) for record in best[:KEPT]] or ["–"]
        days = [record.day.isoformat() for record in best[:KEPT]]
        ink = Ink.ACCENT if best else Ink.MUTED
        if wide:
            name += text(f"{first:>12}", ink, bold=True) + "".join(f"{t:>12}" for t in others)
            wins += text("".join(f"{day:>12}" for day in days), Ink.MUTED)
        else:
            name += text(first, ink, bold=True) + text(f"  {''.join(days[:1])}", Ink.MUTED)
            wins += " ".join(others)
        lines += [name, wins, Content()] if size.height >= TALL else [name, wins]
    if not any(standing.best for standing in standings.values()):
        lines.append(text("Every record is there for the taking."))
    return [*lines, text(_RECORD_RULE, Ink.MUTED)]


def levels_page(
    palette: Palette, levels: Mapping[Level, Results], chosen: Level, size: Size
) -> list[Content]:
    """A table of the levels, and charts of the chosen one. It fits the size, and never scrolls."""
    wide = size.width >= WIDE
    titles = f"{'':11}{'Games':>7}{'Wins':>7}{'Lately':>9}"
    lines = [palette.text(titles + (f"{'Hints':>8}    Trend of times" if wide else ""), Ink.MUTED)]
    if size.height >= TALL:
        for level, results in levels.items():
            row = _level_row(palette, level, results, level is chosen, wide)
            lines.append(running(row, f"screen.show_level({level.value})"))
        lines.append(Content())
    else:
        row = _level_row(palette, chosen, levels[chosen], True, wide)
        lines.append(running(row, "screen.turn_level(1)"))
    if wins := levels[chosen].recent_wins:
        return lines + _charts(palette, chosen, wins, Size(size.width, size.height - len(lines)))
    invitation = (
        f"Your next {chosen.title} win starts a chart of your times here, and one of your hints. "
        "Games with help count too."
    )
    return [
        *lines,
        Content(),
        *(Content(line.center(size.width)) for line in wrap(invitation, min(56, size.width))),
    ]


def _level_row(
    palette: Palette, level: Level, results: Results, chosen: bool, wide: bool
) -> Content:
    """One line of the table. The time and the hints are those of the latest wins."""
    wins = results.recent_wins
    pace = pace_of(wins[-STRETCH:]) if wins else None
    time, hints = (clock_face(pace.seconds), f"{pace.hints:.1f}") if pace else ("–", "–")
    ink = Ink.ACCENT if chosen else Ink.TEXT
    row = palette.text(f"{POINTER if chosen else ' '} {level.title:9}", ink, bold=True)
    row += palette.text(f"{results.won + results.given_up:7}{results.won:7}{time:>9}", ink)
    if wide:
        spark = sparkline([win.seconds for win in wins[-SPARK:]])
        row += palette.text(f"{hints:>8}    ", ink)
        row += palette.text(f"{spark:{SPARK}}", Ink.ACCENT if chosen else Ink.MUTED)
    return row


def _charts(palette: Palette, level: Level, wins: Sequence[Summary], size: Size) -> list[Content]:
    """The times of the latest wins over their hints, so that each game is one column of both."""
    text, width = palette.text, size.width
    shown = wins[-most_bars(width) :]
    hints_height = max(1, (size.height - 3) // 3)
    times_height = max(2, size.height - 3 - hints_height)
    times = [(win.seconds, Ink.ENTRY if win.hints else Ink.GOOD) for win in shown]
    hints = [(win.hints, Ink.ENTRY) for win in shown]
    time_title, hints_title = text("Time   ", bold=True), text("Hints  ", bold=True)
    if change := change_of_pace(wins):
        before, now = change
        over = text(f"  over your last {2 * now.wins} wins" if width >= WIDE else "", Ink.MUTED)
        faster, fewer = change.is_faster, change.needs_fewer_hints
        time_change = f"  {clock_face(before.seconds)} → {clock_face(now.seconds)}"
        time_title += text(time_change, Ink.GOOD if faster else Ink.TEXT) + over
        hints_change = f"  {before.hints:.1f} → {now.hints:.1f} a game"
        hints_title += text(hints_change, Ink.GOOD if fewer else Ink.TEXT)
    caption = text(f"{counted(len(shown), f'{level.title} win')} since {shown[0].day}", Ink.MUTED)
    if width >= WIDE and not palette.colourless:
        caption += text("    ■ no hints", Ink.GOOD) + text("  ■ with hints", Ink.ENTRY)
    return [
        time_title,
        *bar_chart(palette, times, (width, times_height), clock_face),
        hints_title,
        *bar_chart(palette, hints, (width, hints_height), str),
        caption.pad_left(AXIS_WIDTH if width >= WIDE else 0),
    ]


def techniques_page(palette: Palette, skills: Mapping[str, Skill], size: Size) -> list[Content]:
    """Every technique that can be learnt, by level, with a sign for how it stands."""
    stages = {id: standing(skills.get(id, Skill())) for id in LADDER if id != REVEAL}
    counts = Counter(stages.values())
    legend = [
        palette.text(f"{sign} {counts[stage]} {stage}", ink, bold=True)
        for stage, (sign, ink) in _STAGES.items()
    ]
    if counts["new"] == len(stages):
        legend.append(palette.text("Any drill in Learn is a start."))
    lines = [*packed(legend, size.width - 1), Content()]
    if size.width < WIDE:
        return lines + _technique_column(palette, stages, list(Level), size.width - 1)
    columns = [_technique_column(palette, stages, *column) for column in _COLUMNS]
    for row in zip_longest(*columns, fillvalue=Content()):
        cells = zip(row, _COLUMNS, strict=True)
        lines.append(
            Content("").join(c.pad_right(width - c.cell_length) for c, (_, width) in cells)
        )
    return lines


def _technique_column(
    palette: Palette, stages: Mapping[str, str], levels: Sequence[Level], width: int
) -> list[Content]:
    """The techniques of some levels, each level under its name."""
    lines = []
    for level in levels:
        own = {id: stage for id, stage in stages.items() if LADDER[id].level is level}
        score = f"  {list(own.values()).count('mastered')} of {len(own)}"
        lines.append(palette.text(level.title, bold=True) + palette.text(score, Ink.MUTED))
        for id, stage in own.items():
            sign, ink = _STAGES[stage]
            entry = wrap(f"{sign} {LADDER[id].name}", width, subsequent_indent="  ")
            lines += [palette.text(line, ink) for line in entry]
        lines.append(Content())
    return lines[:-1]
