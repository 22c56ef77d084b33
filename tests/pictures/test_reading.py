from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from ninefold.core.grid import from_line, to_line
from ninefold.core.solver import solve
from ninefold.pictures.cells import Cells
from ninefold.pictures.images import picture
from ninefold.pictures.mending import corrected
from ninefold.pictures.outlines import _labels, _runs
from ninefold.pictures.reading import read_picture
from tests.pictures.drawn import DARK, LIGHT, board, curled, degraded, photographed, printed
from tests.puzzles import DIFFICULT, EASY, MASTER, SOLVED
from tools.training.glyphs import lined_ink

ANSWER = to_line(solve(from_line(DIFFICULT)).solution)
EMPTY = [cell for cell, digit in enumerate(DIFFICULT) if digit == "."]


def read(image):
    """For each grid: its board, or its cells to a side if it gives none."""
    return [grid.board or grid.side for grid in read_picture(image, lambda: None).grids]


def sure_boards(image):
    return [to_line(found.position) for found in read(image) if found.sure]


@pytest.mark.parametrize(
    "draw",
    [
        lambda: board(DIFFICULT, theme=DARK),
        lambda: board(DIFFICULT, pitch=22),
        lambda: board(DIFFICULT, pitch=70, height=0.35),
        lambda: ImageOps.expand(board(DIFFICULT), (500, 40, 200, 300), "#345"),
        lambda: photographed(board(DIFFICULT)),
        lambda: photographed(board(DIFFICULT)).rotate(90, expand=True),
    ],
    ids=["dark", "small", "small digits", "in a window", "photo", "on its side"],
)
def test_a_board_is_read_whole(draw):
    assert sure_boards(draw()) == [DIFFICULT]


def test_our_own_thin_digits_are_not_taken_for_blanks():
    image, position = board(DIFFICULT, theme=DARK), list(DIFFICULT)
    for cell in EMPTY[:12]:
        ink = lined_ink(int(ANSWER[cell]), Random(cell)).resize((18, 30), Image.LANCZOS)
        image.paste("#20b0d0", (35 + cell % 9 * 48, 29 + cell // 9 * 48), ink)
        position[cell] = ANSWER[cell]
    assert sure_boards(image) == ["".join(position)]


def test_pencil_marks_are_blanks_even_alone_in_the_middle():
    marks = dict(zip(EMPTY, ["5", "123456789", "2", "58", "19"] * 6, strict=False))
    assert sure_boards(board(DIFFICULT, marks=marks)) == [DIFFICULT]


def test_entries_are_kept_apart_and_a_mistake_among_them_is_not_mended():
    entries = {cell: ANSWER[cell] for cell in EMPTY[:9]} | {EMPTY[-1]: DIFFICULT[73]}
    (found,) = read(board(DIFFICULT, entries))
    assert found.sure and to_line(found.givens) == DIFFICULT
    assert {c: str(found.position[c]) for c in EMPTY if found.position[c]} == entries


def test_yesterdays_small_solution_is_left_out():
    page = Image.new("RGB", (800, 500), "white")
    page.paste(board(MASTER))
    page.paste(board(SOLVED, pitch=26), (500, 0))
    assert [to_line(found.position) for found in read(page)] == [MASTER]


def side_by_side(first, second):
    page = Image.new("RGB", (1100, 600), "white")
    page.paste(first, (20, 50))
    page.paste(second, (520, 20))
    return page


@pytest.mark.parametrize(
    "draw",
    [
        lambda: curled(board(DIFFICULT), 30),
        lambda: board(DIFFICULT).crop((0, 0, 472, 270)),
        lambda: curled(board(DIFFICULT), 30).resize((330, 330)),
        lambda: board(DIFFICULT).filter(ImageFilter.GaussianBlur(5)),
    ],
    ids=["curled", "cut off", "small and curled", "blurred"],
)
def test_a_second_grid_that_cannot_be_read_is_reported(draw):
    first, second = read(side_by_side(board(EASY), draw()))
    assert first.sure and to_line(first.givens) == EASY and second == 9


def test_a_smaller_grid_that_is_unsure_is_kept():
    small = board(DIFFICULT, pitch=34)
    ImageDraw.Draw(small).rounded_rectangle((0, 52, 84, 90), 9, "#d9a080")  # over B1 and B2
    assert [found.sure for found in read(side_by_side(board(EASY), small))] == [True, False]


def test_a_keypad_is_no_second_grid():
    assert sure_boards(side_by_side(board(EASY), board("123456789", side=3))) == [EASY]


def test_a_bar_of_digits_is_no_stretched_grid():
    bar = printed(["123456789" * 3], cell=(60, 50)).crop((15, 95, 565, 253))
    assert len(read(side_by_side(board(EASY), bar))) == 1


def test_every_grid_of_a_crowded_page_is_read():
    page = Image.new("RGB", (4 * 310, 4 * 310), "white")
    for place in range(16):
        page.paste(board(EASY, pitch=30), (place % 4 * 310, place // 4 * 310))
    assert sure_boards(page) == [EASY] * 16


@pytest.mark.parametrize(("count", "across", "gap"), [(2, 2, 0), (2, 1, 6), (4, 2, 6), (3, 3, 0)])
def test_grids_that_touch_or_nearly_touch_are_read(count, across, gap):
    lines = [EASY, DIFFICULT, MASTER, EASY][:count]
    assert sure_boards(printed(lines, across, gap)) == lines


def test_wide_cells_are_read():
    (found,) = read(printed([DIFFICULT], cell=(76, 36)))
    assert to_line(found.givens) == DIFFICULT


def test_a_board_without_its_last_row_is_not_sure_though_it_has_one_solution():
    (found,) = read(board(ANSWER[:40] + "." + ANSWER[41:]).crop((0, 0, 472, 410)))
    assert found.proper and set(found.doubtful) >= set(range(72, 81))


@pytest.mark.parametrize("line", ["6" + EASY[1:], "." * 18 + EASY[18:]], ids=["clash", "several"])
def test_a_crisp_board_is_sure_without_a_single_solution_but_a_blurred_one_is_not(line):
    (crisp,) = read(board(line))
    assert crisp.sure and not crisp.proper and to_line(crisp.position) == line
    (blurred,) = read(picture(degraded(board(line), 200, blur=1.6, quality=25)))
    assert blurred.doubtful


@pytest.mark.parametrize("size", [170, 220])
def test_entries_are_told_apart_though_jpeg_runs_the_inks_together(size):
    entries = {cell: ANSWER[cell] for cell in EMPTY[::2]}
    theme = DARK | {"entry": "#90b8e8"}
    (found,) = read(picture(degraded(board(DIFFICULT, entries, theme=theme), size, quality=40)))
    assert to_line(found.givens) == DIFFICULT or (found.split_in_doubt and not found.sure)


def test_entries_in_a_paler_grey_are_told_apart():
    entries = {cell: ANSWER[cell] for cell in EMPTY[::5]}
    (found,) = read(board(DIFFICULT, entries, theme=LIGHT | {"entry": "#282828"}))
    assert found.sure and to_line(found.givens) == DIFFICULT


def behind_a_dialog(line):
    image = board(line)
    ImageDraw.Draw(image).rectangle((120, 166, 352, 258), "white")  # D3 to E7
    return image


def test_no_board_is_made_from_a_puzzle_behind_a_dialog():
    assert read(behind_a_dialog(EASY)) == [9]


def test_a_covered_board_that_still_has_one_solution_is_unsure_of_its_blanks():
    (found,) = read(behind_a_dialog(ANSWER))
    assert found.proper and 30 in found.doubtful and 0 not in found.doubtful


@pytest.mark.parametrize("turns", [0, 1])
def test_a_cell_under_a_thumb_is_in_doubt(turns):
    image = board(EASY)
    ImageDraw.Draw(image).rounded_rectangle((0, 66, 112, 118), 12, "#d9a080")  # over B1 and B2
    (found,) = read(image.rotate(90 * turns))
    assert found.proper and 10 in found.doubtful and len(found.doubtful) <= 4


def test_a_highlighted_blank_is_not_in_doubt():
    image = board(EASY)
    ImageDraw.floodfill(image, (44, 92), (255, 200, 0))  # B1
    assert sure_boards(image) == [EASY]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_the_grids_of_a_turned_page_come_in_reading_order(angle):
    page = Image.new("RGB", (960, 960), "white")
    for line, place in ((EASY, (0, 0)), (DIFFICULT, (480, 0)), (MASTER, (0, 480))):
        page.paste(board(line), place)
    assert sure_boards(page.rotate(angle)) == [EASY, DIFFICULT, MASTER]


@pytest.mark.parametrize("line", ["12.3.4.1." * 9, EASY[:27] + "." * 54], ids=["clashes", "few"])
def test_no_board_is_made_from_another_kind_of_puzzle(line):
    assert read(board(line)) == [9]


def test_no_board_is_made_from_a_part_of_a_long_table():
    table = board((EASY * 3)[: 14 * 14], side=14, pitch=40).crop((0, 0, 382, 600))
    assert read(table) == [9]


def test_no_board_is_made_from_words_or_noise_or_an_empty_grid():
    words = Image.new("RGB", (500, 500), "white")
    ImageDraw.Draw(words).text(
        (9, 9), "Call 555 0134 by 29 May, or 8 June\n" * 16, "black", font_size=26
    )
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 255, (300, 300, 3), np.uint8))
    for image in (words, noise, board("." * 81)):
        assert read(image) == []


def test_a_single_pixel_has_no_board():
    assert read(Image.new("RGB", (1, 1))) == []


@pytest.mark.parametrize("side", [4, 5, 6, 7, 8, 10, 12, 16])
def test_another_size_is_named(side):
    line = "".join(c if c <= str(min(side, 9)) else "." for c in EASY * 4)
    assert read(board(line[: side * side], side=side, pitch=40)) == [side]


def seen(line, **doubts):
    """Cells that are all clear, but for some whose chances are given."""
    chances = np.eye(11)[list(from_line(line))] + 1e-9
    for name, shares in doubts.items():
        chances[int(name[1:])] = [shares.get(kind, 1e-9) for kind in range(11)]
    return Cells(chances, np.zeros((81, 3)), np.zeros((81, 3)), np.ones(81))


def test_the_rules_mend_a_doubtful_cell():
    found = corrected(seen(EASY, c0={6: 0.8, 4: 0.2}))  # a 6 there would clash
    assert found.sure and to_line(found.position) == EASY


def test_a_doubt_that_the_rules_cannot_settle_is_kept():
    found = corrected(seen(EASY, c0={0: 0.6, 4: 0.4}))  # it has one solution either way
    assert not found.sure and found.doubtful == (0,)


def test_a_far_less_likely_board_is_not_trusted():
    found = corrected(seen(EASY, c0={6: 0.99, 4: 0.01}))
    assert not found.sure and found.doubtful == (0,)


def test_runs_that_touch_share_a_label():
    mask = np.array([[c == "#" for c in row] for row in ("#.#..#", "#.#...", ".#...#", ".....#")])
    assert _labels(*_runs(mask), 6).tolist() == [0, 0, 2, 0, 0, 0, 6, 6]


@pytest.mark.parametrize(("likeness", "sure"), [(0.001, False), (1e-8, True)])
def test_a_wrong_entry_is_doubted_if_it_looks_a_little_like_the_right_digit(likeness, sure):
    cells = seen(DIFFICULT, c0={2: 1, 8: likeness})  # 8 is right
    cells.inks[0] = (0, 0, 255)
    found = corrected(cells)
    assert (found.position[0], to_line(found.givens), found.sure) == (2, DIFFICULT, sure)


def with_entries(count):
    """Cells that show DIFFICULT with some right entries, all in one look; and those entries."""
    entries = EMPTY[:count]
    return seen("".join(ANSWER[c] if c in entries else DIFFICULT[c] for c in range(81))), entries


def test_bold_type_tells_the_givens():
    cells, entries = with_entries(8)
    cells.strokes[entries] = 0.6
    found = corrected(cells)
    assert found.sure and to_line(found.givens) == DIFFICULT


def test_coloured_entries_that_have_one_solution_are_not_taken_for_the_givens():
    cells, entries = with_entries(52)
    cells.inks[:, :] = 30 * np.arange(81)[:, None] % 270  # the givens are in no one ink
    cells.inks[entries] = (0, 0, 255)
    found = corrected(cells)
    assert to_line(found.givens) == DIFFICULT or (found.split_in_doubt and not found.sure)


def test_shade_tells_the_givens_when_no_entry_is_wrong():
    cells, _ = with_entries(8)
    cells.papers[EMPTY] = 30
    found = corrected(cells)
    assert found.sure and to_line(found.givens) == DIFFICULT


def test_ones_whose_cells_are_paler_are_not_surely_entries():
    line = "5...4.8..38169...4942.58....7..1.6..45.....72..3.2..4....93.4878...72916..9.6...5"
    cells = seen(line)
    cells.papers[[cell for cell, digit in enumerate(line) if digit == "."] + [11, 70]] = 30
    found = corrected(cells)
    assert to_line(found.givens) == line or not found.sure


@pytest.mark.parametrize(("ink", "is_entry"), [((255, 255, 255), False), ((200, 160, 60), True)])
def test_a_selected_digit_on_a_new_board_is_an_entry_if_it_has_a_colour(ink, is_entry):
    cells = seen(ANSWER[0] + DIFFICULT[1:78] + ANSWER[78:80] + ".")  # with no symmetry
    cells.inks[0], cells.papers[0] = ink, (20, 60, 200)
    found = corrected(cells)
    assert found.sure and bool(found.entries) == is_entry


def test_a_highlight_that_hides_which_ink_a_digit_has_leaves_it_in_doubt():
    cells = seen(ANSWER[:3] + DIFFICULT[3:80] + ANSWER[80])
    cells.inks[[1, 2]] = (0, 0, 255)
    cells.inks[[0, 80]], cells.papers[[0, 80]] = 255, (200, 0, 200)
    found = corrected(cells)
    assert found.split_in_doubt and found.doubtful == (0, 80)


def test_a_highlight_that_hides_lines_is_not_taken_for_a_thumb():
    image = board("." * 9 + EASY[9:])
    ImageDraw.Draw(image).rectangle((22, 22, 450, 67), "#8c4")
    for x in (164, 308):  # the lines between boxes still show
        ImageDraw.Draw(image).line((x, 20, x, 68), "#888", 3)
    for column, digit in enumerate(EASY[:9]):
        place = (44 + 48 * column, 44)
        ImageDraw.Draw(image).text(place, digit.strip("."), "black", anchor="mm", font_size=34)
    assert sure_boards(image) == [EASY]


def test_a_poor_picture_is_unsure_though_the_rules_confirm_each_doubt():
    givens = [cell for cell in range(81) if cell not in EMPTY][:4]
    doubts = {f"c{c}": {int(DIFFICULT[c]): 0.8, int(DIFFICULT[c]) % 9 + 1: 0.2} for c in givens}
    assert corrected(seen(DIFFICULT, **doubts)).doubtful == tuple(givens)


def shaded_with_a_wrong_entry(lit):
    """Cells whose givens are grey, but for some that share a highlight with a wrong 2 in A1."""
    cells = seen(DIFFICULT, c0={2: 1})
    givens = [cell for cell in range(81) if cell not in EMPTY]
    cells.papers[:] = 255
    cells.papers[givens] = 220
    cells.papers[[0, *givens[lit]]] = (255, 200, 0)
    return cells


def test_givens_are_told_by_their_shade_though_some_are_highlighted():
    found = corrected(shaded_with_a_wrong_entry(slice(-4, None)))
    assert (found.position[0], to_line(found.givens), found.sure) == (2, DIFFICULT, True)


def test_no_highlighted_digit_is_blamed_if_either_of_two_could_be_the_wrong_one():
    assert not corrected(shaded_with_a_wrong_entry(slice(8))).sure
