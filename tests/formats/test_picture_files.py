import io
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps
from pypdf import PdfWriter
from reportlab.lib.colors import black, white
from reportlab.pdfgen.canvas import Canvas

from ninefold.core.grid import from_line, to_line
from ninefold.core.solver import solve
from ninefold.formats import file_types
from ninefold.formats.reader import read_file
from ninefold.learn.lesson import Lesson
from ninefold.opening.resuming import position_of
from ninefold.paper.sheets import Arrangement, Printed, sheets
from ninefold.pictures import images
from tests.pictures.drawn import as_file, board, printed
from tests.puzzles import DIFFICULT, EASY, MASTER, SOLVED


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        (tmp_path / "file").write_bytes(data)
        return list(read_file(str(tmp_path / "file")))

    return read_bytes


def mirrored_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 2
    return as_file(ImageOps.mirror(board(EASY)), "JPEG", exif=exif)


def turned_with_an_odd_tag():
    exif = Image.Exif()
    exif[0x0112], exif[0x011A] = 6, 72.0
    data = as_file(board(EASY).rotate(90, expand=True), "JPEG", exif=exif)
    return data.replace(b"\x01\x1a\x00\x05", b"\x01\x0f\x00\x05", 1)  # a maker that is a number


def ink_on_nothing():
    image = Image.new("RGBA", board(EASY).size)
    image.putalpha(ImageOps.invert(board(EASY).convert("L")))
    return as_file(image)


@pytest.mark.parametrize(
    "data",
    [
        mirrored_by_exif,
        turned_with_an_odd_tag,
        ink_on_nothing,
        lambda: as_file(board(EASY), "JPEG")[:-2],
        lambda: as_file(board(EASY), "JPEG", progressive=True)[:-2],
        lambda: as_file(board(EASY).resize((2600, 2600), Image.NEAREST), compress_level=1),
        lambda: as_file(board(EASY), "WEBP"),
        lambda: as_file(board(EASY), "GIF"),
        lambda: as_file(
            board(EASY).convert("L").convert("I").point(lambda v: v * 256).convert("I;16")
        ),
    ],
    ids=["jpeg", "odd tag", "clear", "no end", "progressive", "large", "webp", "gif", "16 bits"],
)
def test_each_kind_of_file_reads_with_a_note(read, data):
    (puzzle,) = read(data())
    assert to_line(puzzle.grid) == EASY
    assert puzzle.remark("a", puzzle.note) == "a: read from a picture: compare it with the original"


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_as_pillow_would(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = as_file(Image.frombytes("RGB", (3, 2), bytes(range(18))), exif=exif)
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    assert images.picture(data).tobytes() == expected.tobytes()


def test_a_sheet_reads_back_in_order_without_its_answers(read):
    lines = [EASY, DIFFICULT, MASTER]
    grids = map(from_line, lines)
    figures = [Printed(grid, solve(grid).solution, None) for grid in grids]
    puzzles = read(sheets(figures, "Sudoku", Arrangement("a4", 4), solutions=True))
    assert [to_line(puzzle.grid) for puzzle in puzzles] == lines
    assert puzzles[1].place == "page 1, grid 2"


@pytest.mark.parametrize(("name", "entries"), [("editor.png", ""), ("game.png", "8624")])
def test_our_own_screenshots_read_back(name, entries):
    (puzzle,) = read_file(str(Path(__file__).parents[2] / "screenshots" / name))
    assert to_line(puzzle.grid) == DIFFICULT
    assert to_line(position_of(puzzle).grid) == entries + DIFFICULT[len(entries) :]


def test_the_candidates_that_a_lesson_lights_are_blanks():
    (puzzle,) = read_file(str(Path(__file__).parents[2] / "screenshots/lesson.png"))
    assert position_of(puzzle).grid == Lesson("x-wing").pages[-1].position.grid


def test_an_unsure_board_names_its_cells(read):
    image = board(EASY)
    ImageDraw.Draw(image).rounded_rectangle((0, 66, 112, 118), 12, "#d9a080")  # over B1 and B2
    (puzzle,) = read(as_file(image))
    assert not puzzle.sighting.sure and "unsure" in puzzle.note and "B2" in puzzle.note


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_a_full_page_of_ours_reads_back_sure(read, per_page, paper):
    # Dense grids, side by side, are the ones that a comb can straddle.
    lines = [EASY, EASY[::-1], SOLVED[:40] + EASY[40:]] * 2
    figures = [Printed(from_line(line), (), None) for line in lines[:per_page]]
    puzzles = read(sheets(figures, "Sudoku", Arrangement(paper, per_page), solutions=False))
    assert [to_line(p.grid) for p in puzzles if p.sighting.sure] == lines[:per_page]


def test_a_page_that_is_cut_off_is_named_and_the_others_are_given(read):
    others = [board(DIFFICULT).crop((0, 0, 472, 400)), Image.new("RGB", (99, 99)), board(MASTER)]
    first, error, last = read(as_file(board(EASY), "PDF", save_all=True, append_images=others))
    assert (to_line(first.grid), to_line(last.grid), last.place) == (EASY, MASTER, "page 4")
    assert error.cause.startswith("page 2: found a grid that cannot be read")


def test_a_page_of_prose_is_not_even_drawn_in_full():
    canvas = Canvas(io.BytesIO())
    for line in range(50):
        canvas.drawString(50, 60 + 14 * line, "It was the 29th of May, and all day it rained. " * 2)
    assert list(images.pdf_pages(canvas.getpdfdata(), lambda: None)) == []


def test_digits_that_are_typed_into_a_form_are_read(read):
    canvas = Canvas(io.BytesIO(), pagesize=(472, 472))
    canvas.drawInlineImage(board("." + EASY[1:]), 0, 0)
    look = {"fontSize": 32, "borderWidth": 0, "fillColor": white, "textColor": black}
    canvas.acroForm.textfield(EASY[0], x=34, y=406, width=30, height=38, **look)
    canvas.showPage()
    (puzzle,) = read(canvas.getpdfdata())
    assert to_line(position_of(puzzle).grid) == EASY


def webp_that_declares(width, height):
    data = bytearray(as_file(board(EASY), "WEBP", lossless=True))
    data[21:25] = (width - 1 | height - 1 << 14).to_bytes(4, "little")
    return bytes(data)


def pdf(page_count=1, password=None):
    writer, file = PdfWriter(), io.BytesIO()
    for _ in range(page_count):
        writer.add_blank_page(200, 200)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: as_file(board(EASY))[:3000], "picture that is damaged or cut short"),
        (lambda: as_file(Image.new("1", (8000, 7000))), "over 50 megapixels"),
        (lambda: as_file(Image.new("1", (8000, 7000)), "PDF"), "page 1: found pictures"),
        (lambda: as_file(board(EASY), "JPEG")[:-900], "picture that is damaged or cut short"),
        (lambda: as_file(board(EASY), "PDF").replace(b"\xff\xc0", b"??"), "page 1: found a page"),
        (lambda: webp_that_declares(7000, 7000), "WebP picture of over 12 megapixels"),
        (lambda: as_file(Image.new("L", (5100, 5100)), "JPEG", progressive=True), "over 24 mega"),
        (lambda: as_file(Image.new("1", (1, 70_000))), "over 65,535 pixels long"),
        (lambda: as_file(board(EASY)) + bytes(32 << 20), "over 32 MB"),
        (lambda: as_file(board("1..4" * 4, side=4, pitch=70)), "4x4 board"),
        (lambda: pdf(), "no 9x9 grid"),
        (lambda: pdf()[:90], "PDF that is damaged"),
        (lambda: pdf(password="secret"), "encrypted PDF"),
        (lambda: pdf(images.MOST_PAGES + 1), "over 2,400 pages"),
    ],
    ids=range(14),
)
def test_a_refusal_names_its_cause(read, data, cause):
    (error,) = read(data())
    assert cause in error.cause and error.source.endswith("file")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_damage_gives_an_image_or_our_own_error(kind):
    rng, refused = Random(1), 0
    whole = as_file(board(EASY, pitch=8), kind)
    for _ in range(150):
        data = bytearray(whole)
        start = rng.randrange(12, 300)
        data[start : start + rng.randrange(4)] = rng.randbytes(rng.randrange(3))
        try:
            assert images.picture(bytes(data)).mode == "RGB"
        except images.ImageError:
            refused += 1
    assert refused


@pytest.mark.parametrize("data", [pdf, lambda: as_file(board(EASY))])
def test_without_the_extra_it_says_what_to_run(read, monkeypatch, data):
    monkeypatch.setattr(
        file_types, "find_spec", lambda module: None if module == "numpy" else module
    )
    (error,) = read(data())
    assert "pip install '.[full]'" in error.cause


def test_a_pdf_may_start_with_blank_lines(read):
    data = b"\r\n" * 20 + as_file(board(EASY), "PDF")
    assert [to_line(puzzle.grid) for puzzle in read(data)] == [EASY]


@pytest.mark.parametrize("align", [0.5, 0.85])
def test_a_grid_whose_cells_are_too_wide_is_named_beside_another(read, align):
    page = printed([DIFFICULT], cell=(140, 34), align=align)
    page.paste(board(EASY, pitch=70), (100, 900))
    error, puzzle = read(as_file(page))
    assert "grid 1: found a grid whose cells are too far from square" in error.cause
    assert to_line(puzzle.grid) == EASY


def test_each_grid_that_is_too_close_to_another_is_named(read):
    several = "." * 18 + EASY[18:]
    puzzle, *errors = read(as_file(printed([EASY, several, several], across=3)))
    assert to_line(puzzle.grid) == EASY
    assert ["too close to another" in error.cause for error in errors] == [True, True]
