"""One game under way, as each format saves it."""

import json

from ninefold.core.grid import CELLS, from_line, legal_digits
from tests.formats import packing


def in_rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def all_candidates(position, less=()):
    """For each cell, its legal digits as text, less some."""
    grid = from_line(position)
    left = [sorted(d for d in legal_digits(grid, c) if (c, d) not in less) for c in CELLS]
    return ["" if grid[cell] else "".join(map(str, left[cell])) for cell in CELLS]


def sdk(givens, position, notes):
    marks = map(",".join, in_rows(notes))
    return "\n".join(
        ["[Puzzle]", *in_rows(givens), "[State]", *in_rows(position), "[PencilMarks]", *marks]
    )


def _open_sudoku(version, givens, position, fields):
    cells = zip(givens, position.replace(".", "0"), fields, strict=True)
    data = "".join(f"{digit}|{field}|{int(given == '.')}|" for given, digit, field in cells)
    return f'<opensudoku version="2"><game data="version: {version}&#10;{data}"/></opensudoku>'


def _mask(digits):
    return sum(1 << int(digit) - 1 for digit in digits)


def open_sudoku_lists(givens, position, notes):
    return _open_sudoku(1, givens, position, ["".join(f"{d}," for d in n) or "-" for n in notes])


def open_sudoku_masks(givens, position, notes):
    return _open_sudoku(3, givens, position, map(_mask, notes))


def open_sudoku_two_kinds(givens, position, notes, marks=("",) * 81):
    fields = [f"{_mask(mark)}|{_mask(note)}" for mark, note in zip(marks, notes, strict=True)]
    return _open_sudoku(4, givens, position, fields)


def f_puzzles(givens, position, notes, marks=("",) * 81):
    cells = [
        {
            "value": int(digit),
            "given": given != ".",
            "centerPencilMarks": list(map(int, note)),
            "cornerPencilMarks": list(map(int, mark)),
        }
        for given, digit, note, mark in zip(
            givens, position.replace(".", "0"), notes, marks, strict=True
        )
    ]
    return "fpuz" + packing.lz(json.dumps({"size": 9, "grid": in_rows(cells)}))


def sudokupad(givens, position, notes, marks=("",) * 81):
    cells = [
        {"value": digit.strip("."), "given": given != "."}
        | {"centremarks": list(map(int, note)), "pencilMarks": list(mark)}
        for given, digit, note, mark in zip(givens, position, notes, marks, strict=True)
    ]
    return "scl" + packing.lz(json.dumps({"cells": in_rows(cells)}))


def _coach_state(givens, position, notes, marks):
    return {
        "givenDigits": givens.replace(".", "0"),
        "userDigits": position.replace(".", "0"),
        "userCellCandidates": "-".join(str(_mask(digits) << 1) for digits in notes),
        "userBoxCandidates": "-".join(str(_mask(digits) << 1) for digits in marks),
    }


def coach(givens, position, notes, marks=("",) * 81):
    return packing.coach(givens, **_coach_state(givens, position, notes, marks))


def coach_whole_progress(givens, position, notes, marks=("",) * 81):
    start = json.dumps({"version": 7, "givenDigits": givens.replace(".", "0")})
    shown = json.dumps(_coach_state(givens, position, notes, marks))
    return "32_" + packing.zlib_base32(json.dumps({"i": 1, "a": [start, shown, start], "b": []}))


def json_lists(givens, position, notes):
    lists = in_rows([list(map(int, digits)) for digits in notes])
    return json.dumps({"notes": lists, "current": in_rows(position), "puzzle": givens}, indent=1)


def json_strings(givens, position, notes):
    return json.dumps({"puzzle": givens, "state": position, "pencilMarks": in_rows(notes)})


def json_two_kinds(givens, position, notes, marks=("",) * 81):
    return json.dumps({"puzzle": givens, "state": position, "notes": notes, "cornerMarks": marks})


WITH_CORNER_MARKS = [
    open_sudoku_two_kinds,
    f_puzzles,
    sudokupad,
    coach,
    coach_whole_progress,
    json_two_kinds,
]
SAVED_GAMES = [
    sdk,
    open_sudoku_lists,
    open_sudoku_masks,
    *WITH_CORNER_MARKS,
    json_lists,
    json_strings,
]


def sdx(givens, position, candidates):
    cells = zip(givens, position, candidates, strict=True)
    texts = [marks or ("u" + digit if given == "." else given) for given, digit, marks in cells]
    return "\n".join(map(" ".join, in_rows(texts)))


def hodoku(givens, position, eliminated=()):
    cells = zip(givens, position, strict=True)
    grid = "".join(digit if digit == given else "+" + digit for given, digit in cells)
    deleted = " ".join(f"{digit}{cell // 9 + 1}{cell % 9 + 1}" for cell, digit in eliminated)
    return f":0000:x:{grid}:{deleted}:111 222::"
