"""Pictures of boards, drawn in Pillow's own font, which the network has never seen."""

import io
import math

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from tools.training.hands import in_a_hand, pen_mask
from tools.training.pen_digits import FORMS, pen_digit

LIGHT = {"paper": "white", "line": "#888", "ink": "black", "entry": "#2060d0"}
DARK = {"paper": "#15171c", "line": "#555", "ink": "#eee", "entry": "#60b0ff"}
CORNERS = (0, 2, 6, 8, 1, 7, 3, 5, 4)  # the places of a keypad, in the order of corner marks


def board(
    line, entries=None, marks=None, pitch=48, height=0.7, side=9, theme=LIGHT, layout="keypad"
):
    """A screenshot of a grid. `entries` and `marks` give some cells' digits as text."""
    image = Image.new("RGB", (side * pitch + 40,) * 2, theme["paper"])
    pen = ImageDraw.Draw(image)
    for step in range(side + 1):
        at, end, width = 20 + step * pitch, 20 + side * pitch, 1 if step % math.isqrt(side) else 3
        pen.line((at, 20, at, end), theme["line"], width)
        pen.line((20, at, end, at), theme["line"], width)

    def write(text, cell, size, colour, dx=0, dy=0):
        row, column = divmod(cell, side)
        place = (20 + (column + 0.5 + dx) * pitch, 20 + (row + 0.5 + dy) * pitch)
        pen.text(place, text, colour, ImageFont.load_default(size * pitch), "mm")

    for cell, digit in enumerate(line):
        write(digit.strip("."), cell, height, theme["ink"])
    for cell, digit in (entries or {}).items():
        write(digit, cell, height, theme["entry"])
    for cell, digits in (marks or {}).items():
        if layout == "centre":
            write(digits, cell, 0.3, "#777")
            continue
        for index, digit in enumerate(digits):
            row, column = divmod(int(digit) - 1 if layout == "keypad" else CORNERS[index], 3)
            write(digit, cell, 0.3, "#777", 0.3 * (column - 1), 0.3 * (row - 1))
    return image


def printed(lines, across=1, gap=0, cell=(50, 50), align=0.5):
    """A page of grids in heavy frames, `gap` pixels apart. `align` places a digit in its cell."""
    image = Image.new("RGB", (1414, 2000), "white")
    pen, (width, height) = ImageDraw.Draw(image), cell
    for index, line in enumerate(lines):
        left = 20 + index % across * (9 * width + gap)
        top = 100 + index // across * (9 * height + gap)
        for step in range(10):
            x, y, weight = left + step * width, top + step * height, 1 if step % 3 else 5
            pen.line((x, top, x, top + 9 * height), "black", weight)
            pen.line((left, y, left + 9 * width, y), "black", weight)
        for at, digit in enumerate(line):
            place = (left + (at % 9 + align) * width, top + (at // 9 + 0.5) * height)
            pen.text(place, digit.strip("."), "black", anchor="mm", font_size=0.7 * min(cell))
    return image


def photographed(image, size=(800, 600), blur=1.2):
    """The picture at a slant, blurred, in uneven light and with a camera's noise."""
    w, h = image.size
    corners = (-0.3 * w, -0.06 * h, -0.16 * w, 1.15 * h, 1.2 * w, 1.08 * h, 1.35 * w, -0.15 * h)
    seen = image.transform((800, 600), Image.QUAD, corners, Image.BILINEAR, fillcolor="#ccc")
    pixels = np.asarray(seen.filter(ImageFilter.GaussianBlur(blur)), float)
    light = np.linspace(0.45, 0.8, 800)[:, None] * (1, 0.95, 0.8)
    noise = np.random.default_rng(1).normal(0, 3, pixels.shape)
    return Image.fromarray((pixels * light + noise).clip(0, 255).astype(np.uint8)).resize(size)


def curled(image, depth):
    """The picture on paper that waves both ways, by so many pixels."""
    pixels = np.asarray(ImageOps.expand(image, 40, "white"))
    side = len(pixels)
    y, x = np.mgrid[:side, :side]
    rows, columns = (a + depth * np.sin(2 * np.pi * b / side) for a, b in ((y, x), (x, y)))
    return Image.fromarray(pixels[tuple(np.clip([rows, columns], 0, side - 1).astype(int))])


def degraded(image, size, blur=0, noise=0, quality=50):
    """The picture as a JPEG: shrunk to a size, blurred, and with noise."""
    small = ImageOps.contain(image, (size, size), Image.LANCZOS)
    pixels = np.asarray(small.filter(ImageFilter.GaussianBlur(blur)), float)
    pixels += np.random.default_rng(size).normal(0, noise, pixels.shape)
    return as_file(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), "JPEG", quality=quality)


def as_file(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def written_on(line, entries, rng, notes=None, pitch=64):
    """A page with a printed puzzle, and some cells' digits in one hand: in pencil, or in pen."""
    image = board(line, pitch=pitch, height=0.65, theme=LIGHT | {"line": "#222"})
    slant, pen, size = rng.gauss(0.05, 0.12), rng.uniform(0.035, 0.06), rng.uniform(0.55, 0.8)
    colour = rng.choice(["#555", "#777", "#999", "#1a1a1a", "#203080"])
    forms = {digit: rng.randrange(len(own)) for digit, own in FORMS.items()}

    def write(digit, cell, height, x, y, ink=colour):
        points = in_a_hand(pen_digit(digit, forms[digit], rng), rng, slant + rng.gauss(0, 0.05))
        mask = pen_mask(points * height + (x, y), pitch, pen, rng)
        image.paste(ink, (20 + cell % 9 * pitch, 20 + cell // 9 * pitch), mask)

    for cell, digit in entries.items():
        if rng.random() < 0.1:  # over one that was rubbed out
            write(rng.randint(1, 9), cell, size, 0, 0, "#ececec")
        write(digit, cell, size * rng.uniform(0.9, 1.1), rng.gauss(0, 0.04), rng.gauss(0, 0.04))
    for cell, digits in (notes or {}).items():
        for place, digit in enumerate(digits):
            write(digit, cell, 0.28, 0.3 * place - 0.26, -0.24)
    return image
