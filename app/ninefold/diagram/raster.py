"""Turning shapes into pixels, with Pillow.

Each shape becomes a *mask*: a grey image that says how much of each pixel the shape covers. Its
colour is then painted through that. Pillow gives lines jagged edges, so their masks are drawn
larger and then shrunk, which is called *supersampling*.
"""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from ninefold.diagram.shapes import (
    FONT_FILES,
    Box,
    Polygon,
    Shape,
    Stroke,
    Text,
    bounds,
)

SUPERSAMPLING = 4  # times larger that a mask is drawn


def picture(
    shapes: Iterable[Shape], area: tuple[int, int, int, int], background: str
) -> Image.Image:
    """The part of a drawing that lies in an area: its left, top, right and bottom, in pixels."""
    left, top, right, bottom = area
    image = Image.new("RGB", (right - left, bottom - top), background)
    for shape in shapes:
        if isinstance(shape, Box) and not shape.radius:  # on whole pixels, it needs no mask
            x0, y0, x1, y1 = map(round, bounds(shape))
            image.paste(shape.colour, (x0 - left, y0 - top, x1 - left, y1 - top))
        else:
            x, y, mask = _text_mask(shape) if isinstance(shape, Text) else _shape_mask(shape)
            image.paste(shape.colour, (x - left, y - top), mask)
    return image


def _text_mask(text: Text) -> tuple[int, int, Image.Image]:
    """Where a text's mask goes, and the mask."""
    size, anchor = round(text.size), "ls" if text.is_left_aligned else "ms"
    across, down, mask = _letters(text.text, size, text.bold, anchor)
    baseline = text._replace(size=size).baseline
    return round(text.middle[0]) + across, round(baseline) + down, mask


@lru_cache(maxsize=256)
def _letters(text: str, size: int, bold: bool, anchor: str) -> tuple[int, int, Image.Image]:
    """The mask of a text, after its left and top from an anchor on its baseline."""
    font = _font(size, bold)
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor=anchor)
    return left, top, mask


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    """The font at a size."""
    return ImageFont.truetype(FONT_FILES[bold], size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=256)
def _shape_mask(shape: Box | Stroke | Polygon) -> tuple[int, int, Image.Image]:
    """Where the mask of a shape with curved or slanting edges goes, and the mask."""
    edges, scale = bounds(shape), SUPERSAMPLING
    left, top = math.floor(edges[0]), math.floor(edges[1])
    size = (math.ceil(edges[2]) - left) * scale, (math.ceil(edges[3]) - top) * scale
    mask = Image.new("L", size)
    pen = ImageDraw.Draw(mask)
    corners = (edges[:2], edges[2:]) if isinstance(shape, Box) else shape.points
    points = [((x - left) * scale, (y - top) * scale) for x, y in corners]
    if isinstance(shape, Box):
        (x0, y0), (x1, y1) = points
        pen.rounded_rectangle((x0, y0, x1 - 1, y1 - 1), shape.radius * scale, 255)
    elif isinstance(shape, Stroke):
        pen.line(points, 255, max(1, round(shape.width * scale)), joint="curve")
    else:
        pen.polygon(points, 255)
    return left, top, mask.reduce(scale)
