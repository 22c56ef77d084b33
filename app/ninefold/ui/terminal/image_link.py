"""Finding out whether the terminal shows images, and sending them no faster than it takes them.

There are two ways to send one: kitty's graphics protocol, and the older *sixel*. The terminal is
asked about both, and nothing waits for its answers.

Every terminal answers the question "what are you?", and it answers in order. So that question goes
after each image too, and the answer shows that the image has arrived. Until then no other is sent.
This is *flow control*: a held key skips some images, and builds up no backlog.
"""

import re
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from textual.geometry import Offset, Size

from ninefold.ui.messages import Connected

if TYPE_CHECKING:
    from ninefold.ui.terminal.images import Tile

WHAT_ARE_YOU = "\x1b[c"  # the answer lists the terminal's features, of which 4 is sixel
FEATURES = re.compile(r"\x1b\[\?([\d;]*)c")  # that answer
DELETE_IMAGES = "\x1b_Ga=d,d=A,q=2\x1b\\"  # all of kitty's
KITTY_WORKS = "\x1b_Gi=31;OK\x1b\\"  # the answer to the next question
ASK_KITTY = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"  # whether it could show one black pixel
_ASK_CHARACTER = "\x1b[16t"  # the size of a character in pixels
_CHARACTER = re.compile(r"\x1b\[6;(\d{1,4});(\d{1,4})t")  # the answer: its height, and its width
_ASK_SIXEL_LIMITS = "\x1b[?1;1;0S\x1b[?2;1;0S"  # the most colours of an image, and its largest size
_SIXEL_LIMIT = re.compile(r"\x1b\[\?([12]);0;(\d{1,6})[\d;]*S")  # which of those, and the limit
# Any of the answers.
ANSWER = re.compile(
    "|".join(p.pattern for p in (FEATURES, _CHARACTER, _SIXEL_LIMIT)) + r"|\x1b_G.*"
)

SIXEL_COLOURS = 160  # that a strip of the board may need
SMALLEST_CHARACTER, LARGEST_CHARACTER = Size(6, 12), Size(48, 96)  # in pixels, for a drawn board
LATE = 0.3  # seconds; a link on which images keep taking longer is too slow for them
MOST_LATE = 3  # images in a row
LOST = 3.0  # seconds, after which one image is enough to tell


class ImageLink:
    """What is known of the terminal, and which tiles it is showing."""

    def __init__(self) -> None:
        """Start with no terminal, and so with no images."""
        self.protocol: Literal["kitty", "sixel"] | None = None  # the one that it has answered to
        self.character = Size(0, 0)  # in pixels
        self._terminal: Connected | None = None  # the way to it
        self._limits = {"1": SIXEL_COLOURS, "2": 1 << 16}  # of a sixel image: colours, and width
        self._shown: Mapping[Offset, Tile] = {}  # by place on the screen
        self._has_images = False  # whether any are on the screen, even if out of date
        self._unanswered = 0  # how many times it has yet to say what it is
        self._sent_at: float | None = None  # of an image that has not arrived yet
        self._late = 0  # how many images in a row were late

    def connect(self, terminal: Connected) -> None:
        """Ask a terminal what it can show: at the start, and again after a suspension."""
        self._terminal, self._unanswered, self._sent_at = terminal, 0, None
        self.ask()

    def ask(self) -> None:
        """Ask about sizes, which may have changed. Every tile must then be sent again."""
        self._shown = {}
        if self._terminal:
            self.character = self._terminal.character_size()
            limits = _ASK_SIXEL_LIMITS if self.protocol == "sixel" else ""
            self._write(_ASK_CHARACTER + limits)

    def _write(self, text: str) -> None:
        """Send something, and after it the question whose answer shows that it has arrived."""
        if self._terminal:
            self._unanswered += 1
            self._terminal.write(text + WHAT_ARE_YOU)

    def take(self, answer: str) -> None:
        """Take one of the terminal's answers."""
        if answer == KITTY_WORKS:
            self.protocol = "kitty"
        elif size := _CHARACTER.fullmatch(answer):
            self.character = Size(int(size[2]), int(size[1]))
        elif limit := _SIXEL_LIMIT.fullmatch(answer):
            self._limits[limit[1]] = int(limit[2])
        elif features := FEATURES.fullmatch(answer):
            self._unanswered = max(0, self._unanswered - 1)
            if self._sent_at is not None and self._late < MOST_LATE:
                self._late = self._late + 1 if time.monotonic() - self._sent_at > LATE else 0
            self._sent_at = None
            if self.protocol is None and "4" in features[1].split(";")[1:]:
                self.protocol = "sixel"
                self.ask()

    def can_show(self, columns: int) -> bool:
        """Whether an image this wide can be shown, and soon enough."""
        if self._sent_at is not None and time.monotonic() - self._sent_at > LOST:
            self._late = MOST_LATE
        if self.protocol is None or self._late >= MOST_LATE:
            return False
        if self._unanswered and not self._has_images:  # its sizes are not known yet
            return False
        sides = zip(SMALLEST_CHARACTER, self.character, LARGEST_CHARACTER, strict=True)
        fits = (
            self._limits["1"] >= SIXEL_COLOURS
            and columns * self.character.width <= self._limits["2"]
        )
        return all(least <= its <= most for least, its, most in sides) and fits

    @property
    def is_busy(self) -> bool:
        """Whether the terminal has yet to catch up with what it was sent."""
        return self._unanswered > 0

    def painted_over(self) -> None:
        """Note that text has been written where the tiles are, which wipes a sixel image."""
        if self.protocol == "sixel":
            self._shown = {}

    def show(self, tiles: Mapping[Offset, "Tile"]) -> None:
        """Bring the tiles on the screen up to date."""
        from ninefold.ui.terminal import images  # it loads Pillow, which most terminals never need

        if tiles == self._shown:
            return
        if self.protocol == "sixel":
            text = images.as_sixel(tiles)
        elif tiles.keys() == self._shown.keys():
            text = images.as_kitty(tiles, self._shown)
        else:
            text = DELETE_IMAGES + images.as_kitty(tiles, {})
        self._shown, self._has_images, self._sent_at = tiles, True, time.monotonic()
        # All at once, and with the terminal's cursor put back where it was.
        self._write(f"\x1b[?2026h\x1b7{text}\x1b8\x1b[?2026l")

    def hide(self) -> None:
        """Take the tiles away. Those of sixel go by themselves, as text is written over them."""
        if self._has_images and self.protocol == "kitty" and self._terminal:
            self._terminal.write(DELETE_IMAGES)
        self._shown, self._has_images = {}, False
