import os
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.puzzles import EASY, INVALID, MASTER, SOLVED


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


@pytest.mark.parametrize("title", ["Судоку дня", "Łódź", "数独 7"])
def test_a_title_that_the_font_cannot_show_is_left_out_with_a_note(run, title):
    done = run("print", f"{EASY} {title}", "--output", "titled.pdf")
    run("print", EASY, "--output", "a.pdf")
    assert done.status == 0 and f'"{title}" is left out' in done.err
    assert Path("titled.pdf").read_bytes() == Path("a.pdf").read_bytes()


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
    *fronts, back = texts()
    assert len(fronts) == 3 and all("Café <b>" in page and "\nI\n" in page for page in fronts)
    answers = back.split("To prove")[1:]
    assert len(set(answers)) == 10 and "Answers" in back


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (("--technique", "x-wing", "--count", 101), "only 100 different positions"),
        (("--technique", "reveal"), "no positions"),
        ((), "needs a --technique"),
        (("--technique", "x-wing", EASY), "does not go with a SOURCE"),
        (("--technique", "x-wing", "--title", "Судоку"), "letters of Western Europe"),
    ],
)
def test_a_worksheet_that_cannot_be_made_is_refused(run, words, why):
    done = run("print", "--worksheet", "--output", "a.pdf", *words)
    assert done.status == 2 and why in done.err and not Path("a.pdf").exists()


@pytest.mark.parametrize("name", ["a.svg", "A.PNG", "a.pdf.jpg", "a.txt", "a.docx", "a.pdf.gz"])
def test_a_name_of_another_format_is_refused(run, name):
    done = run("print", EASY, "--output", name, "--force")
    assert done.status == 2 and "only PDF" in done.err and not Path(name).exists()


@pytest.mark.parametrize("name", ["A.PDF", "a.svg.pdf", "class", "png", "week.3", "a.pdf.tmp"])
def test_a_name_that_promises_no_other_format_gets_the_pdf(run, name):
    assert run("print", EASY, "--output", name).status == 0
    assert Path(name).read_bytes().startswith(b"%PDF")
