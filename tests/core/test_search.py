"""The textbook search."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.grid import from_line, legal_digits, to_line, with_digit
from ninefold.core.search import METHODS, SearchEvent, fewest, plain, search
from ninefold.core.solver import solutions
from tests.puzzles import EASY, SOLVED, UNSOLVABLE, at


@pytest.mark.parametrize(("method", "tries"), [(plain, 793), (fewest, 42)])
def test_each_method_solves_with_its_own_count_of_tries(method, tries):
    board = list(from_line(EASY))
    kinds = [event.kind for event in search(board, method)]
    assert to_line(board) == SOLVED
    assert (kinds.count("try"), kinds.count("undo")) == (tries, tries - 42)


def test_digits_are_tried_in_order_and_undone_after_a_dead_end():
    grid = from_line("12345.7.." + "." * 62 + "8" + "." * 7 + "8.")  # A8 and A9 cannot be 8
    events = search(list(grid), plain)
    a6, a8, a9 = map(at, ("A6", "A8", "A9"))
    assert [next(events) for _ in range(7)] == [
        SearchEvent("try", a6, 6),
        SearchEvent("try", a8, 9),
        SearchEvent("dead end", a9),
        SearchEvent("undo", a8, 9),
        SearchEvent("dead end", a8),
        SearchEvent("undo", a6, 6),
        SearchEvent("try", a6, 8),
    ]


@pytest.mark.parametrize("method", METHODS.values())
def test_with_no_solution_the_board_is_left_as_it_was(method):
    board = list(from_line(UNSOLVABLE))
    assert list(search(board, method))[-1].kind == "dead end" and to_line(board) == UNSOLVABLE


@given(st.permutations(range(81)), st.integers(20, 45), st.integers(0, 9))
def test_plain_finds_the_first_solution_in_reading_order(order, blanks, stray):
    grid = tuple(0 if c in order[:blanks] else d for c, d in enumerate(from_line(SOLVED)))
    if stray in legal_digits(grid, order[0]):
        grid = with_digit(grid, order[0], stray)
    board = list(grid)
    list(search(board, plain))
    assert tuple(board) == min(solutions(grid, limit=10_000), default=grid)
