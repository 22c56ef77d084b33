"""Puzzles in .xlsx, .xls and .ods workbooks. Each sheet is read as tab-separated lines."""

import io
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from ninefold.core.grid import FEWEST_GIVENS
from ninefold.formats import workbook_process
from ninefold.formats.cells import read_plain
from ninefold.formats.dialects.sheet import WIDEST
from ninefold.formats.file_types import ENCRYPTED, OFFICE, OPEN_TEXT, WORD, ZIP, require_extra
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, as_title, quoted
from ninefold.formats.text import read_stream
from ninefold.formats.workbook_process import DAMAGED, LOCKED, NO_RESULT, SIZE_LIMIT, STARTED

Sheet: TypeAlias = list[list[str]]  # rows of cell texts, from A1 to the last cell that is not empty

TIME_LIMIT = 20  # the most seconds that unpacking a workbook may take

# The causes of errors.
_DAMAGED = "found a workbook or zip archive that is damaged or cut short: save it again"
_TOO_LARGE = (
    "found a workbook past the limits of 16 MB unpacked and 500,000 cells, empty ones included: "
    "save the puzzles alone, as CSV"
)
_TOO_SLOW = f"found a workbook that took over {TIME_LIMIT} s to open, the limit: save it as CSV"
_NO_RESULT = (
    "found a formula with no stored result, expected a digit or a blank: "
    "open the workbook in a spreadsheet, recalculate it and save it"
)

# What a file is, if it has a part of this name. A zip archive lists its parts at its end.
_OTHER_PARTS = {
    b"word/document": WORD,
    b"opendocument.text": OPEN_TEXT,
    b"ppt/presentation": OFFICE,
    "EncryptedPackage".encode("utf-16-le"): ENCRYPTED,
    "WordDocument".encode("utf-16-le"): WORD,
    "PowerPoint Document".encode("utf-16-le"): OFFICE,
}


def read_workbook(stream: io.BufferedIOBase, blocks: bool) -> Iterator[Entry]:
    """The puzzles and errors of every sheet. An error about the whole file is raised."""
    sheets = _sheets_in(stream.read(SIZE_LIMIT + 1))
    for sheet_name, sheet in sheets.items():
        label = as_title(sheet_name) if len(sheets) > 1 else ""
        for entry in _in_sheet(sheet, blocks):
            if isinstance(entry, Puzzle):
                yield entry._replace(title=entry.title or label)
            else:
                where = f"in sheet {quoted(label)}, " if label else ""
                cause = _NO_RESULT if NO_RESULT in entry.cause else entry.cause
                yield PuzzleError(where + cause, entry.line)


def _in_sheet(sheet: Sheet, blocks: bool) -> Iterator[Entry]:
    """A sheet's puzzles and errors. Nothing, if it is about something else."""
    entries = read_stream(_as_text(sheet), blocks)
    if first := next(entries, None):
        yield first
        yield from entries
        yield from _lost_from_list(sheet)
    elif sum(row.count(NO_RESULT) for row in sheet) >= FEWEST_GIVENS:  # they may be a whole grid
        yield PuzzleError(_NO_RESULT)


def _lost_from_list(sheet: Sheet) -> Iterator[PuzzleError]:
    """An error for each formula with no result in a column of puzzles that each fill one cell."""
    columns = {at for row in sheet for at, text in enumerate(row) if read_plain(text)}
    for line, row in enumerate(sheet, 1):
        has_puzzle = any(map(read_plain, row))
        if not has_puzzle and any(row[at] == NO_RESULT for at in columns if at < len(row)):
            yield PuzzleError(_NO_RESULT, line)


def _sheets_in(data: bytes) -> dict[str, Sheet]:
    """Each sheet, by its name. Raises `PuzzleError`."""
    if len(data) > SIZE_LIMIT:
        raise PuzzleError("found an archive or Office file of over 16 MB, which is the limit")
    for part, file_type in _OTHER_PARTS.items():
        if part in data:
            raise file_type.refusal()
    if data.startswith(b"PK") and b"xl/" not in data and b"opendocument" not in data:
        raise ZIP.refusal()
    require_extra("python_calamine", "a workbook")
    process = _run_reader(data)
    if process.returncode == LOCKED:
        raise ENCRYPTED.refusal()
    if process.returncode:
        raise PuzzleError(_DAMAGED if process.returncode == DAMAGED else _TOO_LARGE)
    sheets: dict[str, Sheet] = json.loads(process.stdout.partition(STARTED)[2])
    return sheets


def _run_reader(data: bytes) -> subprocess.CompletedProcess[str]:
    """Run `workbook_process` on a copy. Raises `PuzzleError` if it does not start, or not end."""
    try:
        with TemporaryDirectory() as folder:
            # Calamine says what is wrong with an .ods file only if its name tells the format.
            path = Path(folder, "copy.ods" if b"opendocument" in data[:200] else "copy")
            path.write_bytes(data)
            # With -P, the modules beside the program cannot be taken for Python's own.
            command = [sys.executable or "", "-P", workbook_process.__file__, str(path)]
            process = subprocess.run(
                command, capture_output=True, errors="replace", timeout=TIME_LIMIT
            )
    except subprocess.TimeoutExpired:
        raise PuzzleError(_TOO_SLOW) from None
    except OSError as error:
        raise _not_started(error.strerror or str(error)) from None
    if STARTED not in process.stdout:
        last_line = process.stderr.strip().rpartition("\n")[2]
        raise _not_started(last_line or f"exit status {process.returncode}")
    return process


def _not_started(reason: str) -> PuzzleError:
    """The error for a process that failed before it had looked at the workbook."""
    cause = f"could not start the process that reads workbooks ({as_title(reason)})"
    return PuzzleError(f"{cause}: save the sheet as CSV")


def _as_text(sheet: Sheet) -> io.StringIO:
    """The sheet as lines, with tabs between the cells."""
    if sheet and len(sheet[0]) in range(7, WIDEST):
        # A workbook stores no empty cells, so give a grid's empty last row and column back.
        sheet = [[*row, ""] for row in [*sheet, [""] * len(sheet[0])]]
    return io.StringIO("".join("\t".join(row) + "\n" for row in sheet))
