"""Pencil marks in pictures, and pictures on the clipboard."""

import json
from itertools import product

import pyperclip
import pytest
from PIL import ImageDraw

from ninefold.cli import main
from ninefold.core.grid import CELLS, DIGITS, UNITS, cell_name, from_line, legal_digits, to_line
from ninefold.core.solver import solve
from ninefold.formats.reader import read_file, read_text
from ninefold.opening.drafts import opened
from ninefold.opening.editor import Editor
from ninefold.play.commands import Verb
from tests.commands import do
from tests.formats.saved import sdk
from tests.pictures.drawn import DARK, LIGHT, board
from tests.play.players import stalled
from tests.puzzles import EASY, LATE_WING, SOLVED


def stuck():
    """A board on which the singles and the first elimination are done; and its marks."""
    table = stalled(from_line(LATE_WING))
    table.ask(Verb.HINT)
    first = table.game.hint.step
    table.ask(Verb.APPLY_HINT)
    position = table.game.position
    marks = {
        c: "".join(map(str, sorted(position.candidates(c)))) for c in CELLS if not position.grid[c]
    }
    return table, first, marks


@pytest.fixture
def hint(tmp_path, capsys):
    def hint(image):
        image.save(tmp_path / "a.png")
        main(["hint", "--json", str(tmp_path / "a.png")])
        out, err = capsys.readouterr()
        return json.loads(out), err

    return hint


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize("layout", ["keypad", "centre", "corners"])
def test_marks_are_read_and_the_hint_starts_from_them(hint, theme, layout):
    table, first, marks = stuck()
    marks = {
        cell: digits for cell, digits in marks.items() if layout == "keypad" or len(digits) < 5
    }
    record, _ = hint(
        board(to_line(table.game.position.grid), None, marks, 72, theme=theme, layout=layout)
    )
    assert record["marks"] == [marks.get(cell, "") for cell in CELLS] and not record["mistakes"]
    assert first.text not in [step["text"] for step in record["steps"]]


@pytest.mark.parametrize("smudged", [False, True])
def test_a_missing_true_digit_is_blamed_unless_its_cell_is_unclear(hint, smudged):
    table, _, marks = stuck()
    cell = max(marks, key=lambda cell: len(marks[cell]))
    true = table.solution[cell]
    marks[cell] = marks[cell].replace(str(true), "")
    image = board(to_line(table.game.position.grid), None, marks, 72)
    if smudged:
        x = 20 + 72 * (cell % 9 + 0.2 + 0.3 * ((true - 1) % 3))
        y = 20 + 72 * (cell // 9 + 0.2 + 0.3 * ((true - 1) // 3))
        for side in (-6, 6):
            ImageDraw.Draw(image).line((x - side, y - 8, x + side, y + 8), "#555", 3)
    record, notes = hint(image)
    assert record["mistakes"] == ([] if smudged else [cell_name(cell)])
    assert (f"check the pencil marks in {cell_name(cell)}" in notes) == smudged


def test_a_few_marks_are_no_candidates(hint):
    table, _, marks = stuck()
    few = {
        cell: digits.replace(str(table.solution[cell]), "") for cell, digits in [*marks.items()][:4]
    }
    assert not hint(board(to_line(table.game.position.grid), None, few, 72))[0]["mistakes"]


def box_pairs(line):
    """A digit is noted only where its box has just two places for it."""
    grid, marks = from_line(line), {}
    for digit, box in product(DIGITS, UNITS[18:]):
        places = [c for c in box.cells if not grid[c] and digit in legal_digits(grid, c)]
        for cell in places if len(places) == 2 else ():
            marks[cell] = marks.get(cell, "") + str(digit)
    return marks


def test_a_picture_and_a_saved_game_agree_that_box_pairs_are_no_candidates(hint):
    line = "768293.5..3.8659279251473862...3856.6.3.527.885.7162.3382679..5.9..816.2..6.248.9"
    marks, solution = box_pairs(line), solve(from_line(line)).solution
    assert len(marks) > 0.8 * line.count(".")
    assert any(str(solution[cell]) not in digits for cell, digits in marks.items())
    notes = [marks.get(cell, "") for cell in CELLS]
    record, _ = hint(board(line, None, marks, 72))
    assert record["marks"] == notes and not record["mistakes"]
    assert not next(read_text(sdk(line, line, notes))).progress.eliminated


def killer(line):
    """The board, with a cage for every two or three cells of a row."""
    image = board(line, pitch=72, height=0.55)
    pen, answer = ImageDraw.Draw(image), solve(from_line(EASY)).solution
    for row, (start, end) in product(range(9), [(0, 2), (2, 5), (5, 7), (7, 9)]):
        left, top, right = 25 + 72 * start, 25 + 72 * row, 15 + 72 * end
        for x, y in product(range(left, right, 8), (top, top + 62)):
            if y > top or x > left + 24:
                pen.line((x, y, x + 3, y), "#555")
        for x, y in product((left, right), range(top + 24, top + 62, 8)):
            pen.line((x, y, x, y + 3), "#555")
        total = sum(answer[9 * row + start : 9 * row + end])
        pen.text((left, top - 2), str(total), "black", font_size=18)
    return image


def test_a_killers_sums_are_no_marks(hint):
    record, notes = hint(killer(EASY))
    assert record["puzzle"] == EASY and not any(record["marks"]) and "Killer's sums" in notes


def test_a_killer_that_needs_its_sums_is_refused(tmp_path):
    killer("." * 18 + EASY[18:]).save(tmp_path / "a.png")
    (error,) = read_file(str(tmp_path / "a.png"))
    assert "a variant (a Killer's sums)" in error.cause


def test_one_mark_in_the_corner_of_each_cell_is_no_sum(hint):
    solution = solve(from_line(EASY)).solution
    marks = {cell: str(solution[cell]) for cell in CELLS[:30] if EASY[cell] == "."}
    record, _ = hint(board(EASY, None, marks, 72, layout="corners"))
    assert record["marks"] == [marks.get(cell, "") for cell in CELLS]


@pytest.mark.parametrize(
    ("line", "said"), [(SOLVED, "taken as givens too"), ("." * 18 + EASY[18:], "a variant")]
)
def test_the_note_says_what_a_picture_cannot_show(hint, line, said):
    assert said in hint(board(line))[1]


def test_a_full_set_that_lacks_many_true_digits_blames_nothing_and_says_why(hint):
    table, _, marks = stuck()
    for cell in sorted(marks, key=lambda cell: len(marks[cell]))[-3:]:
        marks[cell] = marks[cell].replace(str(table.solution[cell]), "")
    record, notes = hint(board(to_line(table.game.position.grid), None, marks, 72))
    assert not record["mistakes"] and "in 3 cells the pencil marks, as read, lack" in notes


def test_the_editor_passes_the_marks_on_and_can_switch_a_given(tmp_path):
    table, first, marks = stuck()
    board(to_line(table.game.position.grid), None, marks, 72).save(tmp_path / "a.png")
    draft, editor = opened(next(read_file(str(tmp_path / "a.png")))), Editor()
    editor.load(draft.grid, draft.marks)
    editor.cursor.cell = cell = next(
        c for c in CELLS if draft.grid[c] and not from_line(LATE_WING)[c]
    )
    assert "now an entry" in do(editor, Verb.SWITCH)
    do(editor, Verb.ERASE)
    game = editor.start_game()
    assert not game.givens[cell] and set(game.position.eliminated) == set(first.eliminate)


def no_clipboard():
    raise pyperclip.PyperclipException


@pytest.mark.parametrize(
    ("has_picture", "paste", "said"),
    [
        (True, str, to_line(from_line(LATE_WING))),
        (False, lambda: to_line(from_line(LATE_WING)), to_line(from_line(LATE_WING))),
        (False, lambda: "milk, eggs", "found no puzzle"),
        (False, str, "found nothing to read"),
        (False, no_clipboard, "found no clipboard"),
    ],
)
def test_the_clipboard(monkeypatch, capsys, has_picture, paste, said):
    monkeypatch.setattr(
        "PIL.ImageGrab.grabclipboard",
        lambda: board(to_line(from_line(LATE_WING))) if has_picture else None,
    )
    monkeypatch.setattr(pyperclip, "paste", paste)
    assert main(["convert", "--clipboard"]) == (2 if "found" in said else 0)
    assert said in "".join(capsys.readouterr())
