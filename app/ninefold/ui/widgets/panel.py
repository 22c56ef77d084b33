"""The side panel, and the status line that stands in for it in a small window."""

from collections.abc import Sequence

from textual import getters
from textual.content import Content

from ninefold.core.grid import UnitKind, cell_tag
from ninefold.core.validation import Conflicts
from ninefold.play import actions
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.position import COLOURS, Position
from ninefold.ui.drawing.cells import COLOUR_LETTERS, LOW_DIGITS
from ninefold.ui.drawing.palette import Palette, text_style
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import ButtonText, pressing, running
from ninefold.views.scene import COLOUR_CHIPS, Ink
from ninefold.views.view import Facts, View

AIRY_HEIGHT = 9  # lines that the panel takes with room between its parts
SPACED_VERDICTS = 24  # columns that the verdicts need, to have a space before each sign

_HEADINGS: dict[UnitKind, str] = {"row": "Rows", "column": "Columns", "box": "Boxes"}  # by kind


class Panel(ButtonText):
    """A view's facts, with its cursor, its mode and the digits that are left."""

    app = getters.app(ThemedApp)  # with its own type

    def show(self, view: View, cursor: Cursor, typing: str, width: int, airy: bool) -> int:
        """Show the side panel, and return its height. `typing` is any chord that is begun."""
        palette, facts = self.app.palette, view.facts
        is_named_alone = self.app.arrangement.cell.flat or cursor.selection
        label = palette.text("" if is_named_alone else "Cell ", Ink.MUTED)
        where = label + palette.text(self._cursor(view.position, cursor), bold=True)
        air = [Content()] if airy else []
        lines = [
            self._heading(facts, width),
            *([self._verdicts(view.position.conflicts, width)] if facts.verdicts else []),
            *air,
            _spread(where, self._mode(view, typing), width),
            *air,
            *keypad_lines(view.position, facts.counts, cursor, width, palette),
            *air,
        ]
        self.show_lines(lines)
        return len(lines)

    def show_heading(self, view: View, typing: str, chart: Sequence[Content], width: int) -> int:
        """Show a few lines alone, to leave room for a card, and return that height."""
        lines = [self._heading(view.facts, width), *chart, Content()]
        if view.cursor:
            if view.facts.verdicts:
                lines[1] = self._verdicts(view.position.conflicts, width)
            mode = self._mode(view, typing) if _is_unusual(view, typing) else Content()
            lines.append(_spread(Content(), mode, width))
        self.show_lines(lines)
        return len(lines)

    def show_status(self, view: View, typing: str, chart: Sequence[Content], width: int) -> None:
        """Show one line: the cursor and its notes, the invalid units or a message, the clock."""
        palette, written, facts = self.app.palette, self.app.written, view.facts
        if facts.message:
            self.show_lines([palette.text(f" {written(facts.message)}", Ink.ACCENT)])
            return
        if view.cursor is None:
            self.show_lines(chart[:1])
            return
        left = palette.text(f" {self._cursor(view.position, view.cursor)} ", bold=True)
        if _is_unusual(view, typing):
            left += self._mode(view, typing) + " "
        conflicts = view.position.conflicts
        if conflicts.valid or not facts.verdicts:
            tick = " ✓" if facts.verdicts else ""
            left += palette.text(written(facts.brief or facts.title + tick), Ink.MUTED)
        else:
            left += palette.text(f"✗ {written(_invalid_units(conflicts))}", Ink.BAD, bold=True)
        right = palette.text("" if facts.brief else f" {written(facts.corner)} ", Ink.MUTED)
        self.show_lines([_spread(left, right, width)])

    def _heading(self, facts: Facts, width: int) -> Content:
        """The title, and the clock or the count."""
        text, written = self.app.palette.text, self.app.written
        title = text(written(facts.title), Ink.ACCENT, bold=True)
        return _spread(title, text(written(facts.corner), bold=True), width)

    def _cursor(self, position: Position, cursor: Cursor) -> str:
        """The selection, or the cursor's cell, with its pencil marks if the board has no room."""
        if cursor.selection:
            return f"{len(cursor.cells)} selected"
        name = self.app.written(cell_tag(cursor.cell))
        if not self.app.arrangement.cell.flat:
            return name
        notes = "".join(map(str, sorted(position.notes_in(cursor.cell))))
        marks = "".join(LOW_DIGITS[digit] for digit in sorted(position.marks_in(cursor.cell)))
        return f"{name} {notes}{marks}".strip()

    def _verdicts(self, conflicts: Conflicts, width: int) -> Content:
        """Whether each kind of unit is valid, on one line. Only an invalid one stands out."""
        palette, space = self.app.palette, " " if width >= SPACED_VERDICTS else ""
        # In simple glyphs a cross is an x, which may not touch a word.
        cross = "!" if self.app.arrangement.cell.low and not space else "✗"
        return Content(" ").join(
            palette.text(f"{heading}{space}{cross}", Ink.BAD, bold=True)
            if conflicts.labels(kind)
            else palette.text(f"{heading}{space}✓", Ink.MUTED)
            for kind, heading in _HEADINGS.items()
        )

    def _mode(self, view: View, typing: str) -> Content:
        """What a digit key writes, or the chord that is begun. A click switches the mode."""
        if not (view.cursor and view.facts.has_modes):
            return Content()
        palette, label = self.app.palette, typing or view.cursor.writes.value
        mode = palette.text(label)
        if _is_unusual(view, typing):
            style = text_style(palette.inks[Ink.ENTRY], bold=True, reverse=True)
            mode = Content.styled(f" {label} ", style)
        return pressing(mode, self.app.keys_of(actions.NOTES)[0])


def _is_unusual(view: View, typing: str) -> bool:
    """Whether a digit key would now do something other than place its digit."""
    return bool(typing) or (view.cursor is not None and view.cursor.writes is not Mode.DIGITS)


def _invalid_units(conflicts: Conflicts) -> str:
    """The invalid units in short: "Row A,C Box 1"."""
    units = dict.fromkeys(clash.unit for clash in conflicts.clashes)
    labels = {
        name: [u.label_tag for u in units if u.kind == kind] for kind, name in _HEADINGS.items()
    }
    return " ".join(f"{name[:3]} {','.join(its)}" for name, its in labels.items() if its)


def _spread(left: Content, right: Content, width: int) -> Content:
    """A line with one part at each end. If they do not fit, the left one is cut."""
    return left.truncate(max(0, width - right.cell_length), pad=True) + right


def keypad_lines(
    position: Position, counts: bool, cursor: Cursor, width: int, palette: Palette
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
            str(digit), text_style(ink, bold=not done, reverse=digit == cursor.highlight)
        )
        digits += running(label.pad_left(pitch - 1), f"screen.keypad({digit})")
        count = palette.text(f"{'✓' if done else left:>{pitch}}", Ink.GOOD if done else Ink.TEXT)
        numbers += running(count, f"screen.hold({digit})")
    if cursor.mode is Mode.COLOURS:
        return [digits, _colours(cursor.colour, palette)]
    return [digits, numbers] if counts else [digits]


def _colours(held: int, palette: Palette) -> Content:
    """Each colour with its key and its letter. The one that a click paints with has brackets."""
    line = palette.text("Press ", Ink.MUTED)
    for colour in COLOURS:
        style = text_style(*palette.chips[COLOUR_CHIPS[colour]], bold=True)
        name = f"{colour}{COLOUR_LETTERS[colour]}"
        swatch = Content.styled(f"[{name}]" if colour == held else f" {name} ", style)
        line += running(swatch, f"screen.hold_colour({colour})")
    return line
