"""Cells that are given as records: a row, a column and a digit, in any order."""

import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.core.grid import from_line, to_line
from ninefold.core.solver import solve
from ninefold.formats.reader import read_text
from tests.formats.layouts import numbers
from tests.formats.test_reader import read, rows_of
from tests.puzzles import DIFFICULT, EASY, MASTER, SOLVED

NAMES = [("row", "col", "value"), ("y", "x", "digit"), ("r", "c", "v"), ("Row", "Column", "Number")]


def lines(records, between=" "):
    return "\n".join(between.join(map(str, record.values())) for record in records)


def each(records, form, around="{}"):
    return "\n".join(around.format("".join(form.format(*f) for f in r.items())) for r in records)


def lists(records):
    return [list(record.values()) for record in records]


FORMS = {
    "heading": lambda r: f"{','.join(r[0])}\n{lines(r, ',')}",
    "wide heading": lambda r: (
        f"id;{';'.join(r[0])}\n" + lines([{"id": 90 + n} | one for n, one in enumerate(r)], ";")
    ),
    "json heading": lambda r: json.dumps([list(r[0]), *lists(r)]),
    "comment above": lambda r: f"# one clue a line: {' '.join(r[0])}\n\n{lines(r)}",
    "comment below": lambda r: f"{lines(r)}\n% ({', '.join(r[0])})",
    "inline": lambda r: each(r, "{}={} "),
    "json": lambda r: json.dumps({"clues": r}, indent=1),
    "json lines": lambda r: "\n".join(map(json.dumps, r)),
    "json lists": lambda r: json.dumps({"fields": list(r[0]), "cells": lists(r)}),
    "attributes": lambda r: "<b>\n" + each(r, ' {}="{}"', '<cell box="1"{}/>') + "\n</b>",
    "elements": lambda r: (
        "<?xml version='1.0'?><b>" + each(r, "<{0}>{1}</{0}>\n", "<a>{}</a>") + "</b>"
    ),
    "code": lambda r: f"# {', '.join(r[0])}\nclues = [\n" + ",\n".join(map(str, lists(r))) + "]",
    "sql": lambda r: (
        f"INSERT INTO t ({', '.join(r[0])}) VALUES\n"
        + ",\n".join(str(tuple(fields)) for fields in lists(r))
    ),
}


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=15)
@given(
    puzzle=st.sampled_from([EASY, DIFFICULT, MASTER]),
    names=st.sampled_from(NAMES),
    order=st.sampled_from(list(permutations(range(3)))),
    first=st.sampled_from([0, 1]),
    cells=st.permutations(range(81)) | st.just(range(81)),
)
def test_records_in_any_named_order_read_the_same(form, puzzle, names, order, first, cells):
    clues = [(c // 9 + first, c % 9 + first, int(puzzle[c])) for c in cells if puzzle[c] != "."]
    (found,) = read_text(FORMS[form]([{names[i]: clue[i] for i in order} for clue in clues]))
    assert (to_line(found.grid), found.note) == (puzzle, "")


def test_records_with_no_names_say_which_order_was_taken():
    clues = (f"{c // 9 + 1} {c % 9 + 1} {d}" for c, d in enumerate(EASY) if d != ".")
    (puzzle,) = read_text("\n".join(clues))
    assert to_line(puzzle.grid) == EASY and "read as row, column and digit" in puzzle.note


def test_a_record_for_every_cell_may_have_a_blank_or_a_players_digit():
    cells = [
        {"col": c % 9, "row": c // 9, "value": d.strip(".") or None} for c, d in enumerate(EASY)
    ]
    cells[4] |= {"value": 7, "given": False}
    assert read(json.dumps(cells)) == [EASY]


@pytest.mark.parametrize("form", ['{{"columns": {}}}', "by_col = {}"])
def test_an_array_of_columns_is_not_transposed(form):
    columns = [list(column) for column in zip(*numbers(rows_of(EASY)), strict=True)]
    assert read(form.format(columns)) == [EASY]


def every_cell(line):
    return [(cell // 9 + 1, cell % 9 + 1, digit.strip(".")) for cell, digit in enumerate(line)]


def test_a_record_for_every_cell_may_leave_its_blanks_empty():
    text = "row,col,value\n" + "".join(f"{r},{c},{d}\n" for r, c, d in every_cell(DIFFICULT))
    assert read(text) == [DIFFICULT]


@pytest.mark.parametrize("count", [81, 79])
def test_a_column_tells_givens_from_entries(count):
    cells = list(zip(every_cell(SOLVED), EASY, strict=True))
    cells.sort(key=lambda pair: count < 81 and pair[1] == ".")
    rows = [f"{r},{c},{d},{given != '.'}" for (r, c, d), given in cells[:count]]
    assert read("\n".join(["row,col,value,given", *rows])) == [EASY]


@pytest.mark.parametrize("first", [0, 1])
def test_the_rules_say_where_places_count_from_if_none_is_0_or_9(first):
    inner = "..........651..4...937.4..6.1..85..4.2.....9.9..67..5.1..5.736...6..197.........."
    solution = to_line(solve(from_line(inner)).solution)
    edge = 0 if first == 0 else 8  # the row and the column that have no given
    line = "".join("." if edge in divmod(c, 9) else d for c, d in enumerate(solution))
    clues = (f"{c // 9 + first},{c % 9 + first},{d}" for c, d in enumerate(line) if d != ".")
    assert read("\n".join(["row,col,value", *clues])) == [line]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("line", [EASY, DIFFICULT, "........1" + "." * 9 + SOLVED[18:]])
def test_the_rows_in_json_may_be_a_tables(delimiter, line):
    rows = [delimiter.join(digit.strip(".") for digit in row) for row in rows_of(line)]
    for document in (rows, {"rows": rows}, {"csv": "\n".join(rows)}):
        assert read(json.dumps(document)) == [line]


def test_a_tables_row_in_json_that_has_lost_a_field_is_refused():
    rows = [",".join(digit.strip(".") for digit in row) for row in rows_of(DIFFICULT)]
    rows[4] = rows[4].replace(",,", ",", 1)
    assert "8 cells" in read(json.dumps({"rows": rows}))[0]
