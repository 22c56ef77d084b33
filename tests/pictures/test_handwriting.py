"""Puzzles that have been written on. The hand is drawn from forms that the network has learnt."""

import json
from random import Random

import numpy as np
import pytest

from ninefold.cli import main
from ninefold.core.grid import cell_name, from_line, legal_digits, to_line
from ninefold.core.solver import solve
from ninefold.pictures.handwriting import Page, board_on
from ninefold.pictures.images import picture
from ninefold.pictures.reading import read_picture
from tests.pictures.drawn import degraded, written_on
from tests.pictures.test_reading import EMPTY, read, seen
from tests.puzzles import DIFFICULT

ANSWER = solve(from_line(DIFFICULT)).solution


def photo(entries, seed=0, line=DIFFICULT, **more):
    page = written_on(line, entries, Random(seed), **more)
    return picture(degraded(page, page.width, blur=0.7, noise=4, quality=85))


def right(cells):
    return {cell: ANSWER[cell] for cell in cells}


@pytest.mark.parametrize("count", [1, 12, len(EMPTY)])
def test_print_is_the_givens_and_handwriting_the_entries(count):
    (found,) = read(photo(entries := right(EMPTY[:count]), count))
    assert found.sure and to_line(found.givens) == DIFFICULT and dict(found.entries) == entries


def test_a_grid_that_is_all_handwritten_is_read_as_givens():
    givens = {cell: int(digit) for cell, digit in enumerate(DIFFICULT) if digit != "."}
    (found,) = read(photo(givens, line="." * 81))
    assert found.sure and to_line(found.givens) == DIFFICULT and not found.entries


def test_small_digits_are_notes():
    position = tuple(ANSWER[c] if c in EMPTY[:3] else d for c, d in enumerate(from_line(DIFFICULT)))
    notes = {cell: sorted(legal_digits(position, cell))[:2] for cell in EMPTY[10:18]}
    (grid,) = read_picture(photo(right(EMPTY[:3]), notes=notes), lambda: None).grids
    written = {(cell, digit) for cell, digits in notes.items() for digit in digits}
    assert grid.board.sure and grid.board.position == position
    assert len(grid.marks.read) > 8
    assert set(grid.marks.read) == {note for note in written if note[0] not in grid.marks.unclear}


def test_a_mistake_in_a_finished_grid_is_found_by_hint_and_by_check(tmp_path, capsys):
    cell = EMPTY[7]
    photo(right(EMPTY) | {cell: ANSWER[cell] % 9 + 1}).save(path := tmp_path / "a.png")
    assert main(["hint", "--json", str(path)]) == 1
    assert json.loads(capsys.readouterr().out)["mistakes"] == [cell_name(cell)]
    assert main(["check", "--json", str(path)]) == 1
    assert cell_name(cell) in json.loads(capsys.readouterr().out)["cells"]


def page(evidence, **doubts):
    """DIFFICULT in clear print, and some other cells, each with its evidence of a hand."""
    all_evidence = np.full(81, -20.0)
    all_evidence[list(evidence)] = list(evidence.values())
    line = "".join(str(ANSWER[c]) if c in evidence else d for c, d in enumerate(DIFFICULT))
    return Page(seen(line, **doubts), all_evidence)


@pytest.mark.parametrize(
    ("chances", "digit", "sure"),
    [
        ({8: 0.8, 3: 0.2}, 8, True),  # 8 is right
        ({8: 0.65, 3: 0.35}, 8, False),
        ({8: 0.1, 3: 0.9}, 3, False),
        ({8: 0.001, 3: 0.999}, 3, True),
        ({8: 0.3, 0: 0.7}, 0, False),
    ],
)
def test_the_solution_never_changes_an_entry_but_says_how_sure_it_must_be(chances, digit, sure):
    found = board_on(page({0: 20}, c0=chances))
    assert (found.position[0], found.doubtful) == (digit, () if sure else (0,))


def test_a_digit_that_could_be_print_is_settled_by_the_rules_or_else_named():
    alone = board_on(page({0: 0}))  # the cell opposite it is empty
    assert alone.sure and alone.entries == ((0, ANSWER[0]),)
    both = board_on(page({0: 0, 80: 0}))
    assert both.split_in_doubt and both.doubtful == (0, 80)


@pytest.mark.parametrize(("evidence", "is_given"), [(-5, False), (-20, True)])
def test_a_digit_that_spoils_the_pattern_is_a_given_only_if_it_is_surely_print(evidence, is_given):
    assert bool(board_on(page({0: evidence, 1: 20})).givens[0]) == is_given


def test_the_rules_never_correct_a_digit_in_silence():
    wrong = {ANSWER[0] % 9 + 1: 0.9, ANSWER[0]: 0.1}
    assert 0 in board_on(page({0: -13, 80: -13, 1: 20}, c0=wrong)).doubtful  # taken for print
    assert 0 in board_on(Page(seen(to_line(ANSWER), c0=wrong), np.full(81, 6.0))).doubtful


def test_check_says_that_it_leaves_the_entries_of_an_unfinished_grid_alone(tmp_path, capsys):
    photo(right(EMPTY[:12]), 12).save(path := tmp_path / "a.png")
    assert main(["check", str(path)]) == 0
    assert "only the givens were checked" in capsys.readouterr().err
