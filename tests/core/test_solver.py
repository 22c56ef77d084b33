from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.constraints import GUARDS, choice_of, eliminate_locked, pack, place_singles
from ninefold.core.grid import from_line, legal_digits, to_line, with_digit
from ninefold.core.solver import solutions, solve
from ninefold.core.validation import find_conflicts
from ninefold.puzzles.shuffle import Shuffle
from tests import puzzles
from tests.puzzles import EASY, SOLVED, at


def plain_search(grid):
    """Every solution, by the textbook method."""
    if 0 not in grid:
        return [grid]
    cell = grid.index(0)
    return [s for d in legal_digits(grid, cell) for s in plain_search(with_digit(grid, cell, d))]


@pytest.mark.parametrize(
    ("line", "status"),
    [
        (EASY, "unique"),
        (puzzles.INKALA, "unique"),
        (SOLVED, "unique"),
        (puzzles.EMPTY, "multiple"),
        (puzzles.SEVERAL, "multiple"),
        (puzzles.INVALID, "none"),
        (puzzles.UNSOLVABLE, "none"),
        ("1" * 81, "none"),
        (SOLVED[1] + SOLVED[0] + SOLVED[2:], "none"),
        # Three digits need the same two cells of box 9, and nothing else is known.
        ("." * 54 + "123......" + "...123..." + "......4..", "none"),
    ],
)
def test_none_one_and_several_are_told_apart(line, status):
    grid = from_line(line)
    outcome = solve(grid)
    assert outcome.status == status
    if status == "none":
        assert outcome.solution is None
    else:
        assert all(outcome.solution) and find_conflicts(outcome.solution).valid
        assert all(given in (0, digit) for given, digit in zip(grid, outcome.solution, strict=True))


def test_the_solution_is_the_known_one():
    assert to_line(solve(from_line(EASY)).solution) == SOLVED


def test_the_search_stops_at_the_limit():
    assert len(set(solutions(from_line(puzzles.EMPTY), limit=7))) == 7


def test_an_eliminated_candidate_is_not_used():
    assert solutions(from_line(EASY), 1, eliminated=[(at("A5"), 7)]) == []
    assert solutions(from_line(EASY), 1, eliminated=[(at("A5"), 1)]) == [from_line(SOLVED)]


@given(st.permutations(range(81)), st.integers(30, 48), st.integers(0, 9))
def test_it_finds_exactly_what_a_plain_search_finds(order, blanks, stray):
    grid = tuple(0 if c in order[:blanks] else d for c, d in enumerate(from_line(SOLVED)))
    if stray in legal_digits(grid, order[0]):
        grid = with_digit(grid, order[0], stray)
    assert sorted(solutions(grid, limit=10_000)) == sorted(plain_search(grid))


@pytest.mark.parametrize("seed", range(12))
def test_a_digit_locked_in_a_box_leaves_the_rest_of_its_line(seed):
    # Box 1 has room for a 9 only in its top row. Shuffles turn that into other rows and columns.
    shuffle = Shuffle.random(Random(seed))
    grid = shuffle.grid(from_line("." * 9 + "123......" + "456......" + "." * 54))
    state = eliminate_locked(pack(grid))

    def is_open(line):
        ((cell, digit),) = [(c, d) for c, d in enumerate(shuffle.grid(from_line(line))) if d]
        return bool(state & ~choice_of(cell, digit).eliminated)

    assert [is_open(("." * c + "9").ljust(81, ".")) for c in range(9)] == [True] * 3 + [False] * 6
    assert state & GUARDS == pack(grid) & GUARDS


@given(st.permutations(range(81)), st.integers(40, 70), st.integers(0, 9))
def test_the_shortcuts_change_neither_the_status_nor_the_solution_shown(order, blanks, stray):
    grid = tuple(0 if c in order[:blanks] else d for c, d in enumerate(from_line(SOLVED)))
    grid = with_digit(grid, order[0], stray)
    found = solutions(grid, limit=2)
    assert solve(grid) == (("none", "unique", "multiple")[len(found)], found[0] if found else None)


def test_learning_from_dead_ends_keeps_a_sparse_grid_with_no_solution_short(monkeypatch):
    # Peter Norvig's impossible grid. Without weights, the search visits millions of states.
    line = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
    visits = count(1)

    def counting(state):
        assert next(visits) < 400
        return place_singles(state)

    monkeypatch.setattr("ninefold.core.solver.place_singles", counting)
    for seed in range(8):
        assert solve(Shuffle.random(Random(seed)).grid(from_line(line))).status == "none"
