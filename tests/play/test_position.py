import doctest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.grid import from_line
from ninefold.play import candidate_set, position
from ninefold.play.moves import Erase, FillNotes, Place, ToggleNote
from ninefold.play.position import Position
from tests.puzzles import EASY, at

START = Position(from_line(EASY))
EMPTY_CELLS = [cell for cell in range(81) if not START.grid[cell]]
A5, C5 = at("A5"), at("C5")


def after(*moves):
    position = START
    for move in moves:
        position = position.apply(move)
    return position


@pytest.mark.parametrize("module", [position, candidate_set])
def test_the_examples_in_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed


@pytest.mark.parametrize("taken_back", [Erase(C5), Place(C5, 1)])
def test_a_wrong_digit_that_is_erased_or_overwritten_gives_the_notes_back(taken_back):
    assert after(FillNotes(), Place(C5, 7)).notes_in(A5) == set()
    assert after(FillNotes(), Place(C5, 7), taken_back).notes_in(A5) == {7}


def test_notes_filled_in_beside_a_wrong_digit_are_whole_once_it_is_gone():
    assert after(Place(C5, 7), FillNotes(), Erase(C5)).notes_in(A5) == {7}


def test_a_note_stays_hidden_while_another_peer_holds_its_digit():
    position = after(FillNotes(), Place(C5, 7), Place(at("A8"), 7), Erase(C5))
    assert position.notes_in(A5) == set()


def test_a_hidden_note_can_be_written_again_and_erased_notes_do_not_come_back():
    assert after(FillNotes(), Place(C5, 7), ToggleNote(A5, 7)).notes_in(A5) == {7}
    assert after(FillNotes(), Place(C5, 7), Erase(A5), Erase(C5)).notes_in(A5) == set()


@given(st.lists(st.tuples(st.sampled_from(EMPTY_CELLS), st.integers(0, 9)), max_size=40))
def test_no_digits_placed_and_taken_back_ever_cost_a_note(entries):
    position = after(FillNotes())
    for cell, digit in entries:
        if digit or position.grid[cell]:
            position = position.apply(Place(cell, digit) if digit else Erase(cell))
        assert all(position.candidates(c) <= position.notes_in(c) for c in EMPTY_CELLS)
