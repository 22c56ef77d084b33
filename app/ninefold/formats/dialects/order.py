"""The dialects, in the order in which they are asked. The first to find something has the block."""

from ninefold.formats.block import Block, Dialect, Found
from ninefold.formats.dialects import (
    arrays,
    block_order,
    game_files,
    json_values,
    markup,
    one_line,
    records,
    rows,
    sheet,
    spaces,
    table,
)
from ninefold.formats.puzzle import Puzzle

# Those that are hard to mistake come first, and the refusals of last resort at the end.
DIALECTS: tuple[Dialect, ...] = (
    game_files.skip_sections,
    json_values.read_line,
    markup.read_html,
    markup.read_latex,
    one_line.read_joined,
    one_line.read_wrapped,
    one_line.refuse_rounded,
    one_line.read,
    records.read_wide,
    records.read,
    arrays.read,
    one_line.read_fields,
    table.read_markdown,
    spaces.read_framed,
    spaces.read_frameless,
    block_order.read,
    sheet.read,
    table.read,
    rows.read,
    one_line.refuse_stump,
    one_line.refuse_unknown,
)


def take_first(block: Block, blocks: bool) -> Found | None:
    """Ask the dialects in turn, and use up the lines that the first to answer has read.

    With `blocks`, 81 cells may come in lines of any length.
    """
    first = block.first.number
    for dialect in (block_order.read_any_shape, *DIALECTS) if blocks else DIALECTS:
        if found := dialect(block):
            break
    else:
        return None
    block.take_through(found.last)
    # After a puzzle on one line, a program may be waiting for our answer, so do not read ahead.
    # Under a heading such as "[Puzzle]", though, the sections of a saved game may follow.
    may_be_saved = found.last > first or block.heading.startswith("[")
    if may_be_saved and found.entries and isinstance(puzzle := found.entries[-1], Puzzle):
        saved = game_files.with_saved(puzzle, block)
        block.take_through(saved.last)
        found.entries[-1:] = saved.entries
    return found
