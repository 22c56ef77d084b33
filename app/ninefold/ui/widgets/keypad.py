"""The panel's rows of digits and colours. Each is a button, so that the mouse alone can play."""

from functools import lru_cache

from textual.content import Content

from ninefold.core.grid import Digit
from ninefold.play.position import COLOURS, Position
from ninefold.ui.render.cells import COLOUR_LETTERS
from ninefold.ui.render.palette import COLOUR_CHIPS, Ink, Palette, text_style
from ninefold.ui.widgets.buttons import running


@lru_cache(maxsize=2)
def keypad_lines(
    position: Position, counts: bool, highlight: Digit, colour: int, width: int, palette: Palette
) -> list[Content]:
    """The digits; and under them the colours if one is held, or else the `counts` of each left."""
    pitch = 3 if width >= 32 else 2
    digits = palette.text("Digit" if counts else "Type ", Ink.MUTED)
    numbers = palette.text("Left ", Ink.MUTED)
    for digit, left in position.digits_left().items():
        done = counts and not left
        ink = palette.inks[Ink.MUTED if done else Ink.ENTRY]
        label = Content.styled(
            str(digit), text_style(ink, bold=not done, reverse=digit == highlight)
        )
        digits += running(label.pad_left(pitch - 1), f"screen.keypad({digit})")
        count = palette.text(f"{left or '✓':>{pitch}}", Ink.GOOD if done else Ink.TEXT)
        numbers += running(count, f"screen.hold({digit})")
    if colour:
        return [digits, _colours(colour, palette)]
    return [digits, numbers] if counts else [digits]


def _colours(held: int, palette: Palette) -> Content:
    """Each colour with its key and its letter. The one that a click paints with has brackets."""
    line = palette.text("Dye   ", Ink.MUTED)
    for colour in COLOURS:
        style = text_style(*palette.chips[COLOUR_CHIPS[colour]], bold=True)
        name = f"{colour}{COLOUR_LETTERS[colour]}"
        swatch = Content.styled(f"[{name}]" if colour == held else f" {name} ", style)
        line += running(swatch, f"screen.hold_colour({colour})")
    return line
