"""What the keys and the mouse do to a cursor, on any board that has one."""

from enum import Enum, auto
from functools import partial

from ninefold.core.grid import BLANK, Cell, Digit, cell_tag
from ninefold.play import actions, narration
from ninefold.play.commands import DONE, Command, Outcome, Verb, told
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.position import Position
from ninefold.views.view import Controller, Offer, left_to_front_end


class Gesture(Enum):
    """What the mouse can do on a cell."""

    PRESS = auto()  # the left button goes down
    CLICK = auto()  # it comes up again, in the same cell
    DRAG = auto()  # it is held, and the mouse comes into the cell
    TOGGLE = auto()  # it goes down with Ctrl, Shift or Alt held
    RIGHT_CLICK = auto()  # the right button goes down


def moving(cursor: Cursor, position: Position) -> list[Offer]:
    """The offers that move a cursor."""
    arrows = zip(actions.ARROWS, actions.DIRECTIONS.values(), strict=True)
    by_box = zip(actions.BY_BOX, actions.DIRECTIONS.values(), strict=True)
    return [
        *(Offer(action, partial(cursor.move, *way)) for action, way in arrows),
        *(Offer(a, partial(cursor.move, 3 * down, 3 * right)) for a, (down, right) in by_box),
        Offer(actions.NEXT_EMPTY, partial(_to_next_empty, cursor, position)),
        Offer(actions.PREVIOUS_EMPTY, partial(cursor.move_to_empty, position, -1)),
    ]


def _to_next_empty(cursor: Cursor, position: Position) -> Outcome:
    """Move to the next empty cell, and tell a listener which that is."""
    cursor.move_to_empty(position, 1)
    if position.grid[cursor.cell]:
        return DONE._replace(heard="No cell is empty.")
    is_noted = position.is_noted(cursor.cell)
    empty = f"{cell_tag(cursor.cell)} is blank."
    return DONE._replace(heard=narration.notes_in(position, cursor.cell) if is_noted else empty)


def notes_mode(cursor: Cursor) -> Offer:
    """The offer to switch between digits and notes."""
    return Offer(actions.NOTES, partial(cursor.switch, Mode.NOTES))


def solving(cursor: Cursor, position: Position) -> list[Offer]:
    """The offers of a strong solver's tools: selecting, box marks, scanning and colours."""
    selecting = zip(actions.SELECT, actions.DIRECTIONS.values(), strict=True)
    return [
        *(Offer(action, partial(cursor.move, *way, extend=True)) for action, way in selecting),
        Offer(actions.PICK, cursor.pick),
        Offer(actions.MARKS, partial(cursor.switch, Mode.MARKS)),
        Offer(actions.COLOURS, partial(cursor.switch, Mode.COLOURS)),
        Offer(actions.NEXT_DIGIT, partial(cursor.step_highlight, position.grid, 1)),
        Offer(actions.PREVIOUS_DIGIT, partial(cursor.step_highlight, position.grid, -1)),
        Offer(actions.PAIRS, partial(_toggle_pairs, cursor)),
        Offer(actions.LINKS, partial(_toggle_links, cursor)),
        *left_to_front_end(actions.GO_TO, actions.HIGHLIGHT),  # each waits for more keys
    ]


def _toggle_pairs(cursor: Cursor) -> Outcome:
    """Show or hide the cells with two candidates."""
    cursor.pairs = not cursor.pairs
    if cursor.highlight or not cursor.pairs:  # the words for a held digit say what is highlighted
        return DONE
    return told("Any cells with two candidates are highlighted.")


def _toggle_links(cursor: Cursor) -> Outcome:
    """Draw the highlighted digit's strong links, or stop that."""
    cursor.links = bool(cursor.highlight) and not cursor.links
    return DONE if cursor.highlight else told("First highlight a digit.")


def point(controller: Controller, cursor: Cursor, cell: Cell, gesture: Gesture) -> Outcome:
    """Move, select, or write what the player holds. With no tools, the mouse only moves."""
    if gesture is Gesture.PRESS:
        cursor.press(cell)
    elif not controller.takes(Verb.CLICK):
        pass
    elif gesture is Gesture.DRAG:
        cursor.go_to(cell, extend=True)
    elif gesture is Gesture.TOGGLE:
        cursor.toggle(cell)
    elif gesture is Gesture.RIGHT_CLICK:
        if cell not in cursor.cells:
            cursor.go_to(cell)
        return controller.do(Command(Verb.RIGHT_CLICK))
    elif not cursor.picking:
        return controller.do(Command(Verb.CLICK))
    return DONE


def hold(cursor: Cursor, digit: Digit) -> None:
    """Highlight a digit, or if it already is, no digit."""
    cursor.highlight = BLANK if digit == cursor.highlight else digit


def press_keypad(controller: Controller, cursor: Cursor, digit: Digit) -> Outcome:
    """Take a click on one of the panel's digits: write it, or change the one that is held."""
    if controller.takes(Verb.CLICK) and cursor.keypad_holds:
        hold(cursor, digit)
        return DONE
    return controller.do(Command(Verb.WRITE, [digit]))


def hold_colour(controller: Controller, cursor: Cursor, colour: int) -> Outcome:
    """Take a click on one of the panel's colours: hold it, and paint a selection with it."""
    cursor.colour = colour
    return controller.do(Command(Verb.WRITE_HELD)) if len(cursor.cells) > 1 else DONE
