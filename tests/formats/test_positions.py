import json

import pytest

from ninefold.core.grid import BLOCK_ORDER, from_line, to_line
from ninefold.core.solver import solve
from ninefold.formats.reader import read_text
from ninefold.opening.resuming import RESUMED, position_note, position_of, resumed_game
from ninefold.play.commands import Verb
from tests.commands import do
from tests.formats.saved import (
    SAVED_GAMES,
    WITH_CORNER_MARKS,
    all_candidates,
    hodoku,
    in_rows,
    sdk,
    sdx,
)
from tests.puzzles import DIFFICULT, EASY, SOLVED, at

PLAYED = "86" + DIFFICULT[2:]  # with two right entries
ELIMINATED = [(at("B1"), 9)]  # a legal digit, but not the true one
NO_NOTES = [""] * 81


def read(text, **options):
    (puzzle,) = read_text(text, **options)
    assert to_line(puzzle.grid) == DIFFICULT
    return position_of(puzzle)


def noted(position):
    return ["".join(map(str, sorted(position.notes_in(cell)))) for cell in range(81)]


@pytest.mark.parametrize("save", SAVED_GAMES)
def test_a_few_notes_are_kept_and_rule_nothing_out(save):
    notes = ["", "", "37", *[""] * 77, "1"]
    position = read(save(DIFFICULT, PLAYED, notes))
    assert (to_line(position.grid), noted(position)) == (PLAYED, notes)
    assert not position.eliminated


@pytest.mark.parametrize("save", SAVED_GAMES)
def test_notes_in_full_are_candidates(save):
    candidates = all_candidates(PLAYED, less=ELIMINATED)
    position = read(save(DIFFICULT, PLAYED, candidates))
    assert (list(position.eliminated), noted(position)) == (ELIMINATED, candidates)


@pytest.mark.parametrize("save", WITH_CORNER_MARKS)
def test_corner_marks_are_box_marks_and_never_candidates(save):
    marks = all_candidates(PLAYED, less=ELIMINATED)
    position = read(save(DIFFICULT, PLAYED, NO_NOTES, marks))
    assert ["".join(map(str, sorted(position.marks_in(cell)))) for cell in range(81)] == marks
    assert not position.notes and not position.eliminated


@pytest.mark.parametrize("save", WITH_CORNER_MARKS)
@pytest.mark.parametrize("also_in_centre", [True, False])
def test_a_true_digit_in_the_corner_is_not_eliminated(save, also_in_centre):
    cell = at("B1")
    true = solve(from_line(DIFFICULT)).solution[cell]
    notes = all_candidates(
        PLAYED, less=ELIMINATED if also_in_centre else [*ELIMINATED, (cell, true)]
    )
    marks = [str(true) if other == cell else "" for other in range(81)]
    position = read(save(DIFFICULT, PLAYED, notes, marks))
    assert (list(position.eliminated), list(position.marks)) == (ELIMINATED, [(cell, true)])


def test_a_note_in_every_cell_is_not_yet_a_full_set():
    lowest = [digits[:2] for digits in all_candidates(PLAYED)]
    assert not read(sdk(DIFFICULT, PLAYED, lowest)).eliminated


def test_a_pencil_mark_grid_and_a_hodoku_line_give_the_same_position():
    candidates = all_candidates(PLAYED, less=ELIMINATED)
    # A lone candidate would read as a given, so those cells keep a digit that a peer holds.
    padded = [
        marks + next(d for d in PLAYED[cell // 9 * 9 :] if d != ".") if len(marks) == 1 else marks
        for cell, marks in enumerate(candidates)
    ]
    position = read(sdx(DIFFICULT, PLAYED, padded))
    assert position == read(hodoku(DIFFICULT, PLAYED, ELIMINATED))
    assert not next(read_text(hodoku(DIFFICULT, PLAYED, ELIMINATED))).title
    assert (to_line(position.grid), list(position.eliminated)) == (PLAYED, ELIMINATED)
    assert noted(position) == candidates


def test_entries_move_with_their_blocks():
    givens, played = ("".join(line[cell] for cell in BLOCK_ORDER) for line in (EASY, SOLVED))
    (puzzle,) = read_text(hodoku(givens, played), blocks=True)
    assert to_line(position_of(puzzle).grid) == SOLVED


def test_each_game_of_a_file_keeps_its_own_state():
    text = (
        f"{sdk(DIFFICULT, PLAYED, NO_NOTES)}\n[Puzzle]\n{EASY}\n[Puzzle]\n{EASY}\n[State]\n{SOLVED}"
    )
    assert [to_line(position_of(p).grid) for p in read_text(text)] == [PLAYED, EASY, SOLVED]


def test_a_solution_beside_the_puzzle_is_no_position():
    (puzzle,) = read_text(json.dumps({"puzzle": EASY, "solution": SOLVED}))
    assert puzzle.progress is None


@pytest.mark.parametrize(
    ("text", "kept", "cause"),
    [
        (sdk(DIFFICULT, PLAYED[:-1], NO_NOTES), DIFFICULT, "saved entries"),
        (sdk(DIFFICULT, EASY, NO_NOTES), DIFFICULT, "saved entries"),
        (sdk(DIFFICULT, PLAYED, ["q", *NO_NOTES[1:]]), PLAYED, "saved notes"),
        (sdk(DIFFICULT, PLAYED, NO_NOTES[1:]), PLAYED, "saved notes"),
        (json.dumps({"puzzle": DIFFICULT, "state": in_rows(PLAYED)[1:]}), DIFFICULT, "entries"),
        (json.dumps({"puzzle": DIFFICULT, "notes": [[1, 0, 1]] * 81}), DIFFICULT, "notes"),
        (hodoku(DIFFICULT, PLAYED, [(0, 0)]), PLAYED, "found '011'"),
    ],
    ids=range(7),
)
def test_damaged_progress_is_left_out_with_a_note_and_spares_the_givens(text, kept, cause):
    (puzzle,) = read_text(text)
    assert to_line(read(text).grid) == kept and not read(text).notes
    assert cause in position_note(puzzle) and cause not in puzzle.note


@pytest.mark.parametrize(
    "beside",
    [
        {"notes": [68] * 81},
        {"notes": {"2": [3, 7]}},
        {"notes": ["37"] * 81, "candidates": ["137"] * 81},
        {"state": {"0,0": 8}},
        {"state": {"board": PLAYED, "notes": ["37"] * 81}},
    ],
    ids=range(5),
)
def test_a_game_in_a_form_that_is_not_read_is_left_out_with_a_note(beside):
    (puzzle,) = read_text(json.dumps({"puzzle": DIFFICULT, **beside}))
    assert to_line(puzzle.grid) == DIFFICULT and "left out" in position_note(puzzle)


@pytest.mark.parametrize(
    "beside",
    [{"notes": "No. 12"}, {"notes": ["Hard"]}, {"remarks": [1]}, {"state": "new"}, {"notes": []}],
    ids=range(5),
)
def test_words_beside_a_puzzle_are_no_game(beside):
    assert next(read_text(json.dumps({"puzzle": DIFFICULT, **beside}))).progress is None


def test_a_game_goes_on_from_the_position_and_undo_goes_back_to_the_givens():
    game = resumed_game(next(read_text(hodoku(DIFFICULT, PLAYED, ELIMINATED))))
    assert (to_line(game.position.grid), list(game.position.eliminated)) == (PLAYED, ELIMINATED)
    assert game.preface == RESUMED
    do(game, Verb.UNDO)
    assert to_line(game.position.grid) == DIFFICULT


def test_a_finished_game_starts_afresh():
    game = resumed_game(next(read_text(hodoku(EASY, SOLVED))))
    assert to_line(game.position.grid) == EASY and "afresh" in game.preface


def test_box_marks_come_into_the_game():
    marks = ["", "", "37", *[""] * 78]
    game = resumed_game(next(read_text(WITH_CORNER_MARKS[0](DIFFICULT, PLAYED, NO_NOTES, marks))))
    assert game.position.marks_in(2) == {3, 7}
