import io
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.core.grid import to_line
from ninefold.formats.puzzle import PuzzleError
from ninefold.formats.reader import read_file
from tests.formats.packing import rows_of
from tests.puzzles import DIFFICULT, EASY, MASTER, SOLVED


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text, zipfile.ZIP_STORED if name == "mimetype" else None)
    return data.getvalue()


def xlsx(*sheets, more="", settings=""):
    def cell(place, value):
        if isinstance(value, bytes):  # the rest of the cell, as it is to be stored
            return f'<c r="{place}"{value.decode()}</c>'
        if value == "#REF!":
            return f'<c r="{place}" t="e"><f>#REF!</f><v>#REF!</v></c>'
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    members, names, links = {}, "", ""
    for n, sheet in enumerate(sheets, 1):
        body = ""
        for r, row in enumerate(sheet, 1):
            cells = (cell(f"{chr(65 + c)}{r}", v) for c, v in enumerate(row) if v is not None)
            body += f'<row r="{r}">{"".join(cells)}</row>'
        members[f"xl/{n}.xml"] = f"<worksheet><sheetData>{body}{more}</sheetData></worksheet>"
        names += f'<sheet name="Page {n}" sheetId="{n}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{KINDS}/worksheet" Target="{n}.xml"/>'
    root = f'<Relationship Id="w" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>'
    members["_rels/.rels"] = f"<Relationships>{root}</Relationships>"
    contents = f"<sheets>{names}</sheets>{settings}"
    members["xl/workbook.xml"] = f'<workbook xmlns:r="{KINDS}">{contents}</workbook>'
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(members)


KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def ods(sheet, repeat=1):
    def cell(value):
        if value == "#REF!":  # as LibreOffice writes it
            kind = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
            return f"<table:table-cell {kind}><text:p>#REF!</text:p></table:table-cell>"
        if value == "=1+2":
            return '<table:table-cell table:formula="of:=1+2"/>'
        held = "" if value is None else f'office:value-type="float" office:value="{value}"'
        return f'<table:table-cell table:number-columns-repeated="{repeat}" {held}/>'

    start = f'<table:table-row table:number-rows-repeated="{repeat}">'
    body = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in sheet)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f'<document><table:table table:name="A">{body}</table:table></document>',
        }
    )


def xls(sheet):
    book, data = xlwt.Workbook(), io.BytesIO()
    page = book.add_sheet("A")
    for r, row in enumerate(sheet):
        for c, value in enumerate(row):
            if value == "#REF!":
                page.row(r).set_cell_error(c, value)
            else:
                page.write(r, c, value)
    book.save(data)
    return data.getvalue()


def grid(line, margin=0):
    rows = rows_of([None if c == "." else int(c) for c in line])
    return [[]] * margin + [[None] * margin + row for row in rows]


def read(data):
    with TemporaryDirectory() as folder:
        path = Path(folder, "a")
        path.write_bytes(data)
        entries = list(read_file(str(path)))
    return [e.cause if isinstance(e, PuzzleError) else to_line(e.grid) for e in entries]


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_workbook_is_known_by_its_content(save, tmp_path):
    (tmp_path / "a.txt").write_bytes(save(grid(EASY)))
    assert [to_line(puzzle.grid) for puzzle in read_file(str(tmp_path / "a.txt"))] == [EASY]


def test_every_sheet_is_read_and_the_rest_is_passed_over():
    data = xlsx([["How to play"]], [["Monday"], *grid(EASY, 2)], [], [[DIFFICULT], [EASY]])
    assert read(data) == [EASY, DIFFICULT, EASY]
    assert "no puzzle" in read(xlsx([["How to play"]]))[0]


@pytest.mark.parametrize("margin", [0, 2])
@pytest.mark.parametrize("line", ["." * 9 + SOLVED[9:], SOLVED[:72] + "." * 9])
def test_an_empty_edge_is_found_again(line, margin):
    assert read(xlsx(grid(line, margin))) == [line]


def test_an_empty_edge_is_not_guessed():
    assert "write each blank as 0" in read(xlsx(grid("." * 9 + MASTER[9:], 2)))[0]


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_a_cell_with_an_error_is_no_blank(save):
    sheet = grid(EASY)
    sheet[1][1] = "#REF!"
    (cause,) = read(save(sheet))
    assert cause.endswith("expected a digit or a blank")


def with_cell(value, margin=0):
    sheet = grid(EASY, margin)
    sheet[margin + 1][margin] = value  # where EASY has a blank
    return sheet


@pytest.mark.parametrize("margin", [0, 2])
@pytest.mark.parametrize(
    "formula", [b"><f>1+2</f>", b"><f>1+2</f><v />", b' t="n"><f t="shared" si="0"/><v></v>']
)
def test_a_formula_with_no_result_is_no_blank(formula, margin):
    (cause,) = read(xlsx(with_cell(formula, margin)))
    assert "a formula with no stored result" in cause


def test_a_formula_with_no_result_is_no_blank_in_ods():
    (cause,) = read(ods(with_cell("=1+2")))
    assert "a formula with no stored result" in cause


def test_a_result_of_zero_is_a_blank_unless_the_workbook_is_yet_to_be_calculated():
    sheet = with_cell(b"><f>1-1</f><v>0</v>")
    assert read(xlsx(sheet)) == [EASY]
    assert "no stored result" in read(xlsx(sheet, settings='<calcPr fullCalcOnLoad="1"/>'))[0]


def test_a_formula_whose_result_is_empty_text_is_a_blank():
    assert read(xlsx(with_cell(b' t="str"><f>""</f><v></v>'))) == [EASY]


def test_totals_with_no_result_do_not_matter():
    assert read(xlsx([[*row, b"><f>SUM(A1:I1)</f>"] for row in grid(EASY)])) == [EASY]


def test_a_formula_with_no_result_in_a_list_of_puzzles_does_not_vanish():
    first, last, cause = read(xlsx([[EASY], [b"><f>A1</f>"], [EASY]]))
    assert first == last == EASY and "no stored result" in cause


def test_a_grid_of_formulas_with_no_results_does_not_vanish():
    puzzle, cause = read(xlsx(grid(EASY), [[b"><f>A1</f>"] * 9] * 9))
    assert puzzle == EASY and "no stored result" in cause


@pytest.mark.parametrize("python", ["no-such-python", "", None])
def test_a_reader_that_cannot_be_run_says_so(monkeypatch, python):
    monkeypatch.setattr(sys, "executable", python)
    (cause,) = read(xlsx(grid(EASY)))
    assert cause.startswith("could not start the process")


def test_a_reader_that_fails_as_it_starts_gives_its_reason(monkeypatch, tmp_path):
    (tmp_path / "python_calamine.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (cause,) = read(xlsx(grid(EASY)))
    assert cause.startswith("could not start the process") and "DLL load failed" in cause


def test_a_puzzle_typed_as_a_number_is_lost_but_its_solution_is_not_needed():
    (cause,) = read(xlsx([[float(EASY.replace(".", "0"))]]))
    assert "rounded" in cause
    assert read(xlsx([[EASY, float(SOLVED)]])) == [EASY]


BOMBS = {
    "size": lambda: xlsx([[1]], more=" " * (33 << 20)),
    "far cell": lambda: xlsx([[1]], more='<row><c r="XFD1048576"><v>1</v></c></row>'),
    "lone far cell": lambda: xlsx([], more='<row><c r="XFD1048576"><v>1</v></c></row>'),
    "repeats": lambda: ods([[1]], repeat=9000),
    "more repeats": lambda: ods([[1]], repeat=10**9),
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_bomb_is_refused(bomb):
    (cause,) = read(BOMBS[bomb]())
    assert "limit" in cause


def test_other_containers_are_named():
    office = b"\xd0\xcf\x11\xe0"
    for data, word in [
        (zipped({"word/document.xml": ""}), "Word"),
        (zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), "OpenDocument text"),
        (zipped({"a.txt": EASY}), "zip archive"),
        (office + "WordDocument".encode("utf-16-le"), "Word"),
        (office + "EncryptedPackage".encode("utf-16-le"), "password"),
        (office + bytes(600), "damaged"),
        (xlsx(grid(EASY))[:-40], "damaged"),
    ]:
        (cause,) = read(data)
        assert word in cause


def test_without_the_extra_the_message_has_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert "pip install '.[full]'" in read(xlsx(grid(EASY)))[0]


def test_under_pipx_the_advice_installs_into_its_environment(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    (tmp_path / "pipx_metadata.json").touch()
    assert "pipx install --force '.[full]'" in read(xlsx(grid(EASY)))[0]


@settings(max_examples=15)
@given(st.integers(4, 2000), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_gives_its_board_or_our_error(at, noise):
    data = xlsx(grid(EASY))
    at = max(at % len(data), 4)
    (result,) = read(data[:at] + noise + data[at + len(noise) :])
    assert result == EASY or result.startswith("found")
