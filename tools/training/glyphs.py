"""The shapes of digits and letters, from the fonts that are installed."""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.training.block_digits import HEAVY_LINES, tall_digit

FONT_FOLDER = Path("/usr/share/fonts")  # where Debian puts them
# Parts of the names of fonts that have symbols, ornate initials or keycaps, or are too thin.
NOT_TEXT = ("D050000L", "Symbol", "Initials", "Math", "Hairline", "Thin", "_I.", "_K.")
# The folders of the handwriting fonts, which are no print; and those of them that are traced.
HAND_FOLDERS = (
    *("breip", "bwht", "dancingscript", "fifthhorseman", "kiloji", "kristi", "rufscript", "seto"),
    *("sjfonts", "tomsontalks", "yusei-magic"),
)
HAND_FONTS = (
    *("Breip", "DancingScript-Regular", "Delphine", "dkg", "kiloji", "Kristi", "Rufscript010"),
    *("setofont", "SteveHand", "TomsonTalks", "YuseiMagic-Regular"),
    *(f"BecauseWe{word}-Regular" for word in ("Build", "Connect", "Create", "Mentor", "Organize")),
)
# Parts of the names of faces that slope, are thin or imitate a pen.
NOT_SOBER = ("Italic", "Oblique", "Slanted", "Inclined", "Light", "Comic", "Humor", "Z003")
LETTERS = "ACDEFHKMNPRUVWXYacdefhkmnprtuvwxy0%&#@"  # none of which could be taken for a digit
SIZE = 64  # the font size, in pixels

Face = dict[str, Image.Image]  # a typeface: for each character, its ink, cropped tightly


def faces(sober: bool = False) -> list[list[Face]]:
    """The faces, by family. Choosing a family first keeps one with many styles from taking over.

    With `sober`, they are only such as a newspaper would print a puzzle in.
    """
    families: dict[str, list[Face]] = {}
    for path in sorted(FONT_FOLDER.rglob("*.[ot]tf")):
        if not (any(word in path.name for word in NOT_TEXT) or path.parent.name in HAND_FOLDERS):
            font = ImageFont.truetype(path, SIZE)
            if sober and any(word in " ".join(font.getname()) for word in NOT_SOBER):
                continue
            # Some fonts have a second set of digits: old-style ones, or a more open 4, 6 and 9.
            for features in (None, ["onum"], ["lnum", "ss01"]):
                face = {c: ink_of_character(font, c, features) for c in "123456789" + LETTERS}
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


def ink_of_character(
    font: ImageFont.FreeTypeFont, character: str, features: list[str] | None
) -> Image.Image:
    """One character, white on black."""
    image = Image.new("L", (2 * SIZE, 2 * SIZE))
    ImageDraw.Draw(image).text((SIZE // 2, SIZE // 4), character, 255, font, features=features)
    return image.crop(image.getbbox() or (0, 0, 1, 1))
