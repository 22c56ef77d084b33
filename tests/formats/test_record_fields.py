"""Records with more fields: those that tell givens from other digits, and pencil marks."""

import json

import pytest

from ninefold.core.grid import BLOCK_ORDER, from_line, to_line
from ninefold.core.solver import solve
from ninefold.formats.reader import read_text
from ninefold.opening.resuming import position_note, position_of
from tests.puzzles import DIFFICULT, MASTER

ANSWER = to_line(solve(from_line(DIFFICULT)).solution)
EMPTY = [cell for cell, digit in enumerate(DIFFICULT) if digit == "."]
PLAYED = "".join(ANSWER[c] if c in EMPTY[:20] else DIFFICULT[c] for c in range(81))


def records(position, of_givens, of_others):
    return [
        {"row": c // 9 + 1, "col": c % 9 + 1, "value": int(digit)}
        | (of_others if c in EMPTY else of_givens)
        for c, digit in enumerate(position)
        if digit != "."
    ]


def xml(cells, field, cell):
    inside = (cell.format("".join(field.format(*pair) for pair in c.items())) for c in cells)
    return "<board>\n" + "\n".join(inside) + "\n</board>"


def table(cells):
    names = list({name: 0 for cell in cells for name in cell})
    rows = (",".join(str(cell.get(name, "")) for name in names) for cell in cells)
    return "\n".join([",".join(names), *rows])


FORMS = {
    "json": json.dumps,
    "attributes": lambda cells: xml(cells, ' {}="{}"', "<cell{}/>"),
    "elements": lambda cells: xml(cells, "<{0}>{1}</{0}>", "<cell>{}</cell>"),
    "table": table,
    "json lines": lambda cells: "\n".join(map(json.dumps, cells)),
    "python": lambda cells: f"cells = {cells}",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    ("of_givens", "of_others"),
    [
        ({"origin": "User"}, {"origin": "Calculated"}),
        ({"origin": "setter"}, {"origin": "User"}),
        ({"bold": True}, {}),
        ({}, {"guessed": True}),
        ({"valueType": "a"}, {"valueType": "b"}),
        ({"unlocked": False}, {"unlocked": True}),
        ({"given": True, "locked": False}, {"given": False, "locked": False}),
    ],
    ids=str,
)
def test_a_field_of_any_name_tells_the_givens(form, of_givens, of_others):
    (puzzle,) = read_text(FORMS[form](records(PLAYED, of_givens, of_others)))
    assert (to_line(puzzle.grid), to_line(position_of(puzzle).grid)) == (DIFFICULT, PLAYED)


@pytest.mark.parametrize(
    ("tag", "order"),
    [
        ("", range(81)),
        ("row", range(81)),
        ("box", BLOCK_ORDER),
        ("column", sorted(range(81), key=lambda cell: cell % 9)),
    ],
)
def test_a_field_tells_the_givens_among_elements_that_name_no_place(tag, order):
    cells = [f'<c by="{"ab"[c in EMPTY]}">{PLAYED[c].replace(".", "0")}</c>' for c in order]
    if tag:
        cells = [f"<{tag}>{''.join(cells[at : at + 9])}</{tag}>" for at in range(0, 81, 9)]
    (puzzle,) = read_text(f"<?xml version='1.0'?><board>{''.join(cells)}</board>")
    assert (to_line(puzzle.grid), to_line(position_of(puzzle).grid)) == (DIFFICULT, PLAYED)


def test_a_note_names_the_field():
    (puzzle,) = read_text(table(records(PLAYED, {"pen": 0}, {"pen": 1})))
    assert to_line(puzzle.grid) == DIFFICULT and "whose 'pen' is '0'" in puzzle.note


@pytest.mark.parametrize("between", ["\n", " "])
def test_the_name_of_a_fact_tells_the_givens(between):
    facts = records(PLAYED, {"by": "start"}, {"by": "move"})
    (puzzle,) = read_text(between.join("{by}({row},{col},{value}).".format(**f) for f in facts))
    assert to_line(puzzle.grid) == DIFFICULT


def test_the_words_around_a_list_divide_nothing():
    lines = ["({row}, {col}, {value}),".format(**cell) for cell in records(PLAYED, {}, {})]
    (puzzle,) = read_text("begin " + "\n".join(lines) + " end")
    assert to_line(puzzle.grid) == PLAYED


def test_the_smallest_proper_part_is_the_givens():
    cells = [{"selected": n == 0} | c for n, c in enumerate(records(PLAYED, {"k": 1}, {"k": 2}))]
    assert to_line(next(read_text(json.dumps(cells))).grid) == DIFFICULT


def test_a_field_with_no_proper_part_is_passed_over():
    cells = [cell | {"shaded": cell["row"] > 3} for cell in records(DIFFICULT, {}, {})]
    (puzzle,) = read_text(json.dumps(cells))
    assert (to_line(puzzle.grid), puzzle.note, puzzle.progress) == (DIFFICULT, "", None)


@pytest.mark.parametrize("form", FORMS)
def test_two_proper_parts_are_refused_unless_words_decide(form):
    (error,) = read_text(FORMS[form](records(ANSWER, {"ink": "red"}, {"ink": "blue"})))
    assert "'ink' divides the digits into two puzzles" in error.cause
    for fields in (({"kind": "clue"}, {"kind": "mine"}), ({"editable": False}, {"editable": True})):
        (puzzle,) = read_text(FORMS[form](records(ANSWER, *fields)))
        assert to_line(puzzle.grid) == DIFFICULT


@pytest.mark.parametrize("form", ["json", "attributes", "elements", "table"])
def test_the_notes_of_a_record_are_kept(form):
    marks = {"notes": [3, 7] if form == "json" else "37", "cornerMarks": "4"}
    cells = [{"row": 1, "col": 3, **marks}, *records(DIFFICULT, {}, {})]
    position = position_of(next(read_text(FORMS[form](cells))))
    assert (position.notes_in(2), position.marks_in(2)) == ({3, 7}, {4})


def test_notes_that_may_be_a_mask_are_left_out_with_a_note():
    cells = records(DIFFICULT, {}, {})
    (puzzle,) = read_text(json.dumps([{"row": 1, "col": 3, "notes": 68}, *cells]))
    assert not position_of(puzzle).notes and "left out" in position_note(puzzle)


def test_the_digit_needs_no_known_name():
    cells = [{"row": c // 9, "col": c % 9, "glyph": d.strip(".")} for c, d in enumerate(DIFFICULT)]
    assert to_line(next(read_text(json.dumps(cells))).grid) == DIFFICULT


def test_a_second_board_in_the_same_element_is_not_dropped():
    first, second = (
        [{"row": c // 9, "col": c % 9, "value": d.strip(".")} for c, d in enumerate(line)]
        for line in (DIFFICULT, MASTER)
    )
    (error,) = read_text(FORMS["attributes"](first + second))
    assert "second digit" in error.cause


def test_digits_that_count_from_0_are_refused():
    cells = [cell | {"value": cell["value"] - 1} for cell in records(DIFFICULT, {}, {})]
    (error,) = read_text(json.dumps(cells))
    assert "found 0 in a record" in error.cause


def test_the_number_of_fields_has_a_limit():
    (error,) = read_text(json.dumps(records(PLAYED, {f"f{n}": "a" for n in range(201)}, {})))
    assert "limit" in error.cause
