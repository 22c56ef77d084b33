"""A colour for every role on a board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ninefold.views.scene import RIGHT, TENTATIVE, Chip, Ink, Look, Tint


class CursorColours(NamedTuple):
    """The cursor's colours, which no tint shares."""

    fill: str  # the background of the cursor's cell
    ink: str  # the colour of what is written in it
    alarm: str  # the colour of a digit in it that clashes or is wrong
    selected: str  # the fill of the other selected cells


@dataclass(frozen=True, eq=False, kw_only=True)
class Colours:
    """The colours of a board. For a drawing, each is written "#rrggbb"."""

    background: str  # around the board
    paper: str = ""  # of a drawn cell with no tint
    line: str  # of the lines around the boxes
    rule: str  # of the fainter lines between the cells
    cursor: CursorColours  # of the cell that the cursor is on
    inks: Mapping[Ink, str]  # of each kind of text
    tints: Mapping[Tint, str]  # of each kind of cell
    chips: Mapping[Chip, tuple[str, str]]  # of a marked candidate: its digit, and behind that
    link: str  # of a hint's lines; the newest use the accent ink instead
    faded: str = ""  # the ink for what a hint is not about; if empty, the terminal dims it
    ink_on: Mapping[Tint, str] = field(default_factory=dict)  # where a tint needs its own ink
    is_for_paper: bool = False  # whether it may be printed in grey, so that shapes must differ too
    row_labels: str = "ABCDEFGHI"  # down the side of the board

    def of_cell(self, look: Look, is_cursor: bool) -> tuple[str, str]:
        """The colour of a cell's digit or notes, and the colour that fills the cell."""
        if is_cursor or look.selected:
            own, is_alarming = self.cursor, look.badge not in ("", TENTATIVE, RIGHT)
            return own.alarm if is_alarming else own.ink, own.fill if is_cursor else own.selected
        ink = self.inks[look.ink if look.digit else Ink.NOTE]
        if look.faded and look.tint is Tint.PLAIN:
            ink = self.faded or ink
        return self.ink_on.get(look.tint, ink), self.tints[look.tint]

    def accent_in(self, ink: Ink, look: Look, is_cursor: bool) -> str:
        """The colour for a sign in a cell. The cursor and a strong tint keep their own ink."""
        if is_cursor or look.selected or look.tint in self.ink_on:
            return self.of_cell(look, is_cursor)[0]
        return self.inks[ink]
