"""Files that are mostly something else: articles, programs, and tables of other numbers."""

from random import Random

import pytest

from ninefold.core.grid import BLOCK_ORDER
from ninefold.formats.reader import read_text
from tests.formats.test_code import facts
from tests.formats.test_reader import read, rows_of
from tests.puzzles import EASY, MASTER, SOLVED

NOTHING = "line 1: found no puzzle, expected nine rows of nine cells or a line of 81"
ARTICLE = "Some words of an article,\nwhich go on for a while.\n" * 10
FRAGMENTS = [
    "1 2 3 4\n5 6 7 8\n9 0 1 2\n",
    "limit 99999999999999999999999999999999.5\n",
    '<path d="M11.1 12.08c-2.33-4.51-.5-8.48.53-10.07"/>\n',
    "table = [" + "255, 17, 0, 3, " * 20 + "]\n",
    "530070000\n",
]
ZEROS = [" ".join(row) for row in rows_of(EASY.replace(".", "0"))]


@pytest.mark.parametrize("fragment", FRAGMENTS)
def test_a_fragment_among_other_text_is_passed_over(fragment):
    assert read(ARTICLE + fragment + ARTICLE + fragment) == [NOTHING]
    assert read(ARTICLE + fragment + ARTICLE + EASY) == [EASY]


@pytest.mark.parametrize("damaged", ["\n".join(ZEROS[:5]), EASY[:60], EASY.replace(".", "o")])
def test_a_damaged_puzzle_among_other_text_is_reported(damaged):
    error, puzzle = read(f"{ARTICLE}{damaged}\n{ARTICLE}{MASTER}")
    assert error.startswith("line 21: found") and puzzle == MASTER


def test_a_fragment_in_a_file_of_puzzles_is_reported():
    found = read("".join(f"Puzzle\n{line}\n" for line in [EASY] * 20 + [EASY[:25]]))
    assert found == [EASY] * 20 + ["line 42: found 25 cells, expected 81"]


def test_the_one_message_is_about_the_puzzle_and_not_a_fragment():
    (error,) = read("Title\n" + FRAGMENTS[0] + "Puzzle\n" + "\n".join(ZEROS[:8]))
    assert error == "line 6: found 8 rows (to line 13), expected 9"


@pytest.mark.parametrize(("width", "height"), [(3, 27 * 5), (9, 9 * 5), (9, 1200)])
def test_a_long_table_of_other_digits_gives_no_board(width, height):
    random = Random(1)
    rows = (" ".join(random.choices("123456789", k=width)) for _ in range(height))
    (error,) = read("\n".join(rows))
    assert "repeat too often" in error


def test_a_list_of_numbers_gives_no_board():
    (error,) = read("\n".join(map(str, range(700, 1420, 9))) + "\n1420")
    assert error.startswith("line 1: found")


def test_a_few_boards_that_were_made_to_clash_are_read():
    assert read("111111111\n" * 18) == ["1" * 81] * 2


def test_a_table_of_box_numbers_in_a_solver_is_no_board():
    boxes = [[3 * (row // 3) + column // 3 for column in range(9)] for row in range(9)]
    assert read(f"box = {boxes}\npuzzle = '{EASY}'") == [EASY]


@pytest.mark.parametrize(
    "margin", ["// ", " * ", "#' ", "-- ", "110 DATA ", "  .byte ", "Row 4?\n", "Enter row 1: "]
)
def test_a_grid_behind_a_margin_is_read(margin):
    assert read("".join(f"{margin}{row}\n" for row in ZEROS)) == [EASY]


def test_a_gams_table_is_read():
    rows = (f"r{n}  " + "   ".join(row) for n, row in enumerate(rows_of(EASY), 1))
    assert read("Table problem(r,c)\n" + "\n".join(rows).replace(".", " ") + ";") == [EASY]


def test_a_commented_puzzle_comes_with_a_note_and_only_for_want_of_another():
    (puzzle,) = read_text(f"# {MASTER}")
    assert "comment" in puzzle.note
    assert read(f"# {MASTER}\n{EASY}") == [EASY]
    (error,) = read(f"# {MASTER}\n" + "\n".join(ZEROS[:8]))
    assert "found 8 rows" in error


def test_a_commented_board_must_have_one_solution():
    assert read("# 1 1 1 1 1 1 1 1 1\n" * 9) == [NOTHING]


@pytest.mark.parametrize("joint", ["", " +", " ."])
def test_a_puzzle_in_two_strings_is_one(joint):
    assert read(f'load(\n  "{EASY[:45]}"{joint}\n  "{EASY[45:]}")') == [EASY]


def test_two_strings_in_a_list_are_not_joined():
    assert EASY not in read(f'[\n  "{EASY[:45]}",\n  "{EASY[45:]}"]')


def test_an_empty_list_is_a_blank():
    rows = (",".join(f"[{cell.strip('.')}]" for cell in row) for row in rows_of(EASY))
    assert read("puzzle = [[" + "],\n  [".join(rows) + "]]") == [EASY]


def test_constraints_of_a_linear_program_are_triples():
    assert read("\n".join(facts(EASY, "prob += choices[{}][{}][{}] == 1"))) == [EASY]


@pytest.mark.parametrize("start", ["<!DOCTYPE html>", "[Home](index.md)", "[![Build](b.svg)](ci)"])
def test_a_page_with_a_script_in_it_is_not_broken_json(start):
    assert read(f'{start}\nvar options = {{"dark": true}};\n{EASY}') == [EASY]


def test_spaces_that_give_no_puzzle_are_refused_as_such():
    (error,) = read("\n".join(rows_of(("1" + SOLVED[1:27] + EASY[27:]).replace(".", " "))))
    assert "spaces for blanks" in error


@pytest.mark.parametrize(
    "line",
    [
        "It was printed in 1979.[12] Later [citation needed] it spread (see 3.2, 1999).",
        "See [the page](https://example.org/a/b/some-long-page-name.html) for more.",
        "\tAn indented paragraph, with <em>markup</em> and a \\command.",
    ],
)
def test_brackets_links_and_markup_in_prose_are_passed_over(line):
    assert read(f"{line}\n" * 12 + EASY) == [EASY]


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#NAME?"])
def test_a_spreadsheets_error_in_the_first_cell_is_no_comment(error):
    table = "\n".join(",".join(row) for row in rows_of(EASY.replace(".", "0")))
    (cause,) = read(error + table[1:])
    assert error in cause


def test_other_xml_is_read_by_the_text_between_its_tags():
    rows = "".join(f"<row>{row}</row>\n" for row in rows_of(EASY))
    line = f"<game-2><problem>{MASTER}</problem></game-2>"
    assert read(f'<?xml version="1.0"?>\n<all>\n{rows}{line}\n</all>') == [EASY, MASTER]


def test_cells_that_only_make_sense_box_by_box_come_with_advice():
    in_boxes = "\n".join(rows_of("".join(EASY[cell] for cell in BLOCK_ORDER)))
    assert "--blocks" in next(read_text(in_boxes)).note
    assert next(read_text(in_boxes, blocks=True)).note == ""
    assert next(read_text("\n".join(rows_of("99" + EASY[2:])))).note == ""


def test_a_long_log_is_given_up_early():
    log = "".join(f"[2026-10-10 13:{n % 60:02}:36] [info] job {n} done\n" for n in range(20_000))
    [error] = read_text(log)
    assert "and stopped" in error.cause and error.line < 5000


def test_a_rounded_puzzle_beside_its_rounded_solution_is_not_passed_over():
    (error,) = read("quizzes,solutions\n4.30021E+78,8.64371E+80\n")
    assert "a spreadsheet has rounded" in error


@pytest.mark.parametrize("between", [" ", "  # ", " // "])
def test_a_comment_after_a_puzzle_is_its_title_as_it_was_written(between):
    title = 'A4 at 7:45, "row A" #2'
    assert [puzzle.title for puzzle in read_text(f"{EASY}{between}{title}\n")] == [title]
