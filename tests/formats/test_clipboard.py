"""A clipboard that holds both text and a picture."""

import io

import pyperclip
import pytest

from ninefold.core.grid import from_line
from ninefold.formats import reader
from ninefold.formats.puzzle import Puzzle
from tests.formats.test_reader import shown
from tests.formats.test_sheets import cells_of, exported
from tests.puzzles import EASY, MASTER

CELLS = exported(cells_of(EASY), delimiter="\t")


@pytest.fixture(autouse=True)
def picture_of_master(monkeypatch):
    monkeypatch.setattr(reader, "_clipboard_picture", io.BytesIO)
    monkeypatch.setattr(reader, "_in_pictures", lambda *_: [Puzzle(from_line(MASTER))])


def pasted(monkeypatch, paste):
    monkeypatch.setattr(pyperclip, "paste", paste)
    return shown(reader.read_source(reader.CLIPBOARD))


@pytest.mark.parametrize("text", [CELLS, EASY])
def test_a_puzzle_in_the_text_comes_first(monkeypatch, text):
    assert pasted(monkeypatch, lambda: text) == [EASY]


def test_a_damaged_grid_in_the_text_is_reported(monkeypatch):
    (error,) = pasted(monkeypatch, lambda: CELLS.replace("6", "#REF!", 1))
    assert "#REF!" in error


@pytest.mark.parametrize("text", ["", "https://example.org/sudoku.png", "Monday\nEasy"])
def test_the_picture_is_read_if_the_text_has_no_grid(monkeypatch, text):
    assert pasted(monkeypatch, lambda: text) == [MASTER]


def test_the_picture_is_read_if_its_bytes_are_given_as_text(monkeypatch):
    assert pasted(monkeypatch, b"\x89PNG".decode) == [MASTER]
