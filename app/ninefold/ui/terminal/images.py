"""The escape codes that put an image on the screen, by kitty's graphics protocol or by sixel.

The board goes as *tiles*, one for each cell. Most are the same from key to key, so their codes are
kept. That is what makes it quick, and it is why no library does this for us: those that there are
encode a whole image each time, and wait for the terminal's answers by themselves.
"""

import io
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image
from textual.geometry import Offset

from ninefold.diagram.raster import picture
from ninefold.diagram.shapes import Shapes

KITTY_CHUNK = 4096  # the most characters of an image in one escape code
FIRST_KITTY_ID = 900  # of the first tile; an image with the id of an earlier one replaces it
TILE_COLOURS = 16  # in sixel

_TO_SIXELS = bytes((63 + bits) % 256 for bits in range(256))  # six bits as one character, from "?"
_RUN = re.compile(r"(.)\1{3,}")  # four or more of one character


class Tile(NamedTuple):
    """One rectangle of a drawing, which covers whole characters."""

    area: tuple[int, int, int, int]  # in the drawing: its left, top, right and bottom, in pixels
    shapes: Shapes  # all that reach into it
    background: str  # the colour under those


def _move_to(place: Offset) -> str:
    """The code that moves the terminal's cursor, at which an image starts."""
    return f"\x1b[{place.y + 1};{place.x + 1}H"


def _pixels(tile: Tile) -> tuple[tuple[int, int], bytes]:
    """A tile's size and its pixels. Tiles in different places often have the same."""
    image = picture(tile.shapes, tile.area, tile.background)
    return image.size, image.tobytes()


def as_kitty(tiles: Mapping[Offset, Tile], shown: Mapping[Offset, Tile]) -> str:
    """The codes for those of the tiles that differ from the ones on show."""
    return "".join(
        _move_to(place) + _kitty_tile(tile, id)
        for id, (place, tile) in enumerate(tiles.items(), FIRST_KITTY_ID)
        if shown.get(place) != tile
    )


@lru_cache(maxsize=1024)
def _kitty_tile(tile: Tile, id: int) -> str:
    """A tile as a PNG file, in chunks. It is not answered, and leaves the cursor where it is."""
    text, codes = _png(*_pixels(tile)), []
    for start in range(0, len(text), KITTY_CHUNK):
        keys = "" if start else f"a=T,f=100,i={id},p=1,C=1,q=2,"
        has_more = start + KITTY_CHUNK < len(text)
        codes.append(f"\x1b_G{keys}m={int(has_more)};{text[start : start + KITTY_CHUNK]}\x1b\\")
    return "".join(codes)


@lru_cache(maxsize=128)
def _png(size: tuple[int, int], pixels: bytes) -> str:
    """Some pixels as a PNG file, in base 64."""
    Image.frombytes("RGB", size, pixels).save(file := io.BytesIO(), "PNG", compress_level=2)
    return b64encode(file.getvalue()).decode()


def as_sixel(tiles: Mapping[Offset, Tile]) -> str:
    """The codes for all the tiles, which must come row by row.

    xterm remembers only its last sixteen images. So each row of tiles is one image, and every row
    is sent each time.
    """
    codes = []
    for _, places in groupby(tiles, key=lambda place: place.y):
        first, *rest = places
        row = [tiles[place] for place in (first, *rest)]
        (left, top, _, bottom), right = row[0].area, row[-1].area[2]
        parts = [
            _sixel_tile(tile, tile.area[0] - left, n * TILE_COLOURS) for n, tile in enumerate(row)
        ]
        colours = "".join(its_colours for its_colours, _ in parts)
        bands = "-".join(map("".join, zip(*(its_bands for _, its_bands in parts), strict=True)))
        size = f'"1;1;{right - left};{bottom - top}'
        codes.append(f"{_move_to(first)}\x1bP0;1q{size}{colours}{bands}\x1b\\")
    return "".join(codes)


@lru_cache(maxsize=1024)
def _sixel_tile(tile: Tile, indent: int, first_number: int) -> tuple[str, list[str]]:
    """The codes that number a tile's colours, and those for each of its bands.

    A *band* is six rows of pixels. It is painted once for each colour, and "$" goes back to its
    start. "!20?" is twenty empty columns.
    """
    colours, bands = _sixel_bands(*_pixels(tile))
    skip = f"!{indent}?" if indent else ""
    numbering = "".join(f"#{number};2;{rgb}" for number, rgb in enumerate(colours, first_number))
    return numbering, [
        "".join(f"#{first_number + index}{skip}{sixels}$" for index, sixels in band)
        for band in bands
    ]


@lru_cache(maxsize=128)
def _sixel_bands(
    size: tuple[int, int], pixels: bytes
) -> tuple[list[str], list[list[tuple[int, str]]]]:
    """A tile's colours, and for each band, the index of each colour in it and where that goes.

    A *sixel* is one character for a column of six pixels, with a bit for each that has the colour.
    Each of the six rows is read as one long number with a byte for each pixel, so that shifting
    and adding those makes every sixel of the tile at once.
    """
    (width, height), image = size, Image.frombytes("RGB", size, pixels)
    colours, indexes = _few_colours(image)
    band_count = -(-height // 6)
    indexes = indexes.ljust(6 * band_count * width, b"\xff")  # the last band may stick out
    lines = [indexes[start : start + width] for start in range(0, len(indexes), width)]
    six_rows = [b"".join(lines[row::6]) for row in range(6)]
    bands: list[list[tuple[int, str]]] = [[] for _ in range(band_count)]
    for index in range(len(colours)):
        is_this = bytes(index) + b"\1" + bytes(255 - index)  # a table that gives 1 for this colour
        bits = sum(int.from_bytes(row.translate(is_this)) << n for n, row in enumerate(six_rows))
        sixels = bits.to_bytes(band_count * width).translate(_TO_SIXELS).decode()
        for number, band in enumerate(bands):
            if own := sixels[number * width : (number + 1) * width].rstrip("?"):
                band.append((index, _RUN.sub(lambda run: f"!{len(run[0])}{run[1]}", own)))
    return colours, bands


def _few_colours(image: Image.Image) -> tuple[list[str], bytes]:
    """The few colours that serve an image best, in percent, and the index of each pixel's."""
    reduced = image.quantize(TILE_COLOURS, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    values = [round(value * 100 / 255) for value in reduced.getpalette() or ()]
    colours = [";".join(map(str, values[n : n + 3])) for n in range(0, len(values), 3)]
    return colours[:TILE_COLOURS], reduced.tobytes()
