"""The HTML and LaTeX dialects."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.grid import BLOCK_ORDER, to_line
from ninefold.formats.block import Block
from ninefold.formats.dialects.markup import read_html, read_latex
from ninefold.formats.puzzle import PuzzleError
from tests.formats.packing import rows_of
from tests.puzzles import DIFFICULT, EASY


def found_in(dialect, text):
    block = Block(enumerate(text.split("\n"), 1))
    next(iter(block))
    return dialect(block)


def boards(dialect, text):
    return [to_line(puzzle.grid) for puzzle in found_in(dialect, text).entries]


def written(row="{}", cell="{}", between="", blank="", line=EASY, side=9):
    rows = rows_of([cell.format(blank if c == "." else c) for c in line], side)
    return "".join(row.format(between.join(cells)) for cells in rows)


def table(cell="<td>{}</td>", row="<tr>{}</tr>\n", top="", **options):
    return f"<table>{top}{written(row, cell, **options)}</table>"


def environment(name, body, arguments=""):
    return f"\\begin{{{name}}}{arguments}\n{body}\\end{{{name}}}"


IN_BOXES = [table(line=box, side=3) for box in rows_of([EASY[cell] for cell in BLOCK_ORDER])]
PAGES = [
    table(),
    table(blank="&nbsp;").upper().replace("NBSP", "nbsp"),
    table("<td>{}", "<tr>{}"),
    table('\n<td\n class="a"><input value="{}"><!-- 5 --></td>').replace("<table", "<table\n"),
    table("<td><b>{}</b></td>", "<tr><th>1</th>{}</tr>", "<tr><th></th>" + "<th>1</th>" * 9),
    table().replace("td>", "th>", 18),
    table(line=IN_BOXES, side=3),
    f"<table><tr><td>Menu</td><td>\n{table()}\n</td></tr></table>",
    table().removesuffix("</table>"),
]
TABULAR = written("{} \\\\ \\hline % 5 & 6\n", between=" & ")
DOCUMENTS = [
    environment("tabular", "\\hline\n" + TABULAR, "[t]{|*{3}{c@{ }cp{1em}|}}"),
    environment(
        "array", written("{}\\\\[2pt]\\cline{{1-9}}", "\\mathbf{{{}}}", "&", "\\cdot"), "{c}"
    ),
    environment("bmatrix", written("{}\\\\\n", "\\textcolor{{red}}{{{}}}", "&", "\\phantom{1}")),
    environment("sudoku", written("|{}|.\n", between="|", blank=" ")),
    environment("sudoku-block", written("|{}|.", between="|")),
    written("\\setrow {}\n\n", "{{{}}}", blank=" "),
    "\n".join(
        f"\\setrow{{{height}}}{{{','.join(row).replace('.', '{}')}}}"
        for height, row in enumerate(reversed(rows_of(EASY)), 1)
    ),
]


@pytest.mark.parametrize("page", PAGES, ids=range(len(PAGES)))
def test_html(page):
    assert boards(read_html, page) == [EASY]


@pytest.mark.parametrize("document", DOCUMENTS, ids=range(len(DOCUMENTS)))
def test_latex(document):
    assert boards(read_latex, document) == [EASY]


def test_a_minified_page_with_two_tables():
    page = f"<h2>One</h2>{table()}{table(line=DIFFICULT, top='<caption>Two</caption>')}"
    entries = found_in(read_html, page.replace("\n", "")).entries
    assert [(to_line(p.grid), p.title) for p in entries] == [(EASY, "One"), (DIFFICULT, "Two")]


def test_a_dialect_takes_its_own_lines_and_no_more():
    assert found_in(read_html, f"{table()}\n{DIFFICULT}").last == 10
    assert found_in(read_latex, f"{DOCUMENTS[3]}\n{DIFFICULT}").last == 11


def test_other_tables_are_left_to_other_dialects():
    assert found_in(read_html, table(line=[str(day) for day in range(1, 29)], side=7)) is None
    assert (
        found_in(read_html, f"<table><tr><td><pre>\n{DIFFICULT}\n</pre>\n{table()}</table>") is None
    )
    assert found_in(read_latex, environment("pmatrix", "1 & 0 \\\\ 0 & 1")) is None
    assert found_in(read_latex, "\\newcommand\\setrow[9]{") is None


def test_a_damaged_grid_is_an_error():
    for dialect, text in [
        (read_html, table().replace("<td>6</td>", "", 1)),
        (read_html, table().replace("<td>6</td>", '<td><img src="6.png"></td>', 1)),
        (read_html, table(line="1..2" * 4, side=4)),
        (read_latex, DOCUMENTS[0].replace("& 6", "", 1)),
    ]:
        (error,) = found_in(dialect, text).entries
        assert isinstance(error, PuzzleError)


NOISE = ["<table>", "</table>", "<td>", "<tr>", "<![x", "<!--", "&", "\\\\", "{", "}", "|.", "\n"]


@given(st.sampled_from(PAGES + DOCUMENTS), st.integers(0, 999), st.lists(st.sampled_from(NOISE)))
def test_damaged_markup_gives_a_board_or_our_error(text, at, noise):
    for dialect in (read_html, read_latex):
        found = found_in(dialect, text[:at] + "".join(noise) + text[at + 3 :])
        for entry in found.entries if found else []:
            assert isinstance(entry, PuzzleError) or len(entry.grid) == 81


@pytest.mark.parametrize("padding", range(9))
@pytest.mark.parametrize(
    ("dialect", "start", "row", "between", "end", "count"),
    [
        (read_latex, "\\begin{tabular}{c}", "{} \\\\\n", " & ", "\\end{tabular}", 40),
        (read_html, "<table>", "<tr><td>{}\n", "<td>", "</table>", 130),
        (read_html, "<table>", "<tr>\n<td>{}\n", "\n<td>", "</table>", 60),
    ],
)
def test_a_table_past_a_limit_says_so_wherever_it_is_cut(
    dialect, start, row, between, end, count, padding
):
    grid = "".join(row.format(between.join(EASY[at : at + 9])) for at in range(0, 81, 9))
    entries = found_in(dialect, start + "\n" * (padding + 1) + grid * count + end).entries
    assert "which is the limit" in str(entries[-1])
