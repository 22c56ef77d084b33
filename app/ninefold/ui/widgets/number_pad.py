"""The digits to click, each with how many are left: as a pad of keys, or as a narrow strip."""

from textual.content import Content

from ninefold.core.grid import Digit
from ninefold.play import actions
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.position import COLOURS
from ninefold.ui.drawing.cells import COLOUR_LETTERS
from ninefold.ui.drawing.palette import Palette, text_style
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import pressing, running
from ninefold.views.scene import COLOUR_CHIPS, Ink
from ninefold.views.view import View

_UNDER_DIGITS = (actions.NOTES, actions.UNDO, actions.ERASE)  # the pad's last row


def _left_to_place(view: View) -> dict[Digit, int | None]:
    """How many of each digit are left. It is None for one that is finished, with no clash."""
    position = view.position
    clashing = {position.grid[cell] for cell in position.conflicts.cells}
    return {
        digit: left if left or digit in clashing or not view.facts.counts else None
        for digit, left in position.digits_left().items()
    }


def digit_strip(app: ThemedApp, view: View, cursor: Cursor, width: int) -> list[Content]:
    """The digits in a line; and under them the colours if one is held, or else their counts."""
    palette, pitch = app.palette, 3 if width >= 32 else 2
    digits, numbers = palette.text("Digit", Ink.MUTED), palette.text("Left ", Ink.MUTED)
    for digit, left in _left_to_place(view).items():
        ink = palette.inks[Ink.MUTED if left is None else Ink.ENTRY]
        style = text_style(ink, bold=left is not None, reverse=digit == cursor.highlight)
        label = Content.styled(str(digit), style).pad_left(pitch - 1)
        digits += running(label, f"screen.keypad({digit})")
        count = palette.text("✓", Ink.GOOD) if left is None else palette.text(str(left))
        numbers += running(count.pad_left(pitch - 1), f"screen.hold({digit})")
    if cursor.mode is Mode.COLOURS:
        return [digits, _colours(cursor.colour, palette)]
    return [digits, numbers] if view.facts.counts else [digits]


def number_pad(app: ThemedApp, view: View, cursor: Cursor, width: int) -> list[Content]:
    """Three rows of digits, and a row with Notes, Undo and Erase, or with the colours."""
    palette, keys = app.palette, []
    key_width = (width - 2) // 3
    for digit, left in _left_to_place(view).items():
        count = "" if not view.facts.counts else "✓" if left is None else f"{left} left"
        ink = Ink.MUTED if left is None else Ink.ENTRY
        lines = _key(f"{digit}", count, ink, digit == cursor.highlight, key_width, palette)
        keys.append([running(line, f"screen.keypad({digit})") for line in lines])
    for action in _UNDER_DIGITS:
        is_on = action is actions.NOTES and cursor.mode is Mode.NOTES
        ink = Ink.TEXT if view.offer(action.id) else Ink.MUTED
        lines = _key(action.label, "", ink, is_on, key_width, palette)
        keys.append([pressing(line, app.keys_of(action)[0]) for line in lines])
    rows = (zip(*keys[first : first + 3], strict=True) for first in range(0, len(keys), 3))
    lines = [Content(" ").join(pieces) for row in rows for pieces in row]
    if cursor.mode is Mode.COLOURS:
        lines[-3:] = [Content(), _colours(cursor.colour, palette), Content()]
    return lines


def _key(
    name: str, count: str, ink: Ink, is_on: bool, width: int, palette: Palette
) -> list[Content]:
    """The three lines of one key: a tile, or where there are no shades, a frame."""
    colour, quiet, fill = palette.inks[ink], palette.inks[Ink.MUTED], palette.surface
    inside = width - 2
    if palette.few_colours:
        frame, face = text_style(quiet), text_style(colour, bold=True, reverse=is_on)
        side = Content.styled("│", frame)
        return [
            Content.styled(f"╭{'─' * inside}╮", frame),
            side + Content.styled(name.center(inside), face) + side,
            Content.styled(f"╰{count.center(inside, '─')}╯", frame),
        ]
    if is_on:
        colour = quiet = palette.cursor.ink
        fill = palette.cursor.fill
    top, bottom = (Content.styled(half * width, text_style(fill)) for half in "▄▀")
    face_line = Content.styled(name.center(width), text_style(colour, fill, bold=True))
    count_line = Content.styled(count.center(width), text_style(quiet, fill))
    return [top, face_line, count_line if count else bottom]


def _colours(held: int, palette: Palette) -> Content:
    """Each colour with its key and its letter. The one that a click paints with has brackets."""
    line = palette.text("Press ", Ink.MUTED)
    for colour in COLOURS:
        style = text_style(*palette.chips[COLOUR_CHIPS[colour]], bold=True)
        name = f"{colour}{COLOUR_LETTERS[colour]}"
        swatch = Content.styled(f"[{name}]" if colour == held else f" {name} ", style)
        line += running(swatch, f"screen.hold_colour({colour})")
    return line
