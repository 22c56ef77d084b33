"""The side panel, and the status line that stands in for it in a small window."""

from collections.abc import Sequence
from textwrap import wrap

from textual import getters
from textual.content import Content

from ninefold.core.grid import UnitKind, cell_tag
from ninefold.core.validation import Conflicts
from ninefold.play import actions
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.position import Position
from ninefold.ui.drawing.cells import LOW_DIGITS
from ninefold.ui.drawing.palette import text_style
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import ButtonText, pressing
from ninefold.ui.widgets.number_pad import digit_strip, number_pad
from ninefold.views.scene import Ink
from ninefold.views.view import Facts, View

LEAST_PANEL = 5  # lines that the panel takes at the least
AIRY_HEIGHT = 9  # lines that the panel takes with room between its parts
WIDE = 35  # columns from which it has the number pad, as it has beside the largest board
HEIGHT_WITH_PAD = 16  # lines that it takes with the number pad
SPACED_VERDICTS = 24  # columns that the verdicts need, to have a space before each cross

_HEADINGS: dict[UnitKind, str] = {"row": "Rows", "column": "Columns", "box": "Boxes"}  # by kind


class Panel(ButtonText):
    """A view's facts, with its cursor, its mode and the digits that are left."""

    app = getters.app(ThemedApp)  # with its own type

    def show(self, view: View, cursor: Cursor, typing: str, width: int, room: int) -> int:
        """Show the side panel in about `room` lines, and return its height.

        `typing` is any chord that is begun.
        """
        palette, facts = self.app.palette, view.facts
        is_named_alone = self.app.arrangement.cell.flat or cursor.selection
        label = palette.text("" if is_named_alone else "Cell ", Ink.MUTED)
        where = label + palette.text(self._cursor(view.position, cursor), bold=True)
        air = [Content()] if room >= AIRY_HEIGHT else []
        is_large = width >= WIDE or self.app.arrangement.cell.tall
        has_pad = is_large and room >= HEIGHT_WITH_PAD
        keys = number_pad if has_pad else digit_strip
        lines = [
            self._heading(facts, width),
            *([self._verdicts(view.position.conflicts, width)] if facts.verdicts else []),
            *air,
            _spread(where, self._mode(view, typing), width),
            *([] if has_pad else air),
            *keys(self.app, view, cursor, width),
            *(air if not has_pad or room > HEIGHT_WITH_PAD else []),
        ]
        self.show_lines(lines)
        return len(lines)

    def show_message(self, message: str, width: int) -> None:
        """Show a message in place of all else, until the next key."""
        lines = wrap(self.app.written(message), width)
        self.show_lines(self.app.palette.text(line, Ink.ACCENT, bold=True) for line in lines)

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
            left += palette.text(written(facts.brief or facts.title), Ink.MUTED)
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
        """Whether each kind of unit is valid, on one line. An invalid one stands out.

        A valid one gets no tick, which would seem to say that its digits are right.
        """
        palette, space = self.app.palette, " " if width >= SPACED_VERDICTS else ""
        # In simple glyphs a cross is an x, which may not touch a word.
        cross = "!" if self.app.arrangement.cell.simple and not space else "✗"
        return Content(" ").join(
            palette.text(f"{heading}{space}{cross}", Ink.BAD, bold=True)
            if conflicts.labels(kind)
            else palette.text(heading + " " * len(space + cross), Ink.MUTED)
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
