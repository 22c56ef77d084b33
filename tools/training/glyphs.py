"""The shapes of digits and letters, from the fonts that are installed."""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.training.block_digits import HEAVY_LINES, tall_digit

FONT_FOLDER = Path("/usr/share/fonts")  # where Debian puts them
# Parts of the names of fonts that have symbols, ornate initials or keycaps, or are too thin.
NOT_TEXT = ("D050000L", "Symbol", "Initials", "Math", "Hairline", "Thin", "_I.", "_K.")
LETTERS = "ACDEFHKMNPRUVWXYacdefhkmnprtuvwxy0%&#@"  # none of which could be taken for a digit
SIZE = 64  # the font size, in pixels

Face = dict[str, Image.Image]  # a typeface: for each character, its ink, cropped tightly


def faces() -> list[list[Face]]:
    """The faces, by family. Choosing a family first keeps one with many styles from taking over."""
    families: dict[str, list[Face]] = {}
    for path in sorted(FONT_FOLDER.rglob("*.[ot]tf")):
        if not any(word in path.name for word in NOT_TEXT):
            font = ImageFont.truetype(path, SIZE)
            # Some fonts have a second set of digits: old-style ones, or a more open 4, 6 and 9.
            for features in (None, ["onum"], ["lnum", "ss01"]):
                face = {c: _ink(font, c, features) for c in "123456789" + LETTERS}
                styles = families.setdefault(font.getname()[0].split()[0], [])
                has_digits = face["1"] != face["2"]  # or else both are the sign for a missing one
                is_usual = "Italic" not in font.getname()[1] and not features
                if has_digits and face not in styles[-2:]:  # a feature often changes nothing
                    styles += [face] * (3 if is_usual else 1)
    return [styles for styles in families.values() if styles]


def blocky_ink(digit: int, rng: Random) -> Image.Image:
    """A digit as a terminal game may draw it, out of half blocks."""
    lines = tall_digit(digit, rng.choice([3, 4]), solid=True)
    halves = [[255 * (c in solid) for c in line] for line in lines for solid in ("▀█", "▄█")]
    dots = Image.fromarray(np.array(halves, np.uint8))
    dots = dots.crop(dots.getbbox())
    return dots.resize((rng.randint(7, 10) * dots.width, 9 * dots.height), Image.NEAREST)


def lined_ink(digit: int, rng: Random) -> Image.Image:
    """A digit as a terminal game may draw it, out of lines."""
    lines = tall_digit(digit, rng.choice([3, 4]), solid=False)
    width, height, thickness = rng.randint(9, 13), 20, rng.choice([2, 3, 4])  # of a character
    image = Image.new("L", (width * len(lines[0]), height * len(lines)))
    for row, line in enumerate(lines):
        for column, character in enumerate(line):
            x, y = (column + 0.5) * width, (row + 0.5) * height
            joined = HEAVY_LINES.index(character)  # a bit each for up, down, left and right
            for bit, (dx, dy) in {1: (0, -1), 2: (0, 1), 4: (-1, 0), 8: (1, 0)}.items():
                if joined & bit:
                    ends = sorted([(x, y), (x + dx * width / 2, y + dy * height / 2)])
                    ImageDraw.Draw(image).line(ends, 255, thickness)
    return image.crop(image.getbbox())


def _ink(font: ImageFont.FreeTypeFont, character: str, features: list[str] | None) -> Image.Image:
    """One character, white on black."""
    image = Image.new("L", (2 * SIZE, 2 * SIZE))
    ImageDraw.Draw(image).text((SIZE // 2, SIZE // 4), character, 255, font, features=features)
    return image.crop(image.getbbox() or (0, 0, 1, 1))
