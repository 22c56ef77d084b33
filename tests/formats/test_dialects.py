from random import Random

import pytest

from ninefold.core.grid import from_line, to_line
from ninefold.formats.puzzle import Puzzle
from ninefold.formats.reader import read_text
from ninefold.puzzles.shuffle import Shuffle
from tests.formats.layouts import LAYOUTS, lines, triples
from tests.formats.test_reader import laid_out, read, rows_of
from tests.puzzles import DIFFICULT, EASY, MASTER, SOLVED

# One of Gordon Royle's puzzles with 17 givens. Rows of two such puzzles seldom clash.
SEVENTEEN = "." * 7 + "1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."


@pytest.mark.parametrize(
    "title", ["2024-03-14", "2024-3-14", "3.14.2024", "500", "49", "12:30", "1.2/1.2/1.2", "9 9"]
)
@pytest.mark.parametrize("layout", ["blank 0", "spaced blank .", "frame", "comma", "blocks"])
def test_a_line_before_a_grid_that_is_no_row_of_it_is_its_title(title, layout):
    text = "".join(f"{title}\n{laid_out(layout, puzzle)}" for puzzle in (EASY, MASTER))
    assert [(to_line(p.grid), p.title) for p in read_text(text)] == [(EASY, title), (MASTER, title)]


def test_a_date_does_not_stand_in_for_a_lost_row():
    (error,) = read("\n".join(["2024-3-14", *rows_of(EASY)[1:]]))
    assert "8 rows and a line that may be a title" in error
    (error,) = read("\n".join(["Monday", "-" * 9, *lines(rows_of(MASTER)[:8], "-")]))
    assert "8 rows and a line that may be a spacer" in error


def test_a_grid_in_another_layout_is_not_taken_for_titles():
    assert read(laid_out("blank 0", EASY) + laid_out("frame", MASTER)) == [EASY, MASTER]


def test_27_triples_are_not_boxes_and_say_so():
    kept = [cell for cell, digit in enumerate(EASY) if digit != "."][:27]
    line = "".join(digit if cell in kept else "." for cell, digit in enumerate(EASY))
    (puzzle,) = read_text("\n".join(triples(rows_of(line), "{} {} {}")))
    assert to_line(puzzle.grid) == line and "row, column and digit" in puzzle.note


@pytest.mark.parametrize(
    ("form", "first"), [("{} {} {}", 0), ("<{},{},{}>,", 1), ("col {1} row {0} is {2}", 1)]
)
def test_triples_may_count_from_0_and_come_in_any_order(form, first):
    written = triples(rows_of(DIFFICULT), form, first)
    Random(1).shuffle(written)
    assert read("\n".join(written)) == [DIFFICULT]


def test_rows_in_threes_are_not_triples():
    (error,) = read("\n".join(LAYOUTS["threes"](rows_of(SOLVED))[:7]))
    assert "found 6 rows" in error


@pytest.mark.parametrize("between", ["", " "])
def test_spaces_with_no_frame_are_blanks_if_that_gives_one_solution(between):
    rows = [row.rstrip() for row in lines(rows_of(MASTER), " ", between)]
    (puzzle,) = read_text("\n".join(rows))
    assert to_line(puzzle.grid) == MASTER and "spaces" in puzzle.note
    assert not any(isinstance(e, Puzzle) for e in read_text("\n".join(map(str.strip, rows))))


def test_code_around_an_array_is_passed_over():
    code = "BOXES = [[0, 1, 2], [3, 4, 5], [6, 7, 8]]\ndef at(g, i):\n    return g[i // 9][i % 9]\n"
    assert read(code + laid_out("python", EASY) + code) == [EASY]


def test_an_array_that_is_never_closed_spares_what_follows():
    cut_short = "\n".join(laid_out("python", EASY).splitlines()[:7])
    error, puzzle = read(f"{cut_short}\n{MASTER}")
    assert "found 6 rows" in error and puzzle == MASTER


def test_a_saved_game_of_simple_sudoku_keeps_its_moves():
    (puzzle,) = read_text(laid_out("frame", DIFFICULT) + "\nI008\nE01002\n")
    assert (puzzle.progress.entries, puzzle.progress.eliminated) == (((0, 8),), ((1, 2),))


def test_a_link_to_a_server_does_not_vanish_from_a_list_of_links():
    puzzle, error = read(f"https://example.org/?bd={EASY}\nhttps://sudokupad.app/abc123")
    assert puzzle == EASY and "link" in error


def test_a_lost_row_never_makes_a_board_from_two():
    rng = Random(3)
    puzzles = [to_line(Shuffle.random(rng).grid(from_line(SEVENTEEN))) for _ in range(8)]
    rows = [row for puzzle in puzzles for row in rows_of(puzzle)]
    for lost in range(len(rows)):
        found = [e for e in read("\n".join(rows[:lost] + rows[lost + 1 :])) if e[0] in ".123456789"]
        assert set(found) <= set(puzzles) and len(found) >= 6


def test_a_long_run_of_rows_is_read_a_part_at_a_time():
    puzzles = [EASY, DIFFICULT, MASTER] * 90
    rows = [row for puzzle in puzzles for row in rows_of(puzzle)]
    found = read("\n".join(rows[:1075] + rows[1076:]))
    assert "found 8 rows" in found.pop(119) and found == puzzles[:119] + puzzles[120:]


def test_a_row_that_would_complete_either_of_two_grids_is_given_to_neither():
    # This grid's empty last row would do as well for the first row that the next has lost.
    above = SOLVED[:72] + "." * 9
    rows = [*rows_of(MASTER), *rows_of(above), *rows_of(SOLVED)[1:], *rows_of(DIFFICULT)]
    first, error, last = read("\n".join(rows))
    assert (first, last) == (MASTER, DIFFICULT) and "found 17 rows" in error


def test_ragged_numbers_are_passed_over_and_spare_the_grid_after_them():
    rng = Random(1)
    numbers = (f"{rng.randrange(10 ** rng.randrange(4, 9))} 17\n" for _ in range(200))
    assert EASY in read("".join(numbers) + "\n" + laid_out("blank 0", EASY))
    assert read("1234 5\n1234 56\n" * 15 + laid_out("blank 0", EASY)) == [EASY]
    assert "no puzzle" in read(" \n" * 9 + "words")[0]


def test_grids_between_spacers_are_found_though_one_has_an_empty_row():
    holed = SOLVED[:36] + "." * 9 + SOLVED[45:]
    spacer = "," * 8 + "\n"
    assert read(spacer + laid_out("comma", EASY) + spacer + laid_out("comma", holed) + spacer) == [
        EASY,
        holed,
    ]
