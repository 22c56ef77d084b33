"""What the mouse, a paste and Esc do to a game."""

import pytest

from ninefold.play import pencil
from ninefold.play.commands import Command, Verb, What
from ninefold.play.cursor import Cursor, Mode
from tests.commands import do
from tests.play.test_game import start, write
from tests.puzzles import at


def click(game, name, verb=Verb.CLICK):
    return game.do(Command(verb, cell=at(name)))


def test_a_right_click_takes_a_digit_up_and_puts_it_down_and_a_left_one_only_swaps_it():
    game, held = start(), []
    right, left = Verb.RIGHT_CLICK, Verb.CLICK
    for name, verb in [("A1", left), ("A1", right), ("A2", right), ("A3", left), ("A3", left)]:
        click(game, name, verb)
        held.append(game.cursor.highlight)
    click(game, "A3", right)
    assert held == [0, 4, 6, 1, 1] and not game.cursor.highlight and not game.log


def test_a_click_writes_the_held_digit_and_a_right_click_notes_it():
    game = start()
    assert click(game, "A5").what is What.NOTHING
    game.cursor.highlight = 7
    click(game, "A5")
    click(game, "A8", Verb.RIGHT_CLICK)
    game.cursor.switch(Mode.MARKS)
    click(game, "C2", Verb.RIGHT_CLICK)
    position = game.position
    assert position.grid[at("A5")] == 7
    assert (list(position.notes), list(position.marks)) == ([(at("A8"), 7)], [(at("C2"), 7)])


def test_in_a_selection_a_click_on_a_digit_notes_what_is_held():
    game = start()
    game.cursor.highlight = 7
    game.cursor.go_to(at("A6"), extend=True)
    do(game, Verb.CLICK)
    assert list(game.position.notes) == [(at("A5"), 7)] and game.cursor.highlight == 7


def test_a_click_paints_with_the_last_colour_and_a_right_click_with_its_partner():
    game = start()
    game.cursor.switch(Mode.COLOURS)
    do(game, Verb.WRITE, 3)
    click(game, "A1")
    click(game, "A2", Verb.RIGHT_CLICK)
    assert game.position.colours() == {(at("A5"), 0): 3, (at("A1"), 0): 3, (at("A2"), 0): 4}
    game.cursor.highlight = 7
    click(game, "A3")
    assert game.cursor.highlight == 1 and len(game.position.colours()) == 3


def test_while_cells_are_picked_a_press_adds_one_or_drops_it():
    cursor = Cursor()
    cursor.press(5)
    assert cursor.cells == [5]
    cursor.pick()
    for cell in (7, 9, 5):
        cursor.press(cell)
    assert cursor.cells == [7, 9]


@pytest.mark.parametrize(
    ("cursor", "holds"),
    [
        (Cursor(), False),
        (Cursor(highlight=4), True),
        (Cursor(highlight=4, selection=frozenset({1})), False),
        (Cursor(mode=Mode.COLOURS), True),
    ],
)
def test_the_keypad_writes_unless_a_digit_is_held(cursor, holds):
    assert cursor.keypad_holds == holds


@pytest.mark.parametrize(
    ("text", "mode", "digits"),
    [
        (" 7\n", Mode.DIGITS, [7]),
        ("1, 3 5", Mode.NOTES, [1, 3, 5]),
        ("13", Mode.DIGITS, None),
        ("7 up", Mode.NOTES, None),
        ("11", Mode.NOTES, None),
        ("0", Mode.DIGITS, None),
        ("", Mode.DIGITS, None),
    ],
)
def test_a_paste_is_one_digit_or_one_cells_notes(text, mode, digits):
    command = pencil.pasted(text, Cursor(mode=mode))
    assert (command and command.digits) == digits


def test_escape_puts_one_thing_away_at_a_time():
    game = start()
    game.cursor.mode, game.cursor.pairs = Mode.MARKS, True
    do(game, Verb.HINT)
    states = []
    while game.do(Command(Verb.CANCEL)).what is What.DONE:
        states.append((game.hint, game.cursor.pairs, game.cursor.mode))
    assert states == [
        (None, True, Mode.MARKS),
        (None, False, Mode.MARKS),
        (None, False, Mode.DIGITS),
    ]


def test_in_the_mode_for_box_marks_erase_goes_on_to_the_notes():
    game = start()
    write(game, "C5", 1, notes=True)
    game.cursor.mode = Mode.MARKS
    do(game, Verb.ERASE)
    assert not game.position.notes
