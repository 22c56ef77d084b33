"""Pencil marks in pictures, and pictures on the clipboard."""

import json

import pyperclip
import pytest
from PIL import ImageDraw

from ninefold.cli import main
from ninefold.core.grid import CELLS, cell_name, to_line
from ninefold.formats.reader import read_file
from ninefold.opening.editor import Editor, opened
from ninefold.play.commands import Verb
from tests.commands import do
from tests.pictures.drawn import DARK, LIGHT, board
from tests.review.test_review import WING, stalled


def stuck():
    """A board on which the singles and the first elimination are done; and its marks."""
    table = stalled(WING)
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
    editor.cursor.cell = cell = next(c for c in CELLS if draft.grid[c] and not WING[c])
    assert "now an entry" in do(editor, Verb.SWITCH)
    do(editor, Verb.ERASE)
    game = editor.start_game()
    assert not game.givens[cell] and set(game.position.struck) == set(first.eliminate)


def no_clipboard():
    raise pyperclip.PyperclipException


@pytest.mark.parametrize(
    ("has_picture", "paste", "said"),
    [
        (True, str, to_line(WING)),
        (False, lambda: to_line(WING), to_line(WING)),
        (False, lambda: "milk, eggs", "found no puzzle"),
        (False, str, "found nothing to read"),
        (False, no_clipboard, "found no clipboard"),
    ],
)
def test_the_clipboard(monkeypatch, capsys, has_picture, paste, said):
    monkeypatch.setattr(
        "PIL.ImageGrab.grabclipboard", lambda: board(to_line(WING)) if has_picture else None
    )
    monkeypatch.setattr(pyperclip, "paste", paste)
    assert main(["convert", "--clipboard"]) == (2 if "found" in said else 0)
    assert said in "".join(capsys.readouterr())
