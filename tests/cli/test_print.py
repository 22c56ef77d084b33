import os
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

import ninefold
from ninefold.core.grid import to_line
from ninefold.logic.ladder import LADDER
from ninefold.paper.worksheet import positions
from tests.puzzles import EASY, INVALID, MASTER, SOLVED


def svg_texts(name):
    return [element.text for element in ElementTree.parse(name).iterfind("{*}text")]


def texts():
    return [page.extract_text() for page in PdfReader("a.pdf").pages]


@pytest.mark.parametrize(("per_page", "pages"), [(1, 7), (2, 4), (4, 2), (6, 2)])
def test_pages_hold_as_many_as_asked(run, per_page, pages):
    run("print", "--level", "easy", "--count", 7, "--per-page", per_page, "--output", "a.pdf")
    assert len(texts()) == pages and texts()[0].count("Easy") == per_page


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("letter", 612)])
def test_paper(run, paper, width):
    run("print", EASY, "--paper", paper, "--output", "a.pdf")
    assert int(PdfReader("a.pdf").pages[0].mediabox.width) == width


def test_solutions_go_at_the_back_and_a_bad_board_is_left_out(run):
    text = f"{EASY} <b>Cafe\u0301</b> (1)\n{INVALID}\n{MASTER} {'long ' * 40}"
    done = run("print", "-", "--solutions", "--output", "a.pdf", stdin=text)
    front, back = texts()
    assert done.status == 1 and "line 2: invalid" in done.err
    assert "2.  Master" in front and "Café" in front and "…" in front
    assert SOLVED in "".join(back.split()) and SOLVED not in "".join(front.split())


@pytest.mark.parametrize("title", ["数独 7", "סודוקו"])
def test_a_title_that_the_font_cannot_show_is_left_out_with_a_note(run, title):
    done = run("print", f"{EASY} {title}", "--output", "titled.pdf")
    run("print", EASY, "--output", "a.pdf")
    assert done.status == 0 and f'"{title}" is left out' in done.err
    assert Path("titled.pdf").read_bytes() == Path("a.pdf").read_bytes()


@pytest.mark.parametrize(
    "title", ["Судоку дня", "Łódź", "Άσκηση & <i>1</i>", "Şəki", "Ὀδύσσεια", "Судо́ку"]
)
def test_latin_greek_and_cyrillic_titles_stay_text(run, title):
    words = ("print", "--title", title, "--output")
    assert run(*words, "a.pdf", "--level", "easy,medium").status == 0
    assert all(title in page for page in texts()) and PdfReader("a.pdf").metadata.title == title
    assert run(*words, "a.svg", EASY).status == 0 and title in svg_texts("a.svg")


def test_a_booklet_has_a_cover_and_each_level_in_the_order_of_par(run):
    run(
        "print",
        "--level",
        "medium,easy",
        "--count",
        7,
        "--seed",
        3,
        "--solutions",
        "--output",
        "a.pdf",
    )
    cover, easy, medium, *solutions = texts()
    assert "7 puzzles, from Easy to Medium" in cover and "Puzzles 5 to 7" in cover
    assert "Par is the time" in cover and len(solutions) == 2
    assert easy.startswith("Easy") and medium.startswith("Medium") and "5.  Medium" in medium
    expected = []
    for level, count in (("easy", 4), ("medium", 3)):
        lines = run("generate", "--level", level, "--count", count, "--seed", 3).out.split()
        expected += sorted(lines, key=lambda line: ninefold.rate(line).par)
    assert run("convert", "a.pdf").out.split() == expected


def test_one_level_gives_loose_sheets_in_the_order_of_the_seed(run):
    run("print", "--level", "easy,easy", "--count", 3, "--seed", 3, "--output", "a.pdf")
    expected = run("generate", "--level", "easy", "--count", 3, "--seed", 3).out
    assert len(texts()) == 1 and run("convert", "a.pdf").out == expected


def test_one_puzzle_as_a_picture_reads_back(run):
    assert run("print", f"{EASY} Monday", "--output", "a.PNG").status == 0
    assert run("convert", "a.PNG").out.strip() == EASY
    assert run("print", f"{EASY} Monday", "--output", "a.svg").status == 0
    *digits, title, label = svg_texts("a.svg")
    assert ("".join(digits), title, label) == (EASY.replace(".", ""), "Monday", "Easy, par 3:21")


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ((EASY, MASTER), "several puzzles"),
        (("--count", 2), "several puzzles"),
        (("--level", "easy,medium"), "several puzzles"),
        ((EASY, "--solutions"), "needs a PDF"),
        (("--worksheet", "--technique", "x-wing"), "writes only .pdf"),
        (("--level", "easy,medium", "--count", 1), "2 at least"),
        (("--level", "easy,,medium"), "unknown level ''"),
    ],
)
def test_what_one_picture_cannot_show_is_refused(run, words, why):
    done = run("print", *words, "--output", "a.png")
    assert done.status == 2 and why in done.err and not Path("a.png").exists()


def test_a_file_is_replaced_only_with_force(run):
    Path("a.pdf").write_text("precious")
    assert run("print", EASY, "--output", "a.pdf").status == 2
    assert run("print", INVALID, "--output", "a.pdf", "--force").status == 1
    assert Path("a.pdf").read_text() == "precious"
    assert run("print", EASY, "--output", "a.pdf", "--force").status == 0 and len(texts()) == 1


def test_an_output_that_cannot_be_written_is_named(run):
    done = run("print", EASY, "--output", "nowhere/a.pdf")
    assert done.status == 2 and "Cannot write nowhere/a.pdf" in done.err


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX modes")
@pytest.mark.parametrize(("mode", "status"), [(0o600, 0), (0o444, 2)])
def test_the_mode_is_kept_and_read_only_is_honoured(run, mode, status):
    path = Path("a.pdf")
    path.write_bytes(b"old")
    path.chmod(mode)
    assert run("print", EASY, "--output", path, "--force").status == status
    assert path.stat().st_mode & 0o777 == mode
    assert (path.read_bytes() == b"old") == (status == 2)


@pytest.mark.parametrize(("source", "output"), [("a.txt", "./a.txt"), ("-", "stdin")])
def test_a_source_is_never_replaced(run, source, output):
    Path("a.txt").write_text(EASY)
    done = run("print", source, "--output", output, "--force", stdin=EASY)
    assert done.status == 2 and "is a SOURCE" in done.err and Path(output).read_text() == EASY


@pytest.mark.parametrize("output", ["new/", "new/.", "."])
def test_a_folder_is_no_output(run, output):
    done = run("print", EASY, "--output", output, "--force")
    assert done.status == 2 and "folder" in done.err and not Path("new").exists()


def test_a_worksheet_has_different_positions_with_coordinates_and_answers(run):
    words = ("print", "--worksheet", "--technique", "x-wing", "--output", "a.pdf")
    assert "10 positions" in run(*words, "--count", 10, "--title", "Café <b>").err
    lesson, *pages = texts()
    assert LADDER["x-wing"].how_to_look[:30] in lesson and "An example" in lesson
    assert all("Café <b>" in page and "\nI\n" in page for page in pages[:3])
    answers = "".join(pages[3:]).split("To prove")[1:]
    assert len(set(answers)) == 10 and all(page.startswith("Answers") for page in pages[3:])
    assert all("ruled out" in page for page in pages[3:])


def test_a_worksheet_reads_back_as_its_positions(run):
    words = ("--technique", "hidden-single-line", "--seed", 1, "--count", 2)
    run("print", "--worksheet", *words, "--output", "a.pdf")
    expected = positions(LADDER["hidden-single-line"], 2, Random(1))
    done = run("convert", "a.pdf")
    assert done.status == 0 and done.out.split() == [to_line(each.grid) for each in expected]


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (("--technique", "x-wing", "--count", 101), "only 100 different positions"),
        (("--technique", "reveal"), "no positions"),
        ((), "needs a --technique"),
        (("--technique", "x-wing", EASY), "does not go with a SOURCE"),
        (("--technique", "x-wing", "--title", "数独"), "the font lacks '数' and '独'"),
    ],
)
def test_a_worksheet_that_cannot_be_made_is_refused(run, words, why):
    done = run("print", "--worksheet", "--output", "a.pdf", *words)
    assert done.status == 2 and why in done.err and not Path("a.pdf").exists()


@pytest.mark.parametrize("name", ["a.xyz", "A.GIF", "a.pdf.jpg", "a.txt", "a.docx", "a.pdf.gz"])
def test_a_name_of_another_format_is_refused(run, name):
    done = run("print", EASY, "--output", name, "--force")
    assert done.status == 2 and "only .png, .svg or .pdf" in done.err and not Path(name).exists()


@pytest.mark.parametrize("name", ["A.PDF", "a.svg.pdf", "class", "png", "week.3", "a.pdf.tmp"])
def test_a_name_that_promises_no_other_format_gets_the_pdf(run, name):
    assert run("print", EASY, "--output", name).status == 0
    assert Path(name).read_bytes().startswith(b"%PDF")
