"""Draws cells of a puzzle that has been written on: print, entries, notes, and what was rubbed out.

Lengths and shades are as in `drawing`, whose printed cells are drawn here too.
"""

from random import Random

import numpy as np
from PIL import Image, ImageFilter

from ninefold.core.grid import BLANK
from tools.training import drawing
from tools.training.drawing import CANVAS, Label, Sketch
from tools.training.glyphs import Face
from tools.training.hands import any_digit, in_a_hand, pen_mask


class WrittenSketch(Sketch):
    """One cell of a page, and the hand that writes on it."""

    def __init__(self, rng: Random, families: list[list[Face]]) -> None:
        """Choose a slant, and a pen or a pencil."""
        super().__init__(rng, families)
        self.is_photo, self.is_terminal, self.top = self.chance(0.93), False, -0.5
        self.turn = rng.gauss(0, 1.5)
        self.slant = rng.gauss(0.05, 0.16)  # how far right the top leans, in heights
        self.pen = rng.uniform(0.03, 0.06) if self.chance(0.8) else rng.uniform(0.06, 0.1)  # wide
        self.shade = rng.uniform(0.55, 1.3) if self.chance(0.7) else rng.uniform(0.28, 0.55)

    def written(self, digit: int, x: float, y: float, height: float) -> Image.Image:
        """The mask of a digit in this hand. One is now and then gone over a second time."""
        points = in_a_hand(any_digit(digit, self.rng), self.rng, self.slant)
        if self.chance(0.06):
            points = np.concatenate([points, points @ [[1, 0.06], [0.06, 0.97]] + 0.03])
        pen = min(self.pen, height / 6)
        return pen_mask(points * height + (x, y), CANVAS, pen, self.rng)

    def draw_traces(self) -> None:
        """What else the pen has left: the ghost of a digit, a smudge, or a neighbour's tail."""
        rng = self.rng
        if self.chance(0.25):
            is_note = self.chance(0.5)
            x, y = (rng.gauss(-0.15, 0.12), -0.22) if is_note else (rng.gauss(0, 0.07), 0)
            ghost = self.written(
                rng.randint(1, 9), x, y, 0.35 if is_note else rng.uniform(0.5, 0.8)
            )
            blurred = ghost.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 2)))
            self.paint(blurred, rng.uniform(0.03, 0.14))
        if self.chance(0.1):
            smudge = self.shape(rng.gauss(0, 0.15), rng.gauss(0, 0.15), rng.uniform(0.1, 0.3), 1)
            self.paint(smudge.filter(ImageFilter.GaussianBlur(6)), rng.uniform(0.03, 0.2))
        if self.chance(0.15):
            x, y = rng.choice([(0, 0.8), (0, -0.8), (0.7, 0), (-0.7, 0)])
            self.paint(self.written(rng.randint(1, 9), x, y, 0.8), self.shade)

    def draw_entry(self) -> Label:
        """A large handwritten digit, perhaps beside the notes that it has replaced."""
        rng, digit = self.rng, self.rng.randint(1, 9)
        height = rng.uniform(0.52, 0.95) if self.chance(0.85) else rng.uniform(0.4, 0.52)
        spread = 0.07 if height > 0.52 else 0.04
        x, y = rng.gauss(0, spread), rng.gauss(0.01, spread)
        if self.chance(0.06) and height < 0.7:
            for place in range(rng.randint(1, 2)):
                note = self.written(rng.randint(1, 9), 0.17 * place - 0.33, -0.32, 0.2)
                self.paint(note, self.shade * rng.uniform(0.4, 1))
        self.paint(self.written(digit, x, y, height), self.shade)
        return Label(digit, x, y, height, is_written=True)

    def draw_notes(self) -> Label:
        """Small handwritten digits: in a line, mostly along the top, or each in its own corner."""
        rng = self.rng
        digits = sorted(rng.sample(range(1, 10), rng.choice([1, 1, 2, 2, 2, 2, 3, 3, 4, 5])))
        height = rng.uniform(0.18, 0.48 if len(digits) == 2 else 0.36 if len(digits) < 4 else 0.26)
        if self.chance(0.75):
            step = min(height * rng.uniform(0.5, 0.95), 0.85 / len(digits))
            room = max(0, 0.44 - step * len(digits) / 2)
            left = rng.choice([-room, rng.uniform(-room, room)]) - step * (len(digits) - 1) / 2
            edge = rng.uniform(0.38, 0.48) - height / 2
            y = rng.choice([-edge, -edge, -edge, edge, 0 if len(digits) > 1 else -edge])
            places = [(left + step * index, y) for index in range(len(digits))]
        else:
            height, corners = min(height, 0.28), [(x, y) for x in (-1, 0, 1) for y in (-1, 1)]
            places = [(0.3 * x, 0.3 * y) for x, y in rng.sample(corners, len(digits))]
        for digit, (x, y) in zip(digits, places, strict=True):
            note = self.written(digit, x, y + rng.gauss(0, 0.02), height * rng.uniform(0.88, 1.1))
            self.paint(note, self.shade)
        return Label(BLANK)

    def draw_print(self) -> Label:
        """A printed digit. It may sit as far off as a written one, so that only its shape tells."""
        rng, digit = self.rng, self.rng.randint(1, 9)
        height, x, y = rng.uniform(0.36, 0.7), rng.gauss(0, 0.06), rng.gauss(0, 0.06)
        self.paint(self.glyph(self.face[str(digit)], x, y, height), rng.uniform(0.6, 1.3))
        return Label(digit, x, y, height)


def draw(rng: Random, families: list[list[Face]]) -> tuple[np.ndarray, Label]:
    """A random tile, and what it shows. Some are a screen's, which must not pass for ink."""
    if rng.random() < 0.1:
        return drawing.draw(rng, families)
    cell = WrittenSketch(rng, families)
    cell.draw_surroundings()
    cell.draw_traces()
    kinds = [cell.draw_entry, cell.draw_print, cell.draw_notes, cell.draw_blank]
    (draw_kind,) = rng.choices(kinds, [53, 24, 15, 8])
    label = draw_kind()
    # Thin strokes are lost sooner than print's, so the picture is spoilt as a smaller digit's is.
    return cell.tile(rng.uniform(0.15, 0.36)), label
