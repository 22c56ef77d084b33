"""Grids that lie anywhere in a spreadsheet."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.core.grid import from_line, legal_digits, to_line
from ninefold.core.solver import solve
from ninefold.formats.puzzle import Puzzle
from ninefold.formats.reader import read_text
from ninefold.puzzles.shuffle import Shuffle
from tests.formats.test_dialects import SEVENTEEN
from tests.formats.test_reader import read, rows_of
from tests.puzzles import DIFFICULT, EASY, MASTER, SEVERAL, SOLVED


def cells_of(line):
    return [[cell.strip(".") for cell in row] for row in rows_of(line)]


def exported(sheet, padding=0, delimiter=","):
    """As a spreadsheet saves it: from A1 to the last row and column that have anything."""
    height = max(r for r, row in enumerate(sheet) if any(row)) + 1 + padding
    width = max(c for row in sheet for c, text in enumerate(row) if text) + 1 + padding
    rows = [*sheet, *[[]] * padding][:height]
    return "\n".join(delimiter.join([*row, *[""] * width][:width]) for row in rows) + "\n"


def moved(sheet, down, across):
    return [[]] * down + [[""] * across + row for row in sheet]


def turned(sheet):
    return [list(column) for column in zip(*sheet, strict=True)]


def with_spacers(sheet):
    empty = [""] * len(sheet[0])
    return [*sheet[:3], empty, *sheet[3:6], empty, *sheet[6:]]


def puzzle_with_empty_lines(random):
    """A proper puzzle, in which each edge and the middle lines are empty by the toss of a coin."""
    while True:
        base = random.choice([SEVENTEEN, EASY, MASTER, SOLVED])
        grid = Shuffle.random(random).grid(from_line(base))
        rows, columns = ([n for n in (0, 4, 8) if random.random() < 0.3] for _ in range(2))
        grid = tuple(0 if c // 9 in rows or c % 9 in columns else d for c, d in enumerate(grid))
        if solve(grid).status == "unique" and not all(grid):
            return to_line(grid)


def laid_at_random(random):
    puzzles = [puzzle_with_empty_lines(random) for _ in range(random.choice([1, 1, 2, 3]))]
    sheet = [["My puzzles"]] if random.random() < 0.3 else []
    across, gap = random.randrange(3), random.randrange(1, 4)
    spaced_rows, spaced_columns = random.random() < 0.25, random.random() < 0.25
    sheet += [[]] * random.randrange(3)
    for puzzle in puzzles:
        cells = with_spacers(cells_of(puzzle)) if spaced_rows else cells_of(puzzle)
        cells = turned(with_spacers(turned(cells))) if spaced_columns else cells
        sheet += [*moved(cells, 0, across), *[[]] * gap]
    return puzzles, exported(sheet, random.choice([0, 0, 1, 2]), random.choice(",;\t"))


@settings(max_examples=40)
@given(st.integers(0, 10**9))
def test_grids_laid_out_at_random_never_read_as_another_board(seed):
    puzzles, text = laid_at_random(Random(seed))
    entries = list(read_text(text))
    found = [to_line(entry.grid) for entry in entries if isinstance(entry, Puzzle)]
    assert set(found) <= set(puzzles), text
    assert found == puzzles or len(entries) > len(found), text


def test_most_of_them_are_read():
    cases = [laid_at_random(Random(seed)) for seed in range(20)]
    assert sum(read(text) == puzzles for puzzles, text in cases) >= 16


@pytest.mark.parametrize("stray", range(1, 9))
def test_a_stray_empty_row_or_column_is_passed_over(stray):
    for turn in (list, turned):
        sheet = turn(cells_of(EASY))
        sheet.insert(stray, [""] * 9)
        assert read(exported(turn(sheet))) == [EASY]


@pytest.mark.parametrize("total", [sum, len])
@pytest.mark.parametrize("label", ["", "Total"])
@pytest.mark.parametrize("puzzle", [EASY, SEVENTEEN])
def test_totals_are_no_part_of_the_grid(total, label, puzzle):
    def with_totals(sheet):
        return [[*row, str(total([int(cell) for cell in row if cell]))] for row in sheet]

    rows = turned(with_totals(turned(with_totals(cells_of(puzzle)))))
    assert read(exported([[label * (r == 9), *row] for r, row in enumerate(rows)])) == [puzzle]


@pytest.mark.parametrize("lower", [0, 2])
def test_a_table_beside_the_grid_is_passed_over(lower):
    fives = [[]] * lower + [["5" * (cell == "") for cell in row] for row in cells_of(EASY)]
    grid = cells_of(EASY) + [[""] * 9] * lower
    assert read(exported([[*a, "", *b] for a, b in zip(grid, fives, strict=True)])) == [EASY]


def test_grids_side_by_side_are_all_read():
    pairs = zip(cells_of(EASY), cells_of(DIFFICULT), strict=True)
    assert read(exported([[*left, "", *right] for left, right in pairs])) == [EASY, DIFFICULT]


def test_a_board_that_is_not_proper_is_read_only_where_it_has_one_place():
    clashing = "44" + EASY[2:]
    assert read(exported(moved(cells_of(clashing), 2, 2))) == [clashing]
    (error,) = read(exported(moved(cells_of(SEVERAL[9:] + SOLVED[:9]), 2, 2)))
    assert "line" in error


def test_a_damaged_grid_above_a_good_one_does_not_vanish():
    error, puzzle = read(exported([*cells_of(EASY)[:6], [], [], [], [], *cells_of(MASTER)]))
    assert "line 1" in error and puzzle == MASTER


@pytest.mark.parametrize("slip", ["#REF!", "25", "2?", "n/a"])
@pytest.mark.parametrize(("down", "row"), [(0, 0), (0, 4), (1, 8), (2, 8)])
def test_a_slip_is_named_and_never_moves_the_grid(slip, down, row):
    sheet = cells_of(DIFFICULT)
    sheet[row][next(column for column, text in enumerate(sheet[row]) if text)] = slip
    cause = f"line {down + row + 1}: found '{slip}', expected a digit or a blank"
    assert read(exported(moved(sheet, down, 0))) == [cause]


def test_a_heading_never_stands_in_for_an_empty_last_row():
    sheet = [list("123456789"), *cells_of(DIFFICULT)[:8], [""] * 9]
    [refusal] = read("".join(",".join(row) + "\n" for row in sheet))
    assert "cannot tell which empty cells" in refusal


def stacked(puzzles, layout):
    return exported([row for puzzle in puzzles for row in layout(cells_of(puzzle))], padding=1)


def sparse_puzzles(count):
    """Puzzles of 17 givens, many of them with an empty row at an edge."""
    random = Random(1)
    return [to_line(Shuffle.random(random).grid(from_line(SEVENTEEN))) for _ in range(count)]


STACKS = {
    "no gap": list,
    "a gap": lambda cells: [*cells, []],
    "titles": lambda cells: [["Puzzle"], *moved(cells, 0, 1), []],
    "spacers": lambda cells: [*turned(with_spacers(turned(with_spacers(cells)))), [], []],
}


@pytest.mark.parametrize("layout", STACKS)
def test_a_long_stack_is_read_without_searching_the_sheet(layout, monkeypatch):
    monkeypatch.setattr("ninefold.formats.dialects.sheet._search", None)
    puzzles = sparse_puzzles(130)
    assert read(stacked(puzzles, STACKS[layout])) == puzzles


@pytest.mark.parametrize("stray", range(12))
def test_a_sheet_with_spacers_may_have_one_more_empty_row(stray):
    sheet = turned(with_spacers(turned(with_spacers(cells_of(EASY)))))
    sheet.insert(stray, [])
    assert read(exported(sheet)) == [EASY]


@pytest.mark.parametrize("at", range(1, 9))
def test_a_blank_line_within_a_sheet_is_passed_over(at):
    lines = exported([["", *"123456789"], *moved(cells_of(EASY), 0, 1)]).splitlines()
    lines.insert(at + 1, "")
    assert read("\n".join(lines)) == [EASY]


@pytest.mark.parametrize("gap", range(1, 5))
def test_a_last_row_beyond_a_gap_is_not_lost(gap):
    cells = cells_of(EASY)
    (result,) = read(exported([*cells[:8], *[[]] * gap, cells[8]]))
    assert result == EASY or "cannot tell which empty cells" in result


def candidates_of(line):
    grid = from_line(line)
    return rows_of(
        [
            "".join(map(str, [grid[c]] if grid[c] else sorted(legal_digits(grid, c))))
            for c in range(81)
        ]
    )


def above(first, second):
    return exported([["Monday"], *moved(first, 0, 1), [], ["Tuesday"], *moved(second, 0, 1)])


def below(first, second):
    return above(second, first)


def beside(first, second):
    return exported([[*right, "", *left] for left, right in zip(first, second, strict=True)])


@pytest.mark.parametrize("place", [above, below, beside])
def test_a_grid_of_candidates_is_read_among_others(place):
    alone = read("\n".join(map(" ".join, candidates_of(MASTER))))
    assert sorted(read(place(candidates_of(MASTER), cells_of(EASY)))) == sorted([*alone, EASY])


@pytest.mark.parametrize("place", [above, below, beside])
def test_a_puzzle_in_one_cell_is_read_among_grids(place):
    found = read(place([[], [MASTER], *[[]] * 7], cells_of(EASY)))
    assert found == ([MASTER, EASY] if place is above else [EASY, MASTER])


UNREAD = {
    "16 givens": cells_of(re.sub("[1-9]", ".", SEVENTEEN, count=1)),
    "some notes": [
        [cell if len(cell) < 3 else "" for cell in row] for row in candidates_of(MASTER)
    ],
    "errors": [[cell and "#REF!" for cell in row] for row in cells_of(MASTER)],
    "rows as numbers": [[str(int(row.replace(".", "0")))] for row in rows_of(MASTER)],
}


@pytest.mark.parametrize("place", [above, below, beside])
@pytest.mark.parametrize("other", UNREAD)
def test_a_grid_that_is_not_read_does_not_vanish(other, place):
    found = read(place(UNREAD[other], cells_of(EASY)))
    found.remove(EASY)
    written = "".join(cell or "." for row in UNREAD[other] for cell in row)
    assert len(found) == 1 and ("found" in found[0] or found == [written])


def test_a_grid_of_candidates_may_have_a_stray_row():
    rows = candidates_of(MASTER)
    assert read(above([rows[0], [], *rows[1:]], cells_of(EASY))) == read(
        above(rows, cells_of(EASY))
    )


@pytest.mark.parametrize("six", ["6E+00", "6.00e+00"])
def test_a_digit_may_be_in_scientific_notation(six):
    assert read(exported(cells_of(EASY)).replace("6", six)) == [EASY]


def test_a_board_that_may_have_spacers_is_not_read_as_one_without():
    board = "".join("." if cell % 9 > 6 else digit for cell, digit in enumerate(EASY))
    (error,) = read(exported(turned(with_spacers(turned(cells_of(board)))), padding=2))
    assert "cannot tell which empty cells" in error
