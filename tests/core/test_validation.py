from hypothesis import given

from ninefold.core.grid import EMPTY_GRID, PEERS, from_line, to_line, with_digit
from ninefold.core.tags import render
from ninefold.core.validation import find_conflicts
from tests.puzzles import INVALID, SOLVED, UNSOLVABLE, at, grids


def test_blanks_never_clash_and_a_valid_board_need_not_be_solvable():
    assert all(find_conflicts(g).valid for g in (EMPTY_GRID, *map(from_line, (SOLVED, UNSOLVABLE))))


def test_a_clash_names_its_unit_its_digit_and_its_cells():
    assert render(str(find_conflicts(from_line(INVALID)).clashes[0])) == "row A has 4 in A1 and A5"


def test_a_clash_in_a_box_alone_spoils_only_that_box():
    conflicts = find_conflicts(with_digit(with_digit(EMPTY_GRID, at("D4"), 7), at("F6"), 7))
    assert [conflicts.labels(kind) for kind in ("row", "column", "box")] == [[], [], ["5"]]
    assert len(conflicts.unit_cells) == 9


@given(grids)
def test_clashing_cells_are_those_with_a_peer_of_the_same_digit(grid):
    expected = {c for c in range(81) if grid[c] and any(grid[p] == grid[c] for p in PEERS[c])}
    assert find_conflicts(grid).cells == expected


@given(grids)
def test_a_grid_survives_being_a_line(grid):
    assert from_line(to_line(grid)) == grid
