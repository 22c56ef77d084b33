"""What a dialect is given, and what it gives back.

A *dialect* is one way to write puzzles as text. It looks at the *block*, the lines from the
reader's place onward, for as far as it needs. If they begin with something of its kind, it says
what it has found there: puzzles, or what is wrong with them. If not, it returns None.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple, TypeAlias

from ninefold.formats.decoding import simplified
from ninefold.formats.puzzle import Entry, PuzzleError, as_title
from ninefold.formats.step_marks import without_step_marks

Numbered: TypeAlias = tuple[int, str]  # a line's number, counting from 1, and its text

LONGEST_HEADING = 10  # the most lines that a file of puzzles is expected to have above its first
MOST_PASSED = 20  # how many lines that no dialect took are remembered: a double-spaced grid fits
SECOND_LOOK = 2000  # how many lines from the top are kept, in case the source gives no puzzle
WIDEST_KEPT = 500  # the most characters in a line that is kept so
COMMENT = "#"  # the text of every line that is a comment, so that no dialect takes its words

# The start of a comment. A numbered puzzle ("#12 ..3.."), Lisp's "#2A(" and a spreadsheet's
# "#REF!," look like one, but are not.
_COMMENT = re.compile(r"\s*(#(?!\d.*\S{70}|\d*[aA]?\(|(N/A|[A-Z/0]+[!?])[,;\t])|//|%)")
_CELLS = re.compile(r"([0-9.][ ,|]{0,3}){9}")  # nine cells in a row, as a sign of some puzzle
# An .sdk header, such as "#A" for author.
_SDK_HEADER = re.compile(r"\s*#([ABCHLNS](?![a-z]{2})|U)")
_SDK_DESCRIPTION = re.compile(r"^\s*#D(?![a-z])")  # the one header that serves as a title
# Lines that make no title: Excel's "sep=", punctuation, a column heading, code or markup.
_NO_NAME = re.compile(r"sep|[\W_]*|123456789|\W*(\w\d?\W+){8,}\w?\d?|.*[\[{(=]|[<\\`].*|\[.*\]")


class Line(NamedTuple):
    """One line of the source."""

    number: int  # counting from 1
    text: str  # with plain characters in place of their look-alikes; or `COMMENT`
    original: str  # as it was written


def as_line(number: int, original: str) -> Line:
    """Prepare a line for the dialects: simplify it, and hide it if it is a comment."""
    text = without_step_marks(simplified(original))
    return Line(number, COMMENT if _COMMENT.match(text) else text, original)


def title_in(original: str) -> str:
    """The title that a line above a grid gives it, or "" if the line is not fit to be one."""
    title = as_title(_SDK_DESCRIPTION.sub("", original)).strip('#%/*=-,;" ')
    return "" if _SDK_HEADER.match(original) or _NO_NAME.fullmatch(title) else title


class Block:
    """The lines from the reader's place onward. Iterating looks ahead, and uses none of them up."""

    def __init__(self, source: Iterator[Numbered]) -> None:
        """Start at the top of some numbered lines."""
        self._source = source  # the lines that nothing has looked at yet
        self._ahead: deque[Line] = deque()  # those that have been looked at, but not taken
        # The last few lines that no dialect took, with their numbers, since the last puzzle.
        self.passed: deque[Numbered] = deque(maxlen=MOST_PASSED)
        self.top: list[Numbered] = []  # a copy of the first lines, for a second look
        self.beyond_top: list[Numbered] = []  # as many later lines, of those that are rich in cells
        self.heading = ""  # the last line that no dialect took; unlike `passed`, never cleared
        self.previous = ""  # the line just before the block
        self.lines_passed = 0  # how many lines so far no dialect took
        self.lines_used = 0  # how many lines so far held puzzles, whole or damaged
        self.stop: PuzzleError | None = None  # why the source ended early, if it did

    def __iter__(self) -> Iterator[Line]:
        """The lines in order. Each is read from the source only when it is first asked for."""
        for index in count():
            if index == len(self._ahead):
                if (numbered := self._next()) is None:
                    return
                self._ahead.append(as_line(*numbered))
            yield self._ahead[index]

    @property
    def first(self) -> Line:
        """The line at the reader's place."""
        return self._ahead[0]

    @property
    def is_mostly_other_text(self) -> bool:
        """Whether so many lines held no puzzle that the source must be an article or a program."""
        return self.lines_passed > LONGEST_HEADING + self.lines_used

    @property
    def title(self) -> str:
        """The title of a grid that starts here: the nearest line above that names anything."""
        return next(filter(None, (title_in(text) for _, text in reversed(self.passed))), "")

    def take(self) -> Numbered | None:
        """Use up the next line, and give its number and its original text. None at the end."""
        if self._ahead:
            line = self._ahead.popleft()
            return line.number, line.original
        return self._next()

    def _next(self) -> Numbered | None:
        """Fetch the source's next line. A line that is not text ends the source, with an error."""
        try:
            number, text = next(self._source)
        except StopIteration:
            return None
        except PuzzleError as error:
            self.stop = error
            return None
        if number <= SECOND_LOOK:
            self.top.append((number, text if len(text) <= WIDEST_KEPT else ""))
        elif len(self.beyond_top) < SECOND_LOOK and _CELLS.search(text):
            self.beyond_top.append((number, text[:WIDEST_KEPT]))
        return number, text

    def put_back(self, number: int, original: str) -> None:
        """Make a line that was taken the first again."""
        self._ahead.appendleft(as_line(number, original))

    def take_through(self, last: int) -> None:
        """Use up the lines that have been looked at, up to and including line `last`."""
        while self._ahead and self._ahead[0].number <= last:
            self.previous = self._ahead.popleft().original


class Found(NamedTuple):
    """What a dialect has made of the start of a block."""

    entries: list[Entry]  # puzzles and errors, in order
    last: int  # the number of the last line that they take up


Dialect: TypeAlias = Callable[[Block], Found | None]  # None: the block starts with something else
