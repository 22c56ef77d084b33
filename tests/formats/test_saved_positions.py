"""However a save tells its givens from the player's digits, only the givens are the puzzle."""

import json

import pytest

from ninefold.core.grid import to_line
from ninefold.formats.reader import read_text
from ninefold.opening.resuming import position_of
from tests.formats.test_record_fields import ANSWER, EMPTY, PLAYED, records
from tests.puzzles import DIFFICULT


def rows(cells):
    cells = list(cells)
    return [cells[at : at + 9] for at in range(0, 81, 9)]


def numbers(line):
    return [int(digit) for digit in line.replace(".", "0")]


def html(position, given, other):
    cells = [
        (other if cell in EMPTY else given).format(digit.strip("."))
        for cell, digit in enumerate(position)
    ]
    lines = (f"<tr><td>{'<td>'.join(row)}" for row in rows(cells))
    return "<table>\n" + "\n".join(lines) + "\n</table>"


def saves(position):
    grid, givens = numbers(position), numbers(DIFFICULT)
    moves = "".join(digit if cell in EMPTY else "." for cell, digit in enumerate(position))
    objects = [{"value": d, "isGiven": bool(g)} for d, g in zip(grid, givens, strict=True)]
    documents = [
        {"grid": rows(grid), "fixed": rows(map(bool, givens))},
        {"board": grid, "editable": [int(not digit) for digit in givens]},
        {"board": rows(objects)},
        {"entries": records(moves, {}, {}), "givens": records(DIFFICULT, {}, {})},
        records(position, {"meta": {"given": True}}, {"meta": {"given": False}}),
        records(position, {"origin": "puzzle"}, {"origin": "solver"}),
    ]
    yield from map(json.dumps, documents)
    yield html(position, '<input value="{}" readonly>', '<input value="{}">')
    yield html(position, "{}", '<input value="{}">')


@pytest.mark.parametrize("position", [PLAYED, ANSWER], ids=["under way", "finished"])
def test_a_players_digits_are_entries(position):
    for text in saves(position):
        (puzzle,) = read_text(text)
        assert to_line(puzzle.grid) == DIFFICULT, text
        assert to_line(position_of(puzzle).grid) == position, text


def test_a_board_beside_its_start_is_one_game():
    (puzzle,) = read_text(json.dumps({"board": numbers(PLAYED), "initial": numbers(DIFFICULT)}))
    assert (to_line(puzzle.grid), to_line(position_of(puzzle).grid)) == (DIFFICULT, PLAYED)
