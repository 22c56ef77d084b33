"""The one reader behind every command, the paste and the file picker."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import TextIO

from ninefold.formats.cells import CELL_CHARACTERS, read_plain
from ninefold.formats.decoding import decode
from ninefold.formats.file_types import HEAD_SIZE, OFFICE, PDF, PICTURE, ZIP, FileType, type_of
from ninefold.formats.puzzle import LINK, CannotOpenError, Entry, Puzzle
from ninefold.formats.related import without_answers

STANDARD_INPUT = "-"  # the source that stands for it
BUFFER_SIZE = 1 << 20  # bytes that are read at once; the first of them tell the encoding


def is_literal(source: str) -> bool:
    """Whether the source is a puzzle or a link, and not the name of a file."""
    cells = sum(character in CELL_CHARACTERS for character in source)
    resembles = cells >= min(81, max(40, 0.8 * len(source))) or "\n" in source or LINK.match(source)
    return not os.path.lexists(source) and (bool(resembles) or _is_code(source))


def _is_code(source: str) -> bool:
    """Whether the source is a site's packed code, with no link around it."""
    if len(source) < 17:  # too short for any, so spare the import
        return False
    from ninefold.formats.links import read_packed

    return bool(read_packed(source, 1))


def is_picture_file(source: str) -> bool:
    """Whether the source is a picture or a PDF on disk, going by its first bytes."""
    if not os.path.isfile(os.path.expanduser(source)):  # a look at a pipe would use it up
        return False
    try:
        with _open(source) as stream:
            return type_of(stream.read(HEAD_SIZE)) in (PICTURE, PDF)
    except OSError:
        return False  # the reader will say why


def source_name(source: str) -> str:
    """What messages call the source."""
    if source == STANDARD_INPUT:
        return "standard input"
    return "the argument" if is_literal(source) else source


def read_source(source: str, blocks: bool = False, answers: bool = False) -> Iterator[Entry]:
    """Read a file, standard input or the puzzle itself.

    With `blocks`, cells come box by box. With `answers`, a puzzle's solution is given as well.
    """
    if is_literal(source):
        return read_text(source, source_name(source), blocks, answers)
    return read_file(None if source == STANDARD_INPUT else source, blocks, answers)


def read_text(
    text: str, name: str = "", blocks: bool = False, answers: bool = False
) -> Iterator[Entry]:
    """Read a string. Errors carry `name`."""
    if not blocks and (grid := read_plain(text)):
        return iter([Puzzle(grid, line=1)])
    file_type = type_of(text[:HEAD_SIZE].encode(errors="replace"))
    if file_type and file_type != ZIP:  # as a string, that is only binary data
        return iter([file_type.refusal(name)])
    entries = _read(io.StringIO(text.removeprefix("\ufeff"), newline=None), name, blocks)
    return entries if answers else without_answers(entries)


def read_file(path: str | None, blocks: bool = False, answers: bool = False) -> Iterator[Entry]:
    """Read the file at this path, or with None, standard input."""
    entries = _entries_in_file(path, blocks)
    return entries if answers else without_answers(entries)


def _entries_in_file(path: str | None, blocks: bool) -> Iterator[Entry]:
    """Every grid and every error in the file."""
    name = source_name(STANDARD_INPUT) if path is None else path
    try:
        with _open(path) as stream:
            # `peek` gives what has come so far and uses none of it up, so a pipe is not held back.
            if file_type := type_of(stream.peek(HEAD_SIZE)):
                yield from _read_other(file_type, stream, name, blocks)
            else:
                with decode(stream) as text:
                    yield from _read(text, name, blocks)
    except (OSError, ValueError) as error:  # ValueError: a name that the system cannot take
        yield CannotOpenError(getattr(error, "strerror", None) or str(error), None, name)


def _open(path: str | None) -> io.BufferedReader:
    """The bytes of the file, or of standard input, which closing them leaves open."""
    if path == "" or (path is None and sys.stdin is None):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    if path is None:
        return io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False), BUFFER_SIZE)
    return io.BufferedReader(io.FileIO(os.path.expanduser(path)), BUFFER_SIZE)


def _read_other(
    file_type: FileType, stream: io.BufferedReader, name: str, blocks: bool
) -> Iterator[Entry]:
    """Hand a file that is not plain text to its type's reader, or refuse it if there is none."""
    if file_type in (ZIP, OFFICE):
        from ninefold.formats.workbook import read_workbook  # rare, and slow to import

        return read_workbook(stream, name, blocks)
    if file_type in (PICTURE, PDF):
        from ninefold.formats.picture_files import read_pictures  # likewise

        return read_pictures(stream, file_type, name)
    return iter([file_type.refusal(name)])


def _read(text: TextIO, name: str, blocks: bool) -> Iterator[Entry]:
    """Read to the end. The parsers are slow to import, and a game can start without them."""
    from ninefold.formats.content import read_stream

    return read_stream(text, name, blocks)
