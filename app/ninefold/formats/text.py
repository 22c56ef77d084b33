"""Puzzles in lines of text. The dialects are asked in turn; a line that none takes is a title."""

import re
from collections.abc import Iterable, Iterator

from ninefold.formats.block import Block, Numbered
from ninefold.formats.cells import FragmentError, is_proper, read_plain
from ninefold.formats.prose import is_prose
from ninefold.formats.puzzle import LINK, Entry, Puzzle, PuzzleError
from ninefold.formats.related import as_games

MOST_HELD = 200  # damaged grids before the first puzzle; more, and it is some other kind of file
SECOND_LOOK = 2000  # lines from the top that are kept, in case the source gives no puzzle
WIDEST_KEPT = 500  # characters in such a line
MARGIN_NOTE = "read without the comment marks or labels beside its rows"  # for the user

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


def read_lines(lines: Iterable[Numbered], blocks: bool) -> Iterator[Entry]:
    """The puzzles and the errors in numbered lines, in order, as they are read.

    A file that holds no puzzle may look like a damaged grid in many places. So errors wait for a
    puzzle, and if none comes, only one is given. A damaged puzzle on a single line does not wait,
    since a program that feeds us lines expects an answer to each.
    """
    top: list[Numbered] = []  # the lines for a second look
    block = Block(_copying_top(lines, top))
    held: list[PuzzleError] = []
    answered = succeeded = False  # whether any entry has been given, and any puzzle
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
        yield from _behind_margins(top, blocks) or errors[:1] or _link_refusals(block)


def _given_up(errors: list[PuzzleError]) -> PuzzleError:
    """The error for a source, such as a log or a table of figures, that is not worth reading on."""
    cause = f"found no puzzle down to here, only {MOST_HELD} things that are not one, and stopped"
    return PuzzleError(f"{cause} (line {errors[0].line}: {errors[0].cause})", errors[-1].line)


def _copying_top(lines: Iterable[Numbered], top: list[Numbered]) -> Iterator[Numbered]:
    """The same lines. Those near the top are also put in the list, as they go by."""
    for number, text in lines:
        if number <= SECOND_LOOK:
            top.append((number, text if len(text) <= WIDEST_KEPT else ""))
        yield number, text


def _counts(error: PuzzleError, block: Block) -> bool:
    """Whether the error is worth reporting, as far as the source has been read."""
    return not (isinstance(error, FragmentError) and block.is_mostly_other_text)


def _can_stand_alone(error: PuzzleError, block: Block) -> bool:
    """Whether the source may be a list of puzzles: with a fragment, only if that is all it has."""
    is_fragment = isinstance(error, FragmentError)
    return not (block.lines_passed if is_fragment else block.is_mostly_other_text)


def _behind_margins(lines: list[Numbered], blocks: bool) -> list[Entry]:
    """A second look: the puzzles in the lines without their margins, if all of them are proper."""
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
    """In a source with no puzzle, the error for its last link, if that only names one."""
    from ninefold.formats.links import server_link  # slow to import, and seldom needed

    links = ((number, text) for number, text in block.passed if LINK.search(text))
    errors = (server_link(text, number, block.is_mostly_other_text) for number, text in links)
    return [error for error in errors if error][-1:]


def _entries(block: Block, blocks: bool) -> Iterator[tuple[Entry, bool]]:
    """Everything in the block, and for each, whether it stands on one line."""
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
        if not is_prose(text):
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
