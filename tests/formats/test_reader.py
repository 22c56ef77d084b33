import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.core.grid import BLOCK_ORDER, EMPTY_GRID, from_line, to_line
from ninefold.formats.puzzle import Puzzle, PuzzleError
from ninefold.formats.reader import read_source, read_text
from ninefold.formats.writers import FORMATS
from tests.formats.layouts import LAYOUTS, boxed, in_blocks, lines
from tests.puzzles import DIFFICULT, EASY, MASTER, SOLVED, grids

# Its first and last rows and columns, and its middle row, are empty.
SPARSE = "".join("." if c // 9 in (0, 4, 8) or c % 9 in (0, 8) else d for c, d in enumerate(EASY))
# A proper puzzle whose first and middle rows are empty, and its last column.
HOLLOW = "".join("." if c // 9 in (0, 4) or c % 9 == 8 else d for c, d in enumerate(SOLVED))


def rows_of(line):
    return [line[start : start + 9] for start in range(0, 81, 9)]


def laid_out(layout, line):
    return "\n".join(LAYOUTS[layout](rows_of(line))) + "\n"


def shown(entries):
    return [to_line(e.grid) if isinstance(e, Puzzle) else str(e) for e in entries]


def read(text, **options):
    return shown(read_text(text, **options))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads(layout):
    for line in (EASY, SPARSE, SOLVED):
        assert read(laid_out(layout, line)) == [line]


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "json"])
@pytest.mark.parametrize("between", ["\n", "Grid 02\n", "\n% next\n\n"])
def test_several_grids_in_one_file(layout, between):
    puzzles = [EASY, HOLLOW, MASTER]
    assert read(between.join(laid_out(layout, p) for p in puzzles)) == puzzles


@pytest.mark.parametrize(
    "layout", [n for n in LAYOUTS if laid_out(n, EASY).count("\n") in range(9, 30) and n != "facts"]
)
def test_a_missing_line_never_gives_a_wrong_board_in_silence(layout):
    first = laid_out(layout, EASY).splitlines()
    for index in range(len(first)):
        text = "\n".join([*first[:index], *first[index + 1 :], "", laid_out(layout, MASTER)])
        puzzles = [to_line(e.grid) for e in read_text(text) if isinstance(e, Puzzle) and not e.note]
        assert puzzles in ([EASY, MASTER], [MASTER]), text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings(tmp_path, encoding, ending):
    path = tmp_path / "puzzle.xyz"
    path.write_bytes(
        ending.join(["Très “dur”", *lines(rows_of(EASY), between="\xa0")]).encode(encoding)
    )
    assert list(read_source(str(path))) == [Puzzle(from_line(EASY), 2, "Très “dur”")]


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Судоку на вечер", "cp1251"), ("今日の数独パズル", "cp932"), ("Très dur", "utf-16-le")],
)
def test_an_encoding_that_no_mark_announces(tmp_path, title, encoding):
    (tmp_path / "a").write_bytes(f"{title}\n{laid_out('blank .', EASY)}".encode(encoding))
    assert list(read_source(str(tmp_path / "a"))) == [Puzzle(from_line(EASY), 2, title)]


@pytest.mark.parametrize("between", [" ", " │ "])
def test_a_frame_drawn_under_dos(tmp_path, between):
    rows = boxed(rows_of(EASY), ".", between, " ║ ", ("║ ", " ║"))
    width = len(rows[0]) - 2
    text = "\n".join([f"╔{'═' * width}╗", *rows, f"╚{'═' * width}╝"])
    (tmp_path / "a").write_bytes(text.encode("cp437"))
    assert shown(read_source(str(tmp_path / "a"))) == [EASY]


def test_a_plus_may_be_a_blank():
    pluses = EASY.replace(".", "+")
    assert read(pluses) == read("\n".join(rows_of(pluses))) == [EASY]


@pytest.mark.parametrize(
    "text",
    [
        f"puzzle,solution\n{EASY},{SOLVED}",
        f"solution;puzzle\n{SOLVED};{EASY}",
        f"1\n{EASY}\n// easy",
        json.dumps({"solution": SOLVED, "puzzle": EASY, "ids": [101, 102]}, indent=1),
        "#AAuthor\n#B01-02-2020\n" + laid_out("blank .", EASY),
        f"[Puzzle]\n{laid_out('blank .', EASY)}[State]\n{laid_out('blank .', SOLVED)}",
        f"2026-01-15\n{laid_out('blank 0', EASY)}",
        f"3/14/2024\n{laid_out('blank .', EASY)}1.2/1.2/1.2",
        f"No.12345\n{laid_out('blank .', EASY)}2.5",
        f"2024,,,,,,,,\n{laid_out('comma', EASY)}",
        f"<!-- a note -->\n{laid_out('markdown', EASY)}",
        f"#1 Easy {EASY}",
        f"49151\n{' '.join(rows_of(EASY))} easy",
        json.dumps({"unsolved": EASY, "solved": SOLVED, "fixed": [int(c != ".") for c in EASY]}),
        f"17.\n{laid_out('blank 0', EASY)}",
        f"A sheet,,,,,,,,\n,,,,,,,,\n{laid_out('comma', EASY)},,,,,,,,\n",
        f'<?xml version="1.0"?>\n<opensudoku><game data="{EASY.replace(".", "0")}"/></opensudoku>',
        '<opensudoku version="2"><folder name="x"><game data="version: 1&#10;'
        + "".join(f"{s}|-|{int(e == '.')}|" for e, s in zip(EASY, SOLVED, strict=True))
        + '"/></folder></opensudoku>',
    ],
    ids=range(18),
)
def test_the_puzzle_is_told_from_what_surrounds_it(text):
    assert read(text) == [EASY]


@pytest.mark.parametrize("blank", ["379", "u5"])
def test_pencil_marks_and_a_players_digits_are_not_givens(blank):
    (puzzle,) = read_text("\n".join(lines(rows_of(EASY), blank, " ")))
    assert to_line(puzzle.grid) == EASY and "pencil marks" in puzzle.note


@pytest.mark.parametrize("width", [1, 3, 9, 27, 81])
def test_blocks_reads_any_81_cells_box_by_box(width):
    cells = "".join(EASY[cell] for cell in BLOCK_ORDER)
    text = "\n".join(cells[start : start + width] for start in range(0, 81, width))
    assert read(text, blocks=True) == [EASY]


def changed(layout, index, line):
    rows = laid_out(layout, EASY).splitlines()
    rows[index : index + 1] = [line] if line else []
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "line 1: found no puzzle"),
        ("Call 555 0100 by 3 May. " * 9, "line 1: found no puzzle"),
        (changed("blank .", 8, ""), "line 1: found 8 rows (to line 8), expected 9"),
        (changed("spaced blank .", 3, "1 2 3 . . . . . . 4"), "line 4: found 10 cells, expected 9"),
        (changed("blank .", 5, "1.q..2..."), "line 6: found 'q', expected a digit or a blank"),
        (changed("spaced blank .", 1, "12 . . . . . . . 3"), "line 2: found '12'"),
        (changed("spaced blank .", 1, "² . . . . . . . 3"), "line 2: found '²'"),
        ("\n".join(in_blocks(rows_of(EASY))[1:]), "found 26 rows (to line 26), expected 27"),
        (f"{EASY[:30]},{SOLVED}", "line 1: found 30 cells"),
        (f"puzzle,solution\n,{SOLVED}", "line 2: found only a solution"),
        (json.dumps({"puzzle": None, "solution": SOLVED}), "found no puzzle under 'puzzle'"),
        (EASY.replace(".", "o"), "found 'o' as cell 5"),
        (laid_out("blank .", EASY).replace(".", "O"), "line 1: found 'O'"),
        (laid_out("row words", EASY).replace("46", "4"), "line 1: found 8 cells"),
        (",,,,,,,,\n" + "\n".join(lines(rows_of(EASY)[1:], "0", ",")), "found 8 rows"),
        (laid_out("markdown", EASY).replace("| 4 | 6 |", "| 4 |"), "line 3: found 8 cells"),
        (json.dumps([[0] * 9] * 9, indent=1)[:-20], "found broken JSON"),
        (changed("comma", 0, "n/a,6,1,,,,,,"), "line 1: found 'n/a'"),
        (EASY[1:], "line 1: found 80 cells, expected 81"),
        (f"{EASY[1:]},{SOLVED}", "line 1: found 80 cells"),
        (EASY.replace("9", "z", 1), "found 'z' as cell"),
        ("1 . . 4\n. . 1 .\n. 1 . .\n4 . . 1", "found a 4x4 board"),
        ("\n".join([" ".join(["12", "."] * 8)] * 16), "found a 16x16 board"),
        ("1A.." * 64, "found a 16x16 board"),
        ('{"puzzle":\n[[1, 2],', "line 2: found broken JSON"),
        (json.dumps([[0] * 9] * 8), "found 8 rows, expected 9"),
        (json.dumps([[0] * 8, [0] * 10, *[[0] * 9] * 7]), "found 8 cells in row 1"),
        ("[" * 50_000 + "\n" + "]" * 50_000, "nested"),
        ("[" * 50_000, "JSON"),  # too deep or cut short: Python decides which it meets first
        ("<opensudoku>" + "<a>" * 100, "nested"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><opensudoku>&b;</opensudoku>', "entity"),
        ("https://example.org/?puzzle=KDTRBQsV3CQ3p0q08RJ5avLJSRFc", "link"),
        (
            "puzzle,solution\n" + "4.3E+78,8.6E+80\n" * 50,
            "line 2: found a puzzle that a spreadsheet",
        ),
        ("1 2 3 4 5\n" * 5 + "words\n" + "0 2 3 4 5\n" * 5, "line 1: found 5 rows"),
        (laid_out("frame, spaces", EASY).replace("  ", " "), "found 7 cells, expected 9"),
        (laid_out("facts", EASY) + "clue(9,9,4).", "found a second digit for I9"),
        (
            laid_out("flat array", EASY).replace("4, 6,", "4,").replace("5, 1]", "5, 1, 0]"),
            "8 cells",
        ),
        ("PK\x03\x04\x00\x00", "binary"),
        ("1" * (2 << 20), "line 1: found a line of over 1 MB"),
        ("[" + " " * (5 << 20), "over 4 MB"),
        (",,,,,,,,\n" + laid_out("comma", SPARSE), "cannot tell which empty cells"),
    ],
    ids=lambda value: value[:24] if "found" in value[:30] else "",
)
def test_an_error_names_the_file_the_line_and_the_cause(text, error):
    (message,) = read(text, name="a.txt")
    assert message.startswith("a.txt: ") and error in message and len(message) < 200


@pytest.mark.parametrize("layout", ["one line", "blank 0", "frame", "box drawing", "json strings"])
def test_the_good_puzzles_around_a_bad_one_are_kept(layout):
    bad = laid_out(layout, DIFFICULT).replace("7", "q", 1)
    first, error, last = read("\n".join([laid_out(layout, EASY), bad, laid_out(layout, MASTER)]))
    assert (first, last) == (EASY, MASTER) and "'q'" in error


@pytest.mark.parametrize("layout", ["blank 0", "double spaced", "blocks"])
def test_a_missing_row_does_not_shift_the_grids_that_follow_with_nothing_between(layout):
    short = laid_out(layout, DIFFICULT).split("\n", 1)[1]
    first, error, last = read(laid_out(layout, EASY) + short + laid_out(layout, MASTER))
    assert (first, last) == (EASY, MASTER) and " rows" in error


@pytest.mark.parametrize(
    "bad", ["0030", DIFFICULT[:25] + " 1.2", '{"puzzle": 7}', " ".join(rows_of(EASY))[1:]]
)
def test_a_stump_in_a_collection_does_not_vanish(bad):
    first, error, last = read(f"{EASY}\n{bad}\n{MASTER}")
    assert (first, last) == (EASY, MASTER) and error.startswith("line 2")


def test_markdowns_shortest_rule_is_no_row_of_blanks():
    puzzle = EASY[:72] + "." * 9
    first, *rest = lines(rows_of(puzzle), "-", "|", "|", "|")
    assert read("\n".join([first, "|-" * 9 + "|", *rest])) == [puzzle]


def test_a_member_of_a_json_list_does_not_vanish():
    first, error, last = read(json.dumps([EASY, "oops", MASTER], indent=1))
    assert (first, last) == (EASY, MASTER) and error.startswith("line 3")


def test_a_file_that_cannot_be_opened_says_why(tmp_path):
    assert shown(read_source("no\x1b[2J such")) == [
        "Cannot Open File! no such: No such file or directory"
    ]
    assert "Is a directory" in shown(read_source(str(tmp_path)))[0]


def test_a_folder_is_named_as_one_where_the_system_denies_permission(tmp_path, monkeypatch):
    def as_on_windows(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("io.FileIO", as_on_windows)
    assert shown(read_source(str(tmp_path))) == [f"Cannot Open File! {tmp_path}: Is a directory"]


def test_a_title_holds_no_control_characters():
    (puzzle,) = read_text("% [b]old\x1b[31m\x07 \u202ename\n" + laid_out("blank .", EASY))
    assert puzzle.title == "[b]old name"


@pytest.mark.parametrize("name", FORMATS)
@given(boards=st.lists(grids | st.just(EMPTY_GRID), min_size=1, max_size=3))
@settings(max_examples=30)
def test_every_written_format_reads_back(name, boards):
    write, tall = FORMATS[name]
    assert read(("\n\n" if tall else "\n").join(map(write, boards))) == list(map(to_line, boards))


@settings(max_examples=400)
@given(
    st.sampled_from(list(LAYOUTS)),
    st.lists(
        st.tuples(
            st.integers(0, 400),
            st.integers(0, 30),
            st.binary(max_size=4) | st.sampled_from([b"\n", b'"', b"|", b",", b"[", b"]", b"<"]),
        ),
        max_size=4,
    ),
    st.binary(max_size=20),
)
def test_damage_gives_a_board_or_our_own_error(tmp_path_factory, layout, edits, junk):
    data = bytearray(laid_out(layout, EASY).encode() if edits else junk)
    for start, length, replacement in edits:
        data[start : start + length] = replacement
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(data)
    entries = list(read_source(str(path)))
    assert entries
    for entry in entries:
        if isinstance(entry, PuzzleError):
            assert str(entry).isprintable() and "Cannot Open" not in str(entry)
        else:
            assert len(entry.grid) == 81 and set(entry.grid) <= set(range(10))
