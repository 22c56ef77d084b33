"""Digits that are three lines high: solid, or in thin lines."""

from functools import cache

# Each character as eight by six dots.
_DOTS = """
.######. ...##... .######. .######. ....###. ######## .######. ######## .######. .######. ........
##....## .####... ##....## ......## ..##.##. ##...... ##...... ......## ##....## ##....## ...##...
##....## ...##... .....##. ..#####. .##..##. #######. #######. ....###. .######. ##....## ........
##....## ...##... ...##... ......## ##...##. ......## ##....## ...##... ##....## .####### ........
##....## ...##... .##..... ##....## ######## ##....## ##....## ..##.... ##....## ......## ...##...
.######. .######. ######## .######. .....##. .######. .######. ..##.... .######. .######. ........
""".split()  # noqa: SIM905
_LINES = (
    "╭─╮|╶╮ |╭─╮|╭─╮|╷ ╷|┌─╴|╭─╮|╶─┐|╭─╮|╭─╮| ╷ ",
    "│ │| │ |╭─╯| ─┤|╰─┤|╰─╮|├─╮|  │|├─┤|╰─┤|   ",
    "╰─╯|╶┴╴|╰─╴|╰─╯|  ╵|╰─╯|╰─╯|  ╵|╰─╯|╰─╯| ╵ ",
)
_CHARACTERS = "0123456789:"  # in the order of both tables
# A *quadrant* character shows four dots. Its index adds them up: 1 and 2 above, 4 and 8 below.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


@cache
def big_digit(character: str, solid: bool) -> list[str]:
    """The three lines of a digit or a colon, each five columns wide."""
    index = _CHARACTERS.index(character)
    if not solid:
        return [f" {line.split('|')[index]} " for line in _LINES]
    rows = [f".{row}." for row in _DOTS[index :: len(_CHARACTERS)]]
    return [
        "".join(_quadrant(upper[x : x + 2] + lower[x : x + 2]) for x in range(0, 10, 2))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def _quadrant(dots: str) -> str:
    """The character for four dots: two above, and then two below."""
    return QUADRANTS[sum(2**place for place, dot in enumerate(dots) if dot == "#")]
