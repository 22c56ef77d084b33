"""Choosing a parser by a text's content, never by a file's extension.

A JSON or XML document is parsed whole; anything else is streamed line by line.
"""

import io
import json
import re
from collections.abc import Iterator
from itertools import chain, repeat
from typing import TextIO

from ninefold.formats.cells import in_block_order, with_advice_on_order
from ninefold.formats.decoding import checked_lines, raw_lines
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError
from ninefold.formats.stopping import checkpoint
from ninefold.formats.text import read_lines

# Characters in a JSON or XML document. Parsed, it can take ninety times as many bytes.
DOCUMENT_LIMIT = 4_000_000

# The cause of the error for a source with nothing in it.
_NOTHING_FOUND = "found no puzzle, expected nine rows of nine cells or a line of 81"
_TOO_LARGE = "found JSON or XML of over 4 MB, which is the limit: write one puzzle to a line"  # too
# How JSON starts, even if it is broken: unlike a log, or an article that opens with a link.
_JSON = re.compile(r"""\s*(\{|\[\s*([\[\]{"]|(null|-?\d+)\s*,|$))""")
_XML = re.compile(r"\s*<(?!!doctype html|html)", re.IGNORECASE)  # how XML may start
# How it starts for certain. Without that, it may be a part of a web page, which is read as text.
_DECLARED_XML = re.compile(
    r"\s*(<!--.{0,2000}?-->\s*)?<(\?xml(?!.{0,500}<html)|!DOCTYPE(?! html)|opensudoku)", re.I | re.S
)
_SHORT_TAG = re.compile(r"<[^<>\n]{1,80}>")  # too short to hold a puzzle itself


def read_stream(text: TextIO, name: str, blocks: bool) -> Iterator[Entry]:
    """Read to the end. Gives at least one entry: a source with no puzzle in it is an error."""
    found = False
    try:
        for entry in _read_by_content(text, blocks):
            if not isinstance(entry, Puzzle):
                yield PuzzleError(entry.cause, entry.line, name)
            elif blocks and not entry.in_blocks:
                yield in_block_order(entry)
            else:
                yield entry if found else with_advice_on_order(entry)
            found = True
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
    is_document = _XML.match(first) or (_JSON.match(first) and not _is_json(first))
    if not is_document:
        return read_lines(checked_lines(chain(repeat("\n", skipped), [first], lines)), blocks)
    first += text.read(DOCUMENT_LIMIT + 1 - len(first))
    if len(first) > DOCUMENT_LIMIT:
        return iter([PuzzleError(_TOO_LARGE)])
    return _read_document("\n" * skipped + first, blocks)


def _read_document(document: str, blocks: bool) -> Iterator[Entry]:
    """Read what starts like JSON or XML, as text if it turns out to be neither."""
    # These are slow to import, and most large collections never need them.
    from ninefold.formats.dialects.json_values import read_json
    from ninefold.formats.dialects.opensudoku import read_xml
    from ninefold.formats.dialects.records import read_elements

    if _DECLARED_XML.match(document):
        if entries := read_xml(document) or read_elements(document):
            return iter(entries)
        document = _SHORT_TAG.sub(" ", document)  # some other XML may have rows between its tags
    elif "<!ENTITY" not in document and (entries := read_elements(document)):
        return iter(entries)
    try:
        if _JSON.match(document):
            return read_json(document)
    except json.JSONDecodeError as error:
        # With no keys it may be an array as Python or C prints it, which reads as text.
        cut_short = error.pos >= len(document.rstrip()) and document.lstrip()[0] == "["
        in_lines = _is_json(document.lstrip().split("\n", 2)[:2][-1])
        if cut_short or (re.search(r'"\s{0,9}:', document) and not in_lines):
            return iter([PuzzleError(f"found broken JSON ({error.msg})", error.lineno)])
    return read_lines(checked_lines(raw_lines(io.StringIO(document))), blocks)


def _is_json(line: str) -> bool:
    """Whether the line is a whole JSON array or object. Then the file can be streamed by lines."""
    try:
        return isinstance(json.loads(line), list | dict)
    except (ValueError, RecursionError):
        return False
