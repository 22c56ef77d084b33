"""The one reader behind every command, the paste and the file picker."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from typing import TextIO

from ninefold.formats.cells import CELL_CHARACTERS, read_plain
from ninefold.formats.decoding import checked_lines, decode, raw_lines, simplified
from ninefold.formats.file_types import HEAD_SIZE, OFFICE, PDF, PICTURE, ZIP, FileType, type_of
from ninefold.formats.puzzle import LINK, CannotOpenError, Entry, Puzzle, PuzzleError
from ninefold.formats.saved_games import without_answers

STANDARD_INPUT = "-"  # the name that stands for standard input on the command line
CLIPBOARD = "--clipboard"  # and the one that stands for the clipboard
BUFFER_SIZE = 1 << 20  # how many bytes are read at once; the first such lot tells the encoding

# The cause of the error for a text with nothing like a puzzle in it.
_NO_PUZZLE = "found no puzzle, expected nine rows of nine cells or a line of 81"


def is_literal(source: str) -> bool:
    """Whether the source is a puzzle or a link, and not the name of a file."""
    cells = sum(character in CELL_CHARACTERS for character in source)
    resembles = cells >= min(81, max(40, 0.8 * len(source))) or "\n" in source or LINK.match(source)
    return not os.path.lexists(source) and (bool(resembles) or _is_code(source))


def _is_code(source: str) -> bool:
    """Whether the source is a site's packed code, with no link around it."""
    if len(source) < 17:  # no code is this short, so the slow import can be spared
        return False
    from ninefold.formats.links.finding import read_packed

    return bool(read_packed(source, 1))


def is_picture_file(source: str) -> bool:
    """Whether the source is a picture or a PDF on disk, going by its first bytes."""
    if not os.path.isfile(os.path.expanduser(source)):  # looking into a pipe would use its bytes up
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
    if source == CLIPBOARD:
        return "the clipboard"
    return "the argument" if is_literal(source) else source


def read_source(source: str, blocks: bool = False, answers: bool = False) -> Iterator[Entry]:
    """Read a file, standard input or the puzzle itself.

    With `blocks`, cells come box by box. With `answers`, a puzzle's solution is given as well.
    """
    if source == CLIPBOARD:
        return _reported(_on_clipboard(blocks), source_name(source), answers)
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
    stream = io.StringIO(text.removeprefix("\ufeff"), newline=None)
    return _reported(_in_text(stream, blocks), name, answers)


def read_file(path: str | None, blocks: bool = False, answers: bool = False) -> Iterator[Entry]:
    """Read the file at this path, or with None, standard input."""
    name = source_name(STANDARD_INPUT) if path is None else path
    return _reported(_in_file(path, blocks), name, answers)


def text_lines(source: str) -> Iterator[tuple[int, str]]:
    """The numbered lines of a text file or of standard input. Raises `PuzzleError`."""
    name = source_name(source)
    try:
        with _open(None if source == STANDARD_INPUT else source) as stream:
            if type_of(stream.peek(HEAD_SIZE)):
                raise PuzzleError("found another kind of file, expected text")
            with decode(stream) as text:
                for number, line in checked_lines(raw_lines(text)):
                    yield number, simplified(line)
    except PuzzleError as error:
        raise PuzzleError(error.cause, error.line, name) from None
    except (OSError, ValueError) as error:
        raise CannotOpenError(getattr(error, "strerror", None) or str(error), None, name) from None


def _reported(entries: Iterator[Entry], name: str, answers: bool) -> Iterator[Entry]:
    """Pass the entries on, with the source's name in each error, and solutions only if `answers`.

    Whatever ends the reading early becomes one last error, so that callers need catch nothing.
    """
    try:
        for entry in entries if answers else without_answers(entries):
            yield entry if isinstance(entry, Puzzle) else PuzzleError(entry.cause, entry.line, name)
    except PuzzleError as error:
        yield PuzzleError(error.cause, error.line, name)
    except MemoryError:
        yield PuzzleError("found more than fits in memory", None, name)
    except (OSError, ValueError) as error:  # ValueError: a name that the system cannot take
        yield CannotOpenError(getattr(error, "strerror", None) or str(error), None, name)


def _open(path: str | None) -> io.BufferedReader:
    """The bytes of the file, or of standard input, which closing them leaves open."""
    if path == "" or (path is None and sys.stdin is None):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    if path is None:
        return io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False), BUFFER_SIZE)
    path = os.path.expanduser(path)
    if os.path.isdir(path):  # Windows itself would say "Permission denied"
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    return io.BufferedReader(io.FileIO(path), BUFFER_SIZE)


def _in_file(path: str | None, blocks: bool) -> Iterator[Entry]:
    """Hand the file to the reader for its type. Each is slow to import, so only that one is."""
    with _open(path) as stream:
        # `peek` gives what has come so far and uses none of it up, so a pipe is not held back.
        file_type = type_of(stream.peek(HEAD_SIZE))
        if file_type is None:
            with decode(stream) as text:
                yield from _in_text(text, blocks)
        elif file_type in (ZIP, OFFICE):
            from ninefold.formats.workbook import read_workbook

            cause = "found no puzzle in any sheet of the workbook"
            yield from _at_least_one(read_workbook(stream, blocks), cause)
        elif file_type in (PICTURE, PDF):
            yield from _in_pictures(stream, file_type)
        else:
            raise file_type.refusal()


def _on_clipboard(blocks: bool) -> Iterator[Entry]:
    """The entries in the clipboard's text, or else in a screenshot on it.

    A clipboard can hold both. A spreadsheet adds a picture to the cells that it copies, and their
    text is exact. A browser adds one line, an address, to the picture that it copies.
    """
    text = _clipboard_text()
    entries = read_text(text or "", blocks=blocks, answers=True)
    first = next(entries, PuzzleError(_NO_PUZZLE))
    has_lines = "\n" in (text or "").strip()
    has_grid = isinstance(first, Puzzle) or (has_lines and first.cause != _NO_PUZZLE)
    if not has_grid and (picture := _clipboard_picture()):
        yield from _in_pictures(picture, PICTURE)
        return
    if text is None:
        cause = "found no clipboard: it needs a desktop, and on Linux xclip or wl-clipboard"
        raise PuzzleError(cause)
    if not text.strip():
        needs = "" if find_spec("PIL") else ", and a screenshot needs the extra [full]"
        raise PuzzleError(f"found nothing to read: copy a screenshot or a puzzle first{needs}")
    yield first
    yield from entries


def _clipboard_text() -> str | None:
    """The text on the clipboard, which may be empty. None if there is no clipboard."""
    import pyperclip  # which no other source needs

    try:
        return str(pyperclip.paste())
    except UnicodeError:  # some programs hand over a picture's bytes when asked for text
        return ""
    except pyperclip.PyperclipException:
        return None


def _clipboard_picture() -> io.BytesIO | None:
    """The picture on the clipboard as a PNG file, if there is one, and Pillow can get it."""
    with suppress(ImportError, NotImplementedError, OSError):
        from PIL import Image, ImageGrab

        if isinstance(image := ImageGrab.grabclipboard(), Image.Image):
            image.save(file := io.BytesIO(), "PNG", compress_level=1)
            return io.BytesIO(file.getvalue())
    return None


def _in_pictures(stream: io.BufferedIOBase, file_type: FileType) -> Iterator[Entry]:
    """The entries in a picture or a PDF."""
    from ninefold.formats.picture_files import ADVICE, read_pictures

    cause = f"found no 9x9 grid with digits that can be read: {ADVICE}"
    return _at_least_one(read_pictures(stream, file_type), cause)


def _in_text(text: TextIO, blocks: bool) -> Iterator[Entry]:
    """The entries in a text. The parsers are slow to import, and a game can start without them."""
    from ninefold.formats.text import read_stream

    return _at_least_one(read_stream(text, blocks), _NO_PUZZLE, line=1)


def _at_least_one(entries: Iterator[Entry], cause: str, line: int | None = None) -> Iterator[Entry]:
    """Pass the entries on. If there are none, give an error with this cause instead."""
    yield next(entries, PuzzleError(cause, line))
    yield from entries
