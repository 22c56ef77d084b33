"""A step in one picture: it says nothing false, needs no colour, and stays on its paper."""

import io
from math import dist

import pytest
from PIL import Image, ImageChops

from ninefold.diagram.cells import chip_shapes
from ninefold.diagram.raster import picture
from ninefold.diagram.shapes import Figure, Stroke, Text, bounds
from ninefold.learn.exercises import exercises_for
from ninefold.logic.ladder import TAUGHT
from ninefold.logic.step import Role
from ninefold.paper.colours import PAPER, WHITE
from ninefold.paper.figures import LAYOUT, SIDE, step_figure, step_picture
from ninefold.paper.formats import encoded
from ninefold.paper.lettering import why_unprintable, width_of
from ninefold.views.scene import Chip


def legend_of(figure):
    texts = [s for s in figure.shapes if isinstance(s, Text) and s.middle[1] > SIDE]
    return [text.text for text in texts if text.is_left_aligned]


def figure_for(technique):
    exercise = exercises_for(technique)[0]
    return step_figure(exercise.step(), exercise.position(), exercise.grid)


@pytest.mark.parametrize("technique", TAUGHT)
def test_every_step_has_its_moves_and_fits_its_picture(technique):
    exercise = exercises_for(technique)[50]
    step = exercise.step()
    figure = step_picture(step, exercise.position(), exercise.grid)
    texts = [shape for shape in figure.shapes if isinstance(shape, Text)]
    eliminated = {(t.middle, t.text) for t in texts if t.colour == PAPER.chips[Chip.GONE][0]}
    assert {each for each in eliminated if each[0][1] < SIDE} == {
        (LAYOUT.note(cell, digit), str(digit)) for cell, digit in step.eliminate
    }
    for cell, digit in step.place:
        assert any((t.middle, t.text) == (LAYOUT.middle(cell), str(digit)) for t in texts)
    left, top, right, bottom = figure.area
    for shape in figure.shapes:
        if isinstance(shape, Text):
            (x, y), width = shape.middle, width_of(shape.text, shape.size, shape.bold)
            assert x + width < right and top < y < bottom and not why_unprintable(shape.text)
        else:
            x0, y0, x1, y1 = bounds(shape)
            assert left <= x0 and top <= y0 and x1 <= right and y1 <= bottom


def test_only_a_step_with_one_case_calls_a_note_true_or_false():
    assert {"true", "false", "strong link"} <= set(legend_of(figure_for("x-chain")))
    assert not {"true", "false"} & set(legend_of(figure_for("xy-wing")))
    assert legend_of(figure_for("x-wing")) == ["pattern", "ruled out", "base", "cover"]
    assert legend_of(figure_for("hidden-single-box")) == ["proved", "blocked"]


def test_marks_that_can_meet_differ_in_black_and_white():
    def in_black(chip):
        image = picture(chip_shapes(chip, 5, (0, 0), 40, PAPER), (-60, -60, 60, 60), WHITE)
        return image.convert("L").point(lambda grey: 255 * (grey > 160))

    chips = [Chip.PATTERN, Chip.OTHER, Chip.THIRD, Chip.FALSE, Chip.GONE]
    for index, one in enumerate(chips):
        for other in chips[:index]:
            assert ImageChops.difference(in_black(one), in_black(other)).histogram()[255] > 300


def test_a_pdf_shows_what_a_png_does():
    pdfium = pytest.importorskip("pypdfium2")
    board = figure_for("aic")
    figure = Figure(board.shapes, (0, 0, SIDE, SIDE))
    drawn = Image.open(io.BytesIO(encoded(figure, "png"))).convert("L")
    page = pdfium.PdfDocument(encoded(figure, "pdf"))[0].render(scale=2).to_pil().convert("L")
    left, top, side = 2 * 46, 2 * 80, page.width - 4 * 46
    printed = page.crop((left, top, left + side, top + side))
    small = [image.resize((45, 45), Image.Resampling.BOX) for image in (drawn, printed)]
    assert ImageChops.difference(*small).getextrema()[1] < 40


def test_one_is_true_marks_only_the_notes_that_the_conclusion_names():
    for exercise in exercises_for("empty-rectangle")[:20]:
        step = exercise.step()
        shapes = step_figure(step, exercise.position(), exercise.grid).shapes
        squares = [s for s in shapes if s.colour == PAPER.chips[Chip.OTHER][1] and s.bottom < SIDE]
        assert len(squares) == list(step.frames[-1].marks.values()).count(Role.OTHER)


def test_a_long_title_is_wrapped_and_keeps_the_technique():
    exercise = exercises_for("x-wing")[0]
    figure = step_picture(exercise.step(), exercise.position(), exercise.grid, "long " * 30)
    above = [s.text for s in figure.shapes if isinstance(s, Text) and s.middle[1] < -40]
    assert " ".join(above[::-1]).split() == [*["long"] * 30, ":", "X-Wing"]


def test_a_ray_crosses_out_no_digit():
    rays = 0
    for exercise in exercises_for("hidden-single-box")[:20]:
        figure = step_figure(exercise.step(), exercise.position(), exercise.grid)
        digits = [LAYOUT.middle(cell) for cell, digit in enumerate(exercise.grid) if digit]
        for line in figure.shapes:
            if isinstance(line, Stroke) and line.width == LAYOUT.side / 30:
                start, end = line.points
                rays += 1
                for digit in digits:  # a point on the line would add nothing to its length
                    assert dist(start, digit) + dist(digit, end) > dist(start, end) + 0.01
    assert rays > 20
