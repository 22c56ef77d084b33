"""The one reader behind every command, the paste and the file picker.

It goes by content, never by a file's extension. A JSON or XML document is parsed whole; anything
else is streamed line by line.
"""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path
from typing import TextIO

from ninefold.formats.decoding import DOCUMENT_LIMIT, checked_lines, decode, raw_lines
from ninefold.formats.grids import in_block_order
from ninefold.formats.json_document import read_json
from ninefold.formats.json_parsing import parse_json
from ninefold.formats.one_line import CELL_CHARACTERS, LINK
from ninefold.formats.plain_text import SECTION, read_lines
from ninefold.formats.puzzle import CannotOpenError, Entry, Puzzle, PuzzleError
from ninefold.formats.stopping import checkpoint

STANDARD_INPUT = "-"  # the source that stands for it

# The cause of the error for a source with nothing in it.
_NOTHING_FOUND = "found no puzzle, expected nine rows of nine cells or a line of 81"
# How an XML document starts.
_XML = re.compile(r"\s*(<!--.{0,2000}?-->\s*)?<(\?xml|!DOCTYPE|opensudoku)", re.I | re.S)


def is_literal(source: str) -> bool:
    """Whether the source is a puzzle or a link, and not the name of a file."""
    cells = sum(character in CELL_CHARACTERS for character in source)
    resembles = cells >= min(81, max(40, 0.8 * len(source))) or "\n" in source or LINK.match(source)
    return bool(resembles) and not os.path.lexists(source)


def source_name(source: str) -> str:
    """What messages call the source."""
    if source == STANDARD_INPUT:
        return "standard input"
    return "the argument" if is_literal(source) else source


def read_source(source: str, blocks: bool = False) -> Iterator[Entry]:
    """Read a file, standard input or the puzzle itself. With `blocks`, cells come box by box."""
    if is_literal(source):
        return read_text(source, source_name(source), blocks)
    return read_file(None if source == STANDARD_INPUT else source, blocks)


def read_text(text: str, name: str = "", blocks: bool = False) -> Iterator[Entry]:
    """Read a string. Errors carry `name`."""
    return _read(io.StringIO(text.removeprefix("\ufeff"), newline=None), name, blocks)


def read_file(path: str | None, blocks: bool = False) -> Iterator[Entry]:
    """Read the file at this path, or with None, standard input."""
    name = source_name(STANDARD_INPUT) if path is None else path
    try:
        with _open(path) as stream, decode(stream) as text:
            yield from _read(text, name, blocks)
    except (OSError, ValueError) as error:  # ValueError: a name that the system cannot take
        yield CannotOpenError(getattr(error, "strerror", None) or str(error), None, name)


def _open(path: str | None) -> io.BufferedReader:
    """The bytes of the file, or of standard input, which closing them leaves open."""
    if path == "" or (path is None and sys.stdin is None):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    if path is None:
        return open(sys.stdin.fileno(), "rb", closefd=False)
    return Path(os.path.expanduser(path)).open("rb")  # Path's raises on "~nobody"


def _read(text: TextIO, name: str, blocks: bool) -> Iterator[Entry]:
    """Read to the end. Gives at least one entry: a source with no puzzle in it is an error."""
    found = False
    try:
        for entry in _read_by_content(text, blocks):
            found = True
            if not isinstance(entry, Puzzle):
                yield PuzzleError(entry.cause, entry.line, name)
            elif blocks and not entry.in_blocks:
                yield in_block_order(entry)
            else:
                yield entry
    except MemoryError:
        yield PuzzleError("found more than fits in memory", None, name)
        return
    if not found:
        yield PuzzleError(_NOTHING_FOUND, 1, name)


def _read_by_content(text: TextIO, blocks: bool) -> Iterator[Entry]:
    """Choose a parser by how the text starts."""
    lines = raw_lines(text)
    skipped, first = 0, ""
    for first in lines:
        checkpoint()
        if first.strip(" \n") or len(first) > 1000:
            break
        skipped += 1
    start = first.strip()
    if not start.startswith(("[", "{", "<")) or SECTION.match(start) or _is_json(start):
        return read_lines(checked_lines(chain(repeat("\n", skipped), [first], lines)), blocks)
    first += text.read(DOCUMENT_LIMIT + 1 - len(first))
    if len(first) > DOCUMENT_LIMIT:
        return iter([PuzzleError("found a document of over 32 MB, which is the limit")])
    return _read_document("\n" * skipped + first, blocks)


def _read_document(document: str, blocks: bool) -> Iterator[Entry]:
    """Read what starts like JSON or XML, as text if it turns out to be neither."""
    if _XML.match(document):
        from ninefold.formats.opensudoku import read_xml  # rare, and slow to import

        return iter(read_xml(document))
    try:
        return read_json(document)
    except json.JSONDecodeError as error:
        # With no keys it may be an array as Python or C prints it, which reads as text.
        cut_short = error.pos >= len(document.rstrip()) and document.lstrip()[0] == "["
        in_lines = _is_json(document.lstrip().split("\n", 2)[:2][-1])
        if cut_short or (re.search(r'"\s{0,9}:', document) and not in_lines):
            return iter([PuzzleError(f"found broken JSON ({error.msg})", error.lineno)])
    if document.count("[") == 1 and len(document) < 1000 and len(document.split()) > 60:
        document = document.replace("\n", " ")  # a flat array, wrapped over several lines
    return read_lines(checked_lines(raw_lines(io.StringIO(document))), blocks)


def _is_json(line: str) -> bool:
    """Whether the line is a whole JSON array or object. Then the file can be streamed by lines."""
    try:
        return isinstance(parse_json(line), list | dict)
    except ValueError:
        return False
