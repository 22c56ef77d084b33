"""The side panel, and the status line that stands in for it in a small window."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from textual import getters
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ninefold.core.grid import BLANK, Cell, Digit, UnitKind, cell_name
from ninefold.core.phrases import in_r1c1
from ninefold.core.validation import Conflicts
from ninefold.play.position import COLOURS, Position
from ninefold.ui import keys
from ninefold.ui.drawing.cells import COLOUR_LETTERS, LOW_DIGITS
from ninefold.ui.drawing.palette import COLOUR_CHIPS, Ink, Palette, text_style
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import pressing, running

AIRY_HEIGHT = 9  # lines that the panel takes with room between its parts
SPACED_VERDICTS = 24  # columns that the verdicts need, to have a space before each sign

_HEADINGS: dict[UnitKind, str] = {"row": "Rows", "column": "Columns", "box": "Boxes"}  # by kind


class Facts(NamedTuple):
    """What the panel reports."""

    title: str  # the level, or what this screen is
    corner: str  # the clock, or a count
    position: Position  # for its conflicts and its notes
    cursor: Cell  # where the player is
    mode: str = ""  # what a digit key does
    counts: bool = True  # whether to say how many of each digit are still to place
    unusual: bool = False  # whether the mode is not the ordinary one, and should stand out
    list_notes: bool = False  # whether the cells are too small to show the cursor's notes
    brief: str = ""  # for the status line, in place of the title and the corner
    message: str = ""  # for the status line, in place of everything, until the next key
    chart: Sequence[Content] | None = None  # lines to show in place of the units and the cursor
    selected: int = 0  # how many cells are selected, if there is a selection
    highlight: Digit = BLANK  # the digit that the player holds
    colour: int = 0  # the colour that they hold, in the mode for colours
    verdicts: bool = False  # whether to say if the rows, the columns and the boxes are valid


class Panel(Widget):
    """The facts. One line of them changes with every key, so it too uses the Line API."""

    app = getters.app(ThemedApp)  # with its own type

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self.auto_links = False  # its buttons keep their own colours
        self._lines: list[Content] = []  # what is on show
        self._strips: dict[int, Strip] = {}  # the lines that are drawn, by their number

    def show(self, facts: Facts, width: int, airy: bool) -> int:
        """Show the side panel, and return its height."""
        palette = self.app.palette
        label = palette.text("" if facts.list_notes or facts.selected else "Cell ", Ink.MUTED)
        where = _spread(
            label + palette.text(self._named(_cursor(facts)), bold=True), self._mode(facts), width
        )
        verdicts = [self._verdicts(facts, width)] if facts.verdicts else []
        keypad = keypad_lines(
            facts.position, facts.counts, facts.highlight, facts.colour, width, palette
        )
        air = [Content()] if airy else []
        lines = [
            _heading(facts.title, facts.corner, width, palette),
            *verdicts,
            *air,
            where,
            *air,
            *keypad,
            *air,
        ]
        self._show_lines(lines)
        return len(lines)

    def show_heading(self, facts: Facts, width: int) -> int:
        """Show a few lines alone, to leave room for a card, and return that height."""
        palette = self.app.palette
        if facts.chart is not None:
            self._show_lines(
                [_heading(facts.title, facts.corner, width, palette), *facts.chart, Content()]
            )
            return len(self._lines)
        line = self._verdicts(facts, width) if facts.verdicts else Content()
        mode = _spread(Content(), self._mode(facts), width) if facts.unusual else Content()
        self._show_lines([_heading(facts.title, facts.corner, width, palette), line, mode])
        return len(self._lines)

    def show_status(self, facts: Facts, width: int) -> None:
        """Show one line: the cursor and its notes, the invalid units or a message, the clock."""
        palette, conflicts = self.app.palette, facts.position.conflicts
        if facts.message:
            self._show_lines([palette.text(f" {self._named(facts.message)}", Ink.ACCENT)])
            return
        if facts.chart is not None:
            self._show_lines([*facts.chart[:1]])
            return
        left = palette.text(f" {self._named(_cursor(facts))} ", bold=True)
        if facts.unusual:
            left += self._mode(facts) + " "
        if conflicts.valid or not facts.verdicts:
            tick = " ✓" if facts.verdicts else ""
            left += palette.text(facts.brief or facts.title + tick, Ink.MUTED)
        else:
            invalid = ((name, conflicts.labels(kind)) for kind, name in _HEADINGS.items())
            words = " ".join(f"{name[:3]} {','.join(labels)}" for name, labels in invalid if labels)
            left += palette.text(f"✗ {self._named(words)}", Ink.BAD, bold=True)
        right = palette.text("" if facts.brief else f" {facts.corner} ", Ink.MUTED)
        self._show_lines([_spread(left, right, width)])

    def _show_lines(self, lines: list[Content]) -> None:
        """Repaint the lines that have changed."""
        old, self._lines = self._lines, lines
        for y, (was, now) in enumerate(zip_longest(old, lines, fillvalue=Content())):
            if was is not now and not was.is_same(now):
                self._strips.pop(y, None)
                self.refresh(Region(0, y, self.size.width, 1))

    def notify_style_update(self) -> None:
        """Draw every line afresh in a new theme."""
        super().notify_style_update()
        self._strips.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Some of the lines. The panel has no border or padding, so Textual has nothing to add."""
        width = self.size.width
        for y in crop.line_range:
            if y not in self._strips or self._strips[y].cell_length != width:
                line = self._lines[y] if y < len(self._lines) else Content()
                segments = line.truncate(width, pad=True).render_segments(self.visual_style)
                self._strips[y] = Strip(segments, width)
        return self.app.filtered(
            [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]
        )

    def _named(self, text: str) -> str:
        """The text, with cells named as the player likes."""
        return in_r1c1(text) if self.app.settings.r1c1 else text

    def _verdicts(self, facts: Facts, width: int) -> Content:
        """The three verdicts. In simple glyphs a cross is an x, which may not touch a word."""
        is_cramped = width < SPACED_VERDICTS and self.app.arrangement.cell.low
        return _verdicts(
            facts.position.conflicts, width, self.app.palette, "!" if is_cramped else "✗"
        )

    def _mode(self, facts: Facts) -> Content:
        """The input mode. A click switches it."""
        palette = self.app.palette
        mode = palette.text(facts.mode)
        if facts.unusual:
            style = text_style(palette.inks[Ink.ENTRY], bold=True, reverse=True)
            mode = Content.styled(f" {facts.mode} ", style)
        return pressing(mode, self.app.keys_of(keys.NOTES)[0])


def _spread(left: Content, right: Content, width: int) -> Content:
    """A line with one part at each end. If they do not fit, the left one is cut."""
    return left.truncate(max(0, width - right.cell_length), pad=True) + right


@lru_cache(maxsize=1)
def _heading(title: str, corner: str, width: int, palette: Palette) -> Content:
    """The title, and the clock or the count."""
    return _spread(
        palette.text(title, Ink.ACCENT, bold=True), palette.text(corner, bold=True), width
    )


def _cursor(facts: Facts) -> str:
    """The selection, or the cursor's cell, with its pencil marks if the board cannot show them."""
    if facts.selected:
        return f"{facts.selected} selected"
    name = cell_name(facts.cursor)
    if not facts.list_notes:
        return name
    notes = "".join(map(str, sorted(facts.position.notes_in(facts.cursor))))
    marks = "".join(LOW_DIGITS[digit] for digit in sorted(facts.position.marks_in(facts.cursor)))
    return f"{name} {notes}{marks}".strip()


@lru_cache(maxsize=2)
def _verdicts(conflicts: Conflicts, width: int, palette: Palette, cross: str) -> Content:
    """Whether each kind of unit is valid, on one line. Only an invalid one stands out."""
    space = " " if width >= SPACED_VERDICTS else ""
    return Content(" ").join(
        palette.text(f"{heading}{space}{cross}", Ink.BAD, bold=True)
        if conflicts.labels(kind)
        else palette.text(f"{heading}{space}✓", Ink.MUTED)
        for kind, heading in _HEADINGS.items()
    )


@lru_cache(maxsize=2)
def keypad_lines(
    position: Position, counts: bool, highlight: Digit, colour: int, width: int, palette: Palette
) -> list[Content]:
    """The digits; and under them the colours if one is held, or else the `counts` of each left."""
    pitch = 3 if width >= 32 else 2
    digits = palette.text("Digit", Ink.MUTED)
    numbers = palette.text("Left ", Ink.MUTED)
    clashing = {position.grid[cell] for cell in position.conflicts.cells}
    for digit, left in position.digits_left().items():
        done = counts and not left and digit not in clashing
        ink = palette.inks[Ink.MUTED if done else Ink.ENTRY]
        label = Content.styled(
            str(digit), text_style(ink, bold=not done, reverse=digit == highlight)
        )
        digits += running(label.pad_left(pitch - 1), f"controls.keypad({digit})")
        count = palette.text(f"{'✓' if done else left:>{pitch}}", Ink.GOOD if done else Ink.TEXT)
        numbers += running(count, f"controls.hold({digit})")
    if colour:
        return [digits, _colours(colour, palette)]
    return [digits, numbers] if counts else [digits]


def _colours(held: int, palette: Palette) -> Content:
    """Each colour with its key and its letter. The one that a click paints with has brackets."""
    line = palette.text("Press ", Ink.MUTED)
    for colour in COLOURS:
        style = text_style(*palette.chips[COLOUR_CHIPS[colour]], bold=True)
        name = f"{colour}{COLOUR_LETTERS[colour]}"
        swatch = Content.styled(f"[{name}]" if colour == held else f" {name} ", style)
        line += running(swatch, f"tools.hold_colour({colour})")
    return line
