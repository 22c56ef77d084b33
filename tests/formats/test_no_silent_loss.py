"""Grids that are read in spite of something odd, or else named in an error."""

import json

import pytest

from ninefold.core.grid import BLOCK_ORDER, from_line, to_line
from ninefold.core.solver import solve
from ninefold.formats.reader import read_source, read_text
from tests.formats.test_markup import table
from tests.formats.test_reader import laid_out, read, rows_of, shown
from tests.formats.test_sheets import candidates_of
from tests.puzzles import EASY, MASTER, SOLVED

ZEROS = rows_of(MASTER.replace(".", "0"))
NUMBERS = list(map(int, ZEROS))


@pytest.mark.parametrize(
    "lines",
    [
        [f"row[{n}] = {row:9};" for n, row in enumerate(NUMBERS, 1)],
        [f"add {row} please" for row in NUMBERS],
        [f"Enter row {n}: {row}" for n, row in enumerate(ZEROS, 1)],
        [f"rows = {NUMBERS}"],
        rows_of(MASTER.replace(".", "#")),
        [table(line=MASTER).replace("<td></td><td></td>", "<td colspan=2></td>")],
    ],
    ids=range(6),
)
def test_a_grid_that_is_seen_but_not_read_is_an_error(lines):
    error, puzzle = read("\n".join(["Monday", *lines, "", "Tuesday", laid_out("blank .", EASY)]))
    assert error.startswith("line 2: found") and puzzle == EASY


def test_rows_as_numbers_in_json_are_an_error():
    error, puzzle = read(json.dumps({"monday": NUMBERS, "tuesday": EASY}))
    assert "a layout that is not read" in error and puzzle == EASY


def test_other_numbers_and_a_commented_grid_are_no_error():
    prices = [f"item {n} costs {n * 7919 % 1000}000" for n in range(1, 30)]
    assert read("\n".join([*prices, *(f"# {row}" for row in ZEROS), EASY])) == [EASY]


def test_a_grid_behind_margins_past_the_second_look_is_an_error():
    grid = "".join(f"// {row}\n" for row in ZEROS)
    puzzle, error = read(grid + "\n" * 2000 + grid)
    assert puzzle == MASTER and error.startswith("line 2010") and "the limit" in error


@pytest.mark.parametrize(
    "layout", ["blank .", "spaced blank .", "one line", "frame", "json strings"]
)
@pytest.mark.parametrize("sign", ["\u03a7", "\u0427", "°", "\ufffd"])
@pytest.mark.parametrize("puzzle", [MASTER, SOLVED[:36] + "." * 9 + SOLVED[45:]])
def test_one_foreign_sign_may_stand_for_every_blank(layout, sign, puzzle):
    assert read(laid_out(layout, puzzle).replace(".", sign)) == [puzzle]


def test_a_times_sign_in_a_code_page_is_a_blank(tmp_path):
    text = laid_out("spaced blank .", MASTER).replace(".", "\u00d7")
    (tmp_path / "a").write_bytes(text.encode("cp1252"))
    assert shown(read_source(str(tmp_path / "a"))) == [MASTER]


def test_a_foreign_sign_among_other_blanks_is_a_slip():
    (error,) = read(laid_out("spaced blank .", MASTER).replace("9", "é"))
    assert "found 'é'" in error


@pytest.mark.parametrize(("before", "after"), [("", ",9"), ("7,", ""), ("12,", ",3,4")])
def test_81_cells_may_have_other_numbers_beside_them(before, after):
    (puzzle,) = read_text(before + ",".join("".join(ZEROS)) + after)
    assert to_line(puzzle.grid) == MASTER and "fields" in puzzle.note


def test_an_extra_cell_within_a_line_is_refused():
    cells = "".join(ZEROS)
    assert read(",".join(cells[:40] + "0" + cells[40:])) == ["line 1: found 82 cells, expected 81"]


@pytest.mark.parametrize("frame", ["| {} |", "{}"])
@pytest.mark.parametrize("mark", ["*{}", "#{}", "@{}", "A{}", "{}*", "-{}", "*{0[0]}-{1}"])
def test_the_marks_of_a_step_are_passed_over(mark, frame):
    def marked(cell, column):
        if len(cell) == 1 or column % 2:
            return cell
        return mark.format(cell, cell[1:])

    def written(rows):
        return "\n".join(frame.format(" ".join(row)) for row in rows)

    rows = candidates_of(MASTER)
    with_marks = [[marked(cell, column) for column, cell in enumerate(row)] for row in rows]
    (puzzle,) = read_text(written(with_marks) + "\nX-Wing: 4 r15 c37 => r2c3<>4")
    assert [puzzle] == list(read_text(written(rows)))


def groups(line, group="row", cell="<cell>{}</cell>", between="\n"):
    cells = [cell.format(digit.strip(".")) for digit in line]
    rows = (f"<{group}>{between.join(row)}</{group}>" for row in rows_of(cells))
    return f"<grid>{between}{between.join(rows)}</grid>"


@pytest.mark.parametrize("start", ["", '<?xml version="1.0" encoding="UTF-16"?>\n'])
@pytest.mark.parametrize(
    "xml",
    [
        groups(MASTER),
        groups(MASTER, between=""),
        groups(MASTER, "line", '<c id="7" value="{}"/>'),
        groups(MASTER, "Row", "<Cell><Data>{}</Data></Cell>"),
        groups("".join(MASTER[cell] for cell in BLOCK_ORDER), "box"),
        groups("".join(MASTER[column::9] for column in range(9)), "column"),
    ],
    ids=range(6),
)
def test_nine_groups_of_nine_elements_are_a_grid(start, xml):
    assert read(start + xml) == [MASTER]


def test_groups_are_read_along_with_the_rest_of_the_document():
    damaged = groups(EASY).replace("<cell>6</cell>\n", "", 1)
    xml = f"<all>\n<line>{EASY}</line>\n{damaged}\n{groups(MASTER)}</all>"
    assert read(xml) == [EASY, "line 4: found 8 cells, expected 9", MASTER]


def test_a_flag_in_the_elements_tells_the_givens():
    pairs = zip(MASTER, to_line(solve(from_line(MASTER)).solution), strict=True)
    cells = [f' given="{given != "."}">{digit}' for given, digit in pairs]
    assert read(groups(cells, cell="<cell{}</cell>")) == [MASTER]


@pytest.mark.parametrize("padding", [0, 1, 5, 10])
@pytest.mark.parametrize(
    ("start", "row", "between", "end", "count", "read_whole"),
    [
        ("\\begin{tabular}{c}", "{} \\\\\n", " & ", "\\end{tabular}", 40, 32),
        ("<table>", "<tr><td>{}\n", "<td>", "</table>", 130, 120),
        ("<table>", "<tr>\n<td>\n{}\n", "\n<td>\n", "</table>", 60, 29),
    ],
)
def test_a_table_past_a_limit_gives_the_puzzles_before_it(
    start, row, between, end, count, read_whole, padding
):
    grid = "".join(row.format(between.join(cells)) for cells in rows_of(EASY)).replace(".", "")
    *puzzles, error = read(start + "\n" * (padding + 1) + grid * count + end)
    assert set(puzzles) == {EASY} and len(puzzles) >= read_whole and "which is the limit" in error


def test_an_empty_row_between_grids_does_not_end_a_table():
    rows = [table(line=line, blank="0")[7:-8] for line in (EASY, MASTER)]
    assert read("<table>" + f"<tr>{'<td></td>' * 9}</tr>".join(rows) + "</table>") == [EASY, MASTER]


def with_blank(blank, between):
    return "\n".join(between.join(row).replace(".", blank) for row in rows_of(MASTER))


@pytest.mark.parametrize(
    ("blank", "encoding"),
    [("×", "cp932"), ("〇", "gbk"), ("⬜️", "utf-8"), ("--", "ascii"), ("__", "ascii")],
)
def test_a_blank_of_two_bytes_or_characters_is_read(blank, encoding, tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(f"{EASY}\n\n{with_blank(blank, ' ')}\n".encode(encoding))
    assert [to_line(puzzle.grid) for puzzle in read_source(str(path))] == [EASY, MASTER]


@pytest.mark.parametrize(
    "text",
    [
        with_blank("empty?", " "),
        with_blank("⬜️", ""),
        "\n".join("".join(f"[{c}]" for c in row).replace(".", " ") for row in rows_of(MASTER)),
        str({f"{'ABCDEFGHI'[c // 9]}{c % 9 + 1}": d for c, d in enumerate(MASTER) if d != "."}),
    ],
    ids=range(4),
)
def test_a_grid_with_unknown_blanks_is_named(text):
    good, error = read_text(f"{EASY}\n\n{text}\n")
    assert to_line(good.grid) == EASY and error.line == 3


@pytest.mark.parametrize(
    ("group", "by_columns", "has_note"),
    [('line x="0"', True, False), ('g type="column"', True, False), ("zeile", False, True)],
)
def test_groups_are_what_an_attribute_calls_them(group, by_columns, has_note):
    groups = zip(*ZEROS, strict=True) if by_columns else ZEROS
    inside = ("".join(f"<cell>{digit}</cell>" for digit in digits) for digits in groups)
    body = "".join(f"<{group}>{cells}</{group.split()[0]}>" for cells in inside)
    (puzzle,) = read_text(f"<board>{body}</board>")
    assert to_line(puzzle.grid) == MASTER and bool(puzzle.note) == has_note
