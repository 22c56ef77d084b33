"""The side panel, and the status line that stands in for it in a small window."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.segment import Segment

from ninefold.core.grid import Cell, Digit, UnitKind, cell_name
from ninefold.play.position import Position
from ninefold.ui.palette import Ink, Palette, style
from ninefold.ui.widgets.canvas import Canvas, Line, button, spread
from ninefold.ui.widgets.card import CardText

_HEADINGS: dict[UnitKind, str] = {"row": "Rows", "column": "Columns", "box": "Boxes"}  # by kind


class Facts(NamedTuple):
    """What the panel reports."""

    title: str  # the level, or what this screen is
    corner: str  # the clock, or a count
    position: Position  # for its conflicts and its notes
    cursor: Cell  # where the player is
    mode: str = ""  # what a digit key does
    left: Mapping[Digit, int] | None = None  # how many of each digit are still to place
    unusual: bool = False  # whether the mode is not the ordinary one, and should stand out
    list_notes: bool = False  # whether the cells are too small to show the cursor's notes
    brief: str = ""  # for the status line, in place of the title and the corner
    message: str = ""  # for the status line, in place of everything, until the next key


class Panel(Canvas):
    """The facts, and under them a card."""

    def room_for(self, facts: Facts, card: CardText, height: int) -> int:
        """The lines left for the card."""
        return height - len(_fact_lines(facts, card, height))

    def draw(self, facts: Facts, card: CardText, height: int, scroll: int) -> None:
        """Show the side panel. A card with no title is left out."""
        lines = _fact_lines(facts, card, height)
        if card.card.title:
            lines += card.lines(height - len(lines), scroll)
        self.show(lines, card.palette.style())

    def draw_status(self, facts: Facts, width: int, palette: Palette) -> None:
        """Show one line: the cursor and its notes, the invalid units or a message, the clock."""
        left = [Segment(f" {_cursor(facts)} ", palette.style(bold=True))]
        if facts.unusual:
            left += [_mode(facts, palette), Segment(" ", palette.style())]
        right = [] if facts.brief else [Segment(f" {facts.corner} ", palette.style(Ink.MUTED))]
        conflicts = facts.position.conflicts
        if facts.message:
            left, right = [Segment(f" {facts.message}", palette.style(Ink.ACCENT))], []
        elif conflicts.valid:
            left.append(Segment(facts.brief or f"{facts.title} ✓", palette.style(Ink.MUTED)))
        else:
            invalid = ((name, conflicts.labels(kind)) for kind, name in _HEADINGS.items())
            words = " ".join(f"{name[:3]} {','.join(labels)}" for name, labels in invalid if labels)
            left.append(Segment(f"✗ {words}", palette.style(Ink.BAD, bold=True)))
        self.show([spread(left, right, width, palette.style())], palette.style())


def _fact_lines(facts: Facts, card: CardText, height: int) -> list[Line]:
    """The facts, with as much air and detail as the card leaves room for."""
    palette, width = card.palette, card.width
    plain, muted = palette.style(), palette.style(Ink.MUTED)
    title = [Segment(facts.title, palette.style(Ink.ACCENT, bold=True))]
    label = Segment("" if facts.list_notes else "Cell ", muted)
    cursor = [label, Segment(_cursor(facts), palette.style(bold=True))]
    heading = spread(title, [Segment(facts.corner, palette.style(bold=True))], width, plain)
    where = spread(cursor, [_mode(facts, palette)] if facts.mode else [], width, plain)
    units = [_unit_line(facts, kind, width, palette) for kind in _HEADINGS]
    keypad = _keypad(facts, width, palette)
    airy = [heading, [], where, [], *units, [], *keypad, []]
    tight = [heading, where, *units, *keypad]
    return airy if len(airy) + card.height <= height else tight


def _cursor(facts: Facts) -> str:
    """The cursor's cell by name, with its notes where the board cannot show them."""
    notes = sorted(facts.position.notes_in(facts.cursor)) if facts.list_notes else []
    return f"{cell_name(facts.cursor)} {''.join(map(str, notes))}".strip()


def _mode(facts: Facts, palette: Palette) -> Segment:
    """The input mode. A click switches it."""
    if facts.unusual:
        pen = style(palette.inks[Ink.ENTRY], palette.background, bold=True, reverse=True)
        return button(f" {facts.mode} ", pen, "n")
    return button(facts.mode, palette.style(), "n")


def _unit_line(facts: Facts, kind: UnitKind, width: int, palette: Palette) -> Line:
    """Whether the units of one kind are valid, and which are not."""
    labels = facts.position.conflicts.labels(kind)
    heading = Segment(f"{_HEADINGS[kind]:8}", palette.style(Ink.MUTED))
    if not labels:
        return [heading, Segment("✓ valid", palette.style(Ink.GOOD))]
    separator = " " if 2 * len(labels) + 9 <= width else ""
    return [heading, Segment(f"✗ {separator.join(labels)}", palette.style(Ink.BAD, bold=True))]


def _keypad(facts: Facts, width: int, palette: Palette) -> list[Line]:
    """The digits, which can be clicked, and how many of each are left."""
    pitch = 3 if width >= 32 else 2
    muted, left = palette.style(Ink.MUTED), facts.left
    digits, counts = [Segment("Digit" if left else "Type ", muted)], [Segment("Left ", muted)]
    for digit in range(1, 10):
        done = left is not None and not left[digit]
        pen = muted if done else palette.style(Ink.ENTRY, bold=True)
        digits.append(button(f"{digit:>{pitch}}", pen, str(digit)))
        if left is not None:
            ink = Ink.GOOD if done else Ink.TEXT
            counts.append(Segment(f"{left[digit] or '✓':>{pitch}}", palette.style(ink)))
    return [digits] if left is None else [digits, counts]
