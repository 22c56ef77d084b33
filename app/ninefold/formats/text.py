"""Finding the puzzles in a text, by its content and never by a file's extension.

A JSON or XML document is parsed whole. Anything else is read line by line: at each line the
dialects are asked in turn, and a line that none takes may be a title.
"""

import io
import json
import re
from collections.abc import Iterator
from itertools import chain, repeat
from typing import TextIO

from ninefold.formats.block import SECOND_LOOK, Block, Numbered
from ninefold.formats.cells import (
    FragmentError,
    in_block_order,
    is_proper,
    read_plain,
    with_advice_on_order,
)
from ninefold.formats.decoding import checked_lines, raw_lines
from ninefold.formats.grids.unread import unread_grid
from ninefold.formats.puzzle import LINK, Entry, Puzzle, PuzzleError
from ninefold.formats.saved_games import as_games
from ninefold.formats.stopping import checkpoint

# The most characters in a JSON or XML document. Parsing can take ninety times as many bytes.
DOCUMENT_LIMIT = 4_000_000

# The cause of the error for a document that is past that limit.
_TOO_LARGE = "found JSON or XML of over 4 MB, which is the limit: write one puzzle to a line"
# How JSON starts, even if it is broken. A log or a Markdown link may start with "[", but not so.
_JSON = re.compile(r"""\s*(\{|\[\s*([\[\]{"]|(null|-?\d+)\s*,|$))""")
_XML = re.compile(r"\s*<(?!!doctype html|html)", re.IGNORECASE)  # how XML may start
# How XML starts for certain. Other markup may be a part of a web page, which is read as text.
_DECLARED_XML = re.compile(
    r"\s*(<!--.{0,2000}?-->\s*)?<(\?xml(?!.{0,500}<html)|!DOCTYPE(?! html)|opensudoku)", re.I | re.S
)
_SHORT_TAG = re.compile(r"<[^<>\n]{1,80}>")  # a tag that is too short to hold a puzzle itself

MOST_HELD = 200  # after this many damaged grids and no puzzle, it is some other kind of file
MARGIN_NOTE = "read without the comment marks or labels beside its rows"  # a note for the user

# A *margin* stands before every row of a grid: "// 5 3 0", "110 DATA 5,3,0", "Enter row 1: 530".
_MARGIN = re.compile(
    r"""^\s*( //+!? | \#+'? | %+ | ;+ | --(?!-) | /?\*+(?=\s) | rem\b    # a comment mark
            | (\d+\s+)?data\b | (\w+:\s*)?\.?(byte|word|d[bwd]|dc\.[bw])\b   # BASIC, assembly
            | r\d\b                                                     # GAMS
            | \D{0,40}\b(row|line)\ ?\#?\d\b[^\d.]{0,40}?(:|=|$)        # a prompt
            )
      | ;\s*$                                                           # the end of a statement
    """,
    re.IGNORECASE | re.VERBOSE,
)


def read_stream(text: TextIO, blocks: bool) -> Iterator[Entry]:
    """Every puzzle and every error in the text. With `blocks`, cells come box by box."""
    for index, entry in enumerate(_read_by_content(text, blocks)):
        if isinstance(entry, Puzzle) and blocks and not entry.in_blocks:
            entry = in_block_order(entry)
        elif isinstance(entry, Puzzle) and index == 0:
            entry = with_advice_on_order(entry)
        yield entry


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
    from ninefold.formats.dialects.cell_objects import read_elements
    from ninefold.formats.dialects.game_files import read_xml
    from ninefold.formats.dialects.json_values import read_json

    is_safe = "<!ENTITY" not in document  # entities can expand to gigabytes
    if _DECLARED_XML.match(document):
        if entries := read_xml(document) or read_elements(document) or _in_groups(document, blocks):
            return iter(entries)
        document = _SHORT_TAG.sub(" ", document)  # some other XML may have rows between its tags
    elif is_safe and (entries := read_elements(document) or _in_groups(document, blocks)):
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


def _in_groups(document: str, blocks: bool) -> list[Entry]:
    """If XML has a grid as nine groups of elements: that, and all that its other text holds."""
    from ninefold.formats.dialects.groups import read_groups

    entries, rest = read_groups(document)
    if entries:
        block = Block(checked_lines(raw_lines(io.StringIO(_SHORT_TAG.sub(" ", rest)))))
        others = (entry for entry, _ in _entries(block, blocks))
        entries += [entry for entry in others if not isinstance(entry, FragmentError)]
    return sorted(entries, key=lambda entry: entry.line or 0)


def _is_json(line: str) -> bool:
    """Whether the line is a whole JSON array or object. Then the file can be streamed by lines."""
    try:
        return isinstance(json.loads(line), list | dict)
    except (ValueError, RecursionError):
        return False


def read_lines(lines: Iterator[Numbered], blocks: bool) -> Iterator[Entry]:
    """The puzzles and the errors in numbered lines, in order, as they are read.

    A file that holds no puzzle may look like a damaged grid in many places. So errors wait for a
    puzzle, and if none comes, only one is given. A damaged puzzle on a single line does not wait,
    since a program that feeds us lines expects an answer to each.
    """
    block = Block(lines)
    held: list[PuzzleError] = []
    answered = succeeded = False  # whether anything has been yielded, and whether a puzzle has
    for entry, on_one_line in as_games(_entries(block, blocks)):
        if isinstance(entry, Puzzle):
            succeeded = True
        elif not _counts(entry, block):
            continue
        elif not succeeded and not (on_one_line and _can_stand_alone(entry, block)):
            held.append(entry)
            if len(held) > MOST_HELD:
                yield _given_up(held)
                return
            continue
        if succeeded and held:
            yield from (error for error in held if _counts(error, block))
            held = []
        answered = True
        yield entry
    if block.stop:
        yield block.stop
    elif not answered:
        errors = [error for error in held if _counts(error, block)]
        errors.sort(key=lambda error: isinstance(error, FragmentError))
        yield from _second_look(block, blocks) or errors[:1] or _link_refusals(block)


def _given_up(errors: list[PuzzleError]) -> PuzzleError:
    """The error for a source, such as a log or a table of figures, that is not worth reading on."""
    cause = f"found no puzzle down to here, only {MOST_HELD} things that are not one, and stopped"
    return PuzzleError(f"{cause} (line {errors[0].line}: {errors[0].cause})", errors[-1].line)


def _counts(error: PuzzleError, block: Block) -> bool:
    """Whether to report the error. A fragment in an article or a program is not reported."""
    return not (isinstance(error, FragmentError) and block.is_mostly_other_text)


def _can_stand_alone(error: PuzzleError, block: Block) -> bool:
    """Whether to report a damaged line at once, because the source may be a list of puzzles.

    For a mere fragment, that is believed only if no other text has come before it.
    """
    is_fragment = isinstance(error, FragmentError)
    return not (block.lines_passed if is_fragment else block.is_mostly_other_text)


def _second_look(block: Block, blocks: bool) -> list[Entry]:
    """The puzzles behind the margins of the first lines, and an error if more may follow those."""
    entries = _behind_margins(block.top, blocks)
    if entries and (beyond := [n for n, text in block.beyond_top if _MARGIN.match(text)]):
        cause = f"found comment marks or labels past line {SECOND_LOOK}, the limit for reading"
        entries.append(PuzzleError(f"{cause} behind them: remove them", beyond[0]))
    return entries


def _behind_margins(lines: list[Numbered], blocks: bool) -> list[Entry]:
    """Take a second look at the lines, without their margins. Every board must be proper."""
    # Spaces take a margin's place, so that the columns stay where they were.
    bare = [(n, _MARGIN.sub(lambda margin: " " * len(margin[0]), text)) for n, text in lines]
    if bare == lines:
        return []
    puzzles: list[Entry] = []
    block = Block(iter(bare))
    for entry, _ in _entries(block, blocks):
        if isinstance(entry, Puzzle) and is_proper(entry):
            puzzles.append(entry._replace(note=entry.note or MARGIN_NOTE))
        elif isinstance(entry, Puzzle) or _counts(entry, block):
            return []
    return puzzles


def _link_refusals(block: Block) -> list[PuzzleError]:
    """Explain a source with no puzzle by its last link, if that only names one on a server."""
    from ninefold.formats.links.finding import server_link

    links = ((number, text) for number, text in block.passed if LINK.search(text))
    errors = (server_link(text, number, block.is_mostly_other_text) for number, text in links)
    return [error for error in errors if error][-1:]


def _entries(block: Block, blocks: bool) -> Iterator[tuple[Entry, bool]]:
    """Go down the lines, and give each entry with whether it stands on a single line."""
    while taken := block.take():
        number, text = taken
        if (grid := read_plain(text)) and not block.heading.startswith("["):
            block.previous = text
            block.lines_used += 1
            block.passed.clear()
            yield Puzzle(grid, number), True
            continue
        if not text:
            continue
        # The dialects are slow to import, and most large collections never need them.
        from ninefold.formats.dialects.order import take_first

        block.put_back(number, text)
        if found := take_first(block, blocks):
            block.passed.clear()
            if not all(isinstance(entry, FragmentError) for entry in found.entries):
                block.lines_used += found.last - number + 1
            yield from ((entry, found.last == number) for entry in found.entries)
            continue
        block.take()
        block.passed.append(taken)
        block.lines_passed += 1
        block.heading = block.previous = text
        if error := unread_grid(block.passed):
            block.passed.clear()
            yield error, False
