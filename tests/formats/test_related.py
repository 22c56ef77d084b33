"""Answers, and the several grids of one game."""

from ninefold.core.grid import CELLS, from_line, legal_digits, to_line
from ninefold.formats.reader import read_text
from tests.formats.layouts import lines
from tests.formats.test_reader import laid_out, read, rows_of
from tests.puzzles import EASY, EMPTY, MASTER, SOLVED, at

POSITION = SOLVED[:9] + EASY[9:]  # with the entries A5 and A8


def pencilled(line):
    grid = from_line(line)
    marks = [str(grid[c] or "".join(map(str, sorted(legal_digits(grid, c))))) for c in CELLS]
    return "\n".join(" ".join(marks[start : start + 9]) for start in range(0, 81, 9)) + "\n"


def test_a_full_grid_that_completes_an_earlier_puzzle_is_its_answer():
    text = "\n".join(laid_out("frame", line) for line in (EASY, MASTER, SOLVED))
    assert read(text) == [EASY, MASTER]
    assert read(text, answers=True) == [EASY, MASTER, SOLVED]


def test_other_full_grids_are_kept():
    clashing = SOLVED[:4] + "4" + SOLVED[5:]
    for boards in ([SOLVED, EASY], [MASTER, SOLVED], [EMPTY, SOLVED], [EASY, clashing]):
        assert read("\n".join(boards)) == boards


def test_givens_entries_and_candidates_are_one_game():
    text = "\n".join([laid_out("frame", line) for line in (MASTER, EASY, POSITION)])
    other, game = read_text(f"{text}\n{pencilled(POSITION)}")
    assert (to_line(other.grid), to_line(game.grid)) == (MASTER, EASY)
    assert game.progress.entries == ((at("A5"), 7), (at("A8"), 9))
    assert (at("B1"), 8) in game.progress.notes and (at("B1"), 1) in game.progress.eliminated


def test_with_no_candidates_a_fuller_grid_is_a_puzzle_of_its_own():
    text = "\n\n".join("\n".join(lines(rows_of(line))) for line in (EASY, POSITION))
    assert read(text) == [EASY, POSITION]
