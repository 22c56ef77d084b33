"""Draws cells to train on: digits, pencil marks and clutter, as screens and cameras show them.

Lengths are in cells, from the cell's centre. Shades go from 0, the paper, to 1, the board's ink.
"""

import io
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from ninefold.core.grid import BLANK
from ninefold.pictures.network import OTHER, SIDE, ink_of, normalised
from tools.training.glyphs import LETTERS, Face, blocky_ink, lined_ink

CANVAS = 64  # pixels to a cell, before the picture is spoilt and shrunk


class Label(NamedTuple):
    """What the network should say about a tile."""

    kind: int  # a digit, `BLANK` or `OTHER`
    x: float = 0  # how far right of the cell's centre the digit's centre is
    y: float = 0  # how far below the cell's centre it is
    height: float = 0  # how tall the digit is
    is_written: bool = False  # whether the digit is handwritten


class Sketch:
    """One cell, while it is being drawn."""

    def __init__(self, rng: Random, families: list[list[Face]]) -> None:
        """Start with bare paper, and choose a face and a way of seeing it."""
        self.rng = rng  # makes every choice
        self.face = rng.choice(rng.choice(families))  # the typeface of its digits and letters
        self.is_photo = rng.random() < 0.48  # or else a screenshot
        # In a terminal, all is written on a cell's top line, just under the cell above.
        self.is_terminal = not self.is_photo and self.chance(0.22)
        self.top = rng.uniform(-0.5, -0.2) if self.is_terminal else -0.5  # the cell's upper edge
        self.shades = np.zeros((CANVAS, CANVAS), np.float32)  # the picture so far
        # How much wider than usual its characters are.
        self.stretch = rng.uniform(0.65, 1.3) if self.chance(0.35) else rng.uniform(0.9, 1.1)
        self.turn = rng.gauss(0, 4) if self.is_photo or self.chance(0.1) else 0  # in degrees

    def chance(self, share: float) -> bool:
        """Toss a coin that comes up True this share of the time."""
        return self.rng.random() < share

    def paint(self, mask: Image.Image, shade: float) -> None:
        """Lay a shade on, wherever the mask is white."""
        self.shades += (shade - self.shades) * np.asarray(mask, np.float32) / 255

    def shape(self, x: float, y: float, radius: float, corner: float, line: int = 0) -> Image.Image:
        """The mask of a square, whose corners may be rounded into a circle; or of its outline."""
        mask = Image.new("L", (CANVAS, CANVAS))
        box = [round(CANVAS * (0.5 + at + side * radius)) for side in (-1, 1) for at in (x, y)]
        style = {"outline": 255, "width": line} if line else {"fill": 255}
        ImageDraw.Draw(mask).rounded_rectangle(box, int(corner * radius * (CANVAS - 4)), **style)
        return mask

    def glyph(self, ink: Image.Image, x: float, y: float, height: float) -> Image.Image:
        """The mask of a character, of this height and in this place."""
        scale = height * CANVAS / ink.height
        size = (max(round(ink.width * scale * self.stretch), 1), max(round(height * CANVAS), 1))
        ink = ink.resize(size, Image.BILINEAR)
        if self.turn:
            ink = ink.rotate(self.turn, Image.BILINEAR, expand=True)
        mask = Image.new("L", (CANVAS, CANVAS))
        left, top = CANVAS * (0.5 + x) - ink.width / 2, CANVAS * (0.5 + y) - ink.height / 2
        mask.paste(ink, (round(left), round(top)))
        return mask

    def draw_surroundings(self) -> None:
        """The grid's lines, the shades of the cells next door, and what shows through the page."""
        rng = self.rng
        slip = 0.08 if self.chance(0.6) else 0.02  # how far off the grid was found
        x, y = rng.gauss(0, slip), (self.top + 0.5 if self.is_terminal else rng.gauss(0, slip))
        if self.is_photo and self.chance(0.4):
            ink = self.face[rng.choice(list(self.face))].transpose(Image.FLIP_LEFT_RIGHT)
            mask = self.glyph(ink, rng.gauss(0, 0.2), rng.gauss(0, 0.2), rng.uniform(0.3, 0.9))
            self.paint(mask.filter(ImageFilter.GaussianBlur(2)), rng.uniform(0.02, 0.14))
        if self.chance(0.15):  # a frame or a tile of its own, or the cursor
            radius, corner = rng.uniform(0.34, 0.5), rng.choice([0, 0.3, 1])
            frame = self.shape(x / 2, y / 2, radius, corner, rng.choice([0, 0, 1, 2, 4]))
            self.paint(frame, rng.uniform(-0.5, 0.5) * rng.choice([0.5, 1, 2]))
        elif not self.is_photo and self.chance(0.15):  # a text field, whose corner is not a 7
            across, down = rng.gauss(0, 0.1), rng.gauss(0, 0.1)
            field = self.shape(across, down, rng.uniform(0.32, 0.44), 0, rng.choice([1, 2, 3]))
            self.paint(field, rng.uniform(0.3, 1))
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)) if self.chance(0.8) else ():
            if self.chance(0.4 if self.is_terminal else 0.15):
                self.paint(self.shape(x + dx, y + dy, 0.5, 0), rng.uniform(-0.7, 1.1))
            elif self.chance(0.15):  # the edge of the next digit
                ink, away = self.face[rng.choice("123456789")], rng.uniform(0.65, 0.9)
                self.paint(self.glyph(ink, dx * away, dy * away, rng.uniform(0.4, 0.65)), 1)
            # One side of a large square, which lies just inside the cell's edge.
            line = self.shape(x + dx * 1.46, y + dy * 1.46, 1, 0, rng.choice([1, 1, 2, 3, 5, 8]))
            self.paint(line, rng.uniform(0.1, 1.2) * (-1 if self.chance(0.1) else 1))

    def draw_digit(self) -> Label:
        """One digit, which may be as small as a pencil mark: only the whole board can tell."""
        rng, digit = self.rng, self.rng.randint(1, 9)
        ink = self.face[str(digit)]
        height = rng.uniform(0.4, 0.7) if self.chance(0.65) else rng.uniform(0.18, 0.9)
        if not (self.is_photo or self.is_terminal) and self.chance(0.1):  # as Ninefold's tall ones
            ink, height = rng.choice([blocky_ink, lined_ink])(digit, rng), rng.uniform(0.45, 0.9)
        spread = 0.09 if self.chance(0.5) else 0.03
        x, y = (float(np.clip(rng.gauss(0, spread), -0.2, 0.2)) for _ in "xy")
        if self.is_photo and height > 0.42 and self.chance(0.15):  # where the paper is curled
            x = rng.uniform(-0.3, 0.3)
        if height < 0.42 and self.chance(0.3):
            y = rng.uniform(-0.3, 0.3)
        if self.is_terminal:
            height = rng.uniform(0.2, 0.55)
            y = self.top + height * rng.uniform(0.55, 0.9)
        y = float(np.clip(y, height / 2 - 0.52, 0.52 - height / 2))
        shade = rng.uniform(0.7, 1.2) if self.chance(0.8) else rng.uniform(0.25, 0.7)
        if self.chance(0.1):  # on a disc or in a ring, or in a patch of its own colour
            radius = min(height * rng.uniform(0.65, 1.3), 0.52)
            disc = self.shape(x, y, radius, rng.choice([1, 1, 0.3]), rng.choice([0, 0, 0, 2]))
            backing = rng.choice([rng.uniform(-0.3, 0.3) * shade, -rng.uniform(0.3, 1)])
            self.paint(disc, backing)
            keeps_contrast = self.chance(0.7) or backing > -0.5  # or else it is cut out of the disc
            shade = shade + backing if keeps_contrast else 0
        if self.chance(0.1):
            ink = ink.filter(ImageFilter.MaxFilter(3))
        if self.chance(0.12):
            ink = _bent(ink, rng)
        mask = self.glyph(ink, x, y, height)
        if self.chance(0.05):  # an outline, a glow or a shadow
            halo = ImageChops.offset(mask, *rng.choice([(0, 0), (2, 2)]))
            self.paint(halo.filter(ImageFilter.MaxFilter(5)), rng.uniform(-0.8, 0.4) * shade)
        self.paint(mask, shade)
        if self.chance(0.25 if self.is_terminal else 0.04):  # a badge
            corner = self.shape(0.3, rng.choice([-0.3, 0.3]), rng.uniform(0.05, 0.1), 1)
            sign = rng.choice([Image.new("L", (9, 60), 255), self.face["v"], self.face["x"]])
            beside = self.glyph(sign, x + height * 0.8, y, height * rng.uniform(0.7, 1))
            self.paint(rng.choice([corner, beside]), rng.uniform(0.4, 1))
        return Label(digit, x, y, height)

    def draw_marks(self) -> Label:
        """Pencil marks: as on a keypad, or in a line or two."""
        rng = self.rng
        digits = sorted(rng.sample(range(1, 10), rng.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9])))
        pitch = rng.uniform(0.24, 0.35) if self.chance(0.8) else rng.uniform(0.35, 0.5)
        height = pitch * rng.uniform(0.5, 0.92)
        if not self.is_terminal and self.chance(0.75):
            places = [(pitch * ((d - 1) % 3 - 1), pitch * ((d - 1) // 3 - 1)) for d in digits]
            if pitch > 0.35 or len(digits) == 1:  # alone in the middle column, it would be a digit
                places = [(x or pitch * rng.choice([-1, 1]), y) for x, y in places]
        else:
            digits = digits if len(digits) > 1 else [digits[0], digits[0] % 9 + 1]
            across, top = rng.randint(2, 5), rng.uniform(-0.3, 0.05)
            step = min(height * rng.uniform(0.7, 1.1), 0.9 / across)
            if self.is_terminal:
                top, step = self.top + 0.7 * height, height * rng.uniform(0.8, 1.2)
            middle = (min(across, len(digits)) - 1) / 2
            rows = (divmod(index, across) for index in range(len(digits)))
            places = [((c - middle) * step, top + r * height * 1.6) for r, c in rows]
        dx, dy, shade = rng.gauss(0, 0.025), rng.gauss(0, 0.025), rng.uniform(0.35, 1.1)
        lit_share = 0.2 if self.is_terminal else rng.choice([0.04, 0.04, 0.04, 0.25])
        for digit, (x, y) in zip(digits, places, strict=True):
            is_lit = self.chance(lit_share)
            if is_lit and self.is_terminal:  # a whole character is lit, and it may be full size
                patch = self.glyph(
                    Image.new("L", (5, 10), 255), x + dx, y + height / 2, 2.2 * height
                )
                self.paint(patch, 1.2)
            elif is_lit and self.chance(0.5):  # or it stands in the middle of its patch
                patch = Image.new("L", (5, 9), 255)
                self.paint(self.glyph(patch, x + dx, y + dy, 1.6 * height), 1.1)
            elif is_lit:
                self.paint(self.shape(x + dx, y + dy, 0.7 * height, rng.choice([0, 1])), shade)
            mask = self.glyph(self.face[str(digit)], x + dx, y + dy, height)
            self.paint(mask, 0 if is_lit else shade)
        return Label(BLANK)

    def draw_other(self) -> Label:
        """What no cell of an upright grid has: words, a digit on its side, or a crossing."""
        rng = self.rng
        x, y, height = rng.gauss(0, 0.06), rng.gauss(0, 0.06), rng.uniform(0.35, 0.7)
        choice = rng.random()
        if choice < 0.45:
            digit, turn = rng.choice("123456789"), rng.choice([90, 270, 180])
            ink = self.face[digit].rotate(90 if digit in "1689" else turn, expand=True)
            self.paint(self.glyph(ink, x, y, height * ink.height / max(ink.size)), 1)
        elif choice < 0.85:
            count = rng.choice([1, 3, 5])
            for place in range(count):
                at = x + (place - count // 2) * height * 0.8
                self.paint(self.glyph(self.face[rng.choice(LETTERS)], at, y, height), 1)
        else:
            self.paint(self.shape(x + 1, y + 1, 1, 0, rng.randint(1, 5)), 1)
            self.paint(self.shape(x - 1, y - 1, 1, 0, rng.randint(1, 5)), 1)
        return Label(OTHER)

    def draw_blank(self) -> Label:
        """Nothing; or the cursor of a text field; or a sign that stands for notes."""
        if not self.is_photo and self.chance(0.18):
            self.draw_sign()
        elif not self.is_photo and self.chance(0.1):
            cursor = Image.new("L", (self.rng.randint(1, 3), 60), 255)
            self.paint(
                self.glyph(cursor, self.rng.gauss(0, 0.1), 0, self.rng.uniform(0.35, 0.7)), 1
            )
        return Label(BLANK)

    def draw_sign(self) -> None:
        """Draw what Ninefold shows for notes in a small cell: "∴", or a raised digit on a patch."""
        rng = self.rng
        x, y = rng.gauss(0, 0.07), rng.gauss(0, 0.07)
        if self.chance(0.6):
            apart, radius = rng.uniform(0.08, 0.2), rng.uniform(0.04, 0.07)
            shade = rng.uniform(0.4, 1)
            for dx, dy in [(0, 0)] if self.chance(0.25) else [(0, -1), (-0.8, 1), (0.8, 1)]:
                self.paint(self.shape(x + dx * apart, y + dy * apart, radius, 0), shade)
        else:
            height = rng.uniform(0.7, 1)
            self.paint(self.glyph(Image.new("L", (rng.randint(7, 11), 20), 255), x, y, height), 1)
            digit = self.face[rng.choice("123456789")]
            self.paint(self.glyph(digit, x, y - 0.17 * height, 0.36 * height), 0)

    def draw_stroke(self) -> None:
        """A thin line right across: a crease, or an arrow that passes through."""
        mask, rng = Image.new("L", (CANVAS, CANVAS)), self.rng
        start = rng.uniform(0, CANVAS)
        end = start if self.chance(0.6) else rng.uniform(0, CANVAS)
        ends = [(0, start), (CANVAS, end)] if self.chance(0.5) else [(start, 0), (end, CANVAS)]
        ImageDraw.Draw(mask).line(ends, 255, rng.randint(1, 3))
        self.paint(mask, rng.uniform(0.1, 0.8))

    def tile(self, height: float) -> np.ndarray:
        """The cell as it reaches the network: blurred, shrunk, noisy and compressed."""
        rng = self.rng
        contrast = rng.uniform(30, 80) if self.is_photo else 80  # grey levels to a shade of 1
        slope = np.linspace(-1, 1, CANVAS, dtype=np.float32) * 0.1 * self.is_photo
        shades = self.shades + slope * rng.gauss(0, 1) + slope[:, None] * rng.gauss(0, 1)
        image = Image.fromarray(np.clip(128 + contrast * shades, 0, 255).astype(np.uint8))
        # The blur and the shrinking are bounded by the digit's height, so that it stays readable.
        blur = rng.uniform(0, 6.2 * (height or 0.5)) if self.is_photo else 0
        pixels = rng.randint(min(max(round(7.5 / (height or 0.5)), 15), 40), 56)
        image = image.filter(ImageFilter.GaussianBlur(blur))
        image = image.resize((pixels, pixels), rng.choice([Image.BILINEAR, Image.LANCZOS]))
        if self.is_photo:
            noise = np.random.default_rng(rng.getrandbits(32)).normal(size=(pixels, pixels))
            noisy = np.asarray(image) + noise * rng.uniform(0, 0.06) * contrast
            image = Image.fromarray(np.clip(noisy, 0, 255).astype(np.uint8))
        if self.chance(0.25):
            image = image.filter(ImageFilter.UnsharpMask(1.5, 100, 0))
        if self.is_photo or self.chance(0.3):
            file = io.BytesIO()
            image.save(file, "JPEG", quality=rng.randint(45, 95))
            image = Image.open(file)
        grey = np.asarray(image.resize((SIDE, SIDE), Image.BILINEAR), np.float32)
        board_strength = contrast * rng.uniform(0.7, 1.1) / (1 + 0.25 * blur)
        return normalised(ink_of(grey[None]), board_strength)[0]


def _bent(ink: Image.Image, rng: Random) -> Image.Image:
    """A character with its corners pulled about, as a hand or a slanted font might."""
    width, height = ink.size
    corners = (-6, -6, -6, height + 6, width + 6, height + 6, width + 6, -6)
    quad = [corner + rng.uniform(-6, 6) for corner in corners]
    bent = ink.transform((width + 12, height + 12), Image.QUAD, quad, Image.BILINEAR)
    return bent.crop(bent.getbbox())


def draw(rng: Random, families: list[list[Face]]) -> tuple[np.ndarray, Label]:
    """A random tile, and what it shows."""
    cell = Sketch(rng, families)
    cell.draw_surroundings()
    kinds = [cell.draw_digit, cell.draw_marks, cell.draw_other, cell.draw_blank]
    (draw_kind,) = rng.choices(kinds, [60, 19, 6, 15])
    label = draw_kind()
    if cell.chance(0.04):
        cell.draw_stroke()
    tile = cell.tile(label.height)
    # A digit that has been lost in the clutter would teach the network to see digits in blanks.
    top, left = (max(round(SIDE * (0.5 + at - label.height / 2)), 0) for at in (label.y, label.x))
    size = round(SIDE * label.height)
    if size and tile[top : top + size, left : left + size].std() < 0.13:
        return draw(rng, families)
    return tile, label
