"""From bytes to lines of text: encodings, line endings, look-alike characters and size limits."""

import io
import re
from collections.abc import Iterator
from typing import TextIO

from ninefold.formats.puzzle import ESCAPE_SEQUENCE, PuzzleError
from ninefold.formats.stopping import checkpoint

LINE_LIMIT = 1 << 20  # the most characters in a line of text

# What a file may be written in: Unicode, or the code page of a Windows in some part of the world.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp932", "gb18030"),
)
# A line of plain ASCII, which says nothing about the encoding.
_ASCII_LINE = re.compile(rb"^[\x01-\x09\x0b-\x7f]*(\n|\Z)", re.MULTILINE)
_BINARY = re.compile("[\x00-\x06\x10-\x19]")  # control characters that no text has a use for
_RARE_LINE_ENDS = re.compile("[\x0b\x85\u2028\u2029]")  # the ones Python's files do not split on
# What is dropped from a line: a terminal's colour codes, and all but the 5 of "5.0E+00" or "5E+00".
_NOISE = re.compile(rf"{ESCAPE_SEQUENCE.pattern}|(?<=\d)(\.0{{1,20}})?[eE]\+00")

# Characters that mean the same as a plain one. Unicode's own NFKC would also turn the small
# "²" of a pencil mark into a given 2.
_PLAIN_FORMS = (
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width forms
    | dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+")  # box drawing: corners and crossings
    | dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|")
    | dict.fromkeys("─━═┄┅┈┉╌╍", "=")
    | dict.fromkeys([*map(chr, range(0x2000, 0x200B)), *"\xa0\u202f\u205f\u3000\f"], " ")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a", "")
    | dict.fromkeys("·•∙⋅・□░▒", ".")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("‘’", "'")
    | {"…": "...", "×": "x"}
)
_LOOK_ALIKE = re.compile(f"[{''.join(_PLAIN_FORMS)}]")  # matches any character of that table


def decode(stream: io.BufferedReader) -> io.TextIOWrapper:
    """The stream as text, with every kind of line ending turned into a newline."""
    # Rows of digits would drown the few letters that tell one code page from another.
    sample = _ASCII_LINE.sub(b"", stream.peek())
    encoding = None
    if sample:
        import chardet  # slow to import, and most files have nothing for it to look at

        encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    return io.TextIOWrapper(stream, encoding or "utf-8", "replace")


def raw_lines(text: TextIO) -> Iterator[str]:
    """The lines as they are. One that is too long comes cut, so memory stays bounded."""
    return iter(lambda: text.readline(LINE_LIMIT + 1), "")


def checked_lines(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines without their endings. Raises `PuzzleError` at a line that is not text."""
    number = 0
    for raw in lines:
        line = raw.rstrip("\n")
        ordinary = line.isprintable()
        if not ordinary and _BINARY.search(line):
            raise PuzzleError("found binary data, expected text, and stopped", number + 1)
        if len(line) > LINE_LIMIT:
            raise PuzzleError("found a line of over 1 MB, the limit, and stopped", number + 1)
        for part in (line,) if ordinary else _RARE_LINE_ENDS.split(line):
            checkpoint()
            number += 1
            yield number, part


def simplified(line: str) -> str:
    """The line with plain characters in place of their look-alikes."""
    if "\x1b" in line or "+00" in line:
        line = _NOISE.sub("", line)
    if line.isascii() and line.isprintable():
        return line
    return _LOOK_ALIKE.sub(lambda match: _PLAIN_FORMS[match[0]], line)
