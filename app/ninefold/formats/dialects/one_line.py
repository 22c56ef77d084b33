"""A puzzle on one line, as 81 cells or a site's code: alone, among other fields, or in a link."""

import re
from itertools import islice, takewhile

from ninefold.core.grid import cell_at, from_line
from ninefold.formats.block import Block, Found
from ninefold.formats.cells import (
    BLANKS,
    CELL_CHARACTERS,
    foreign_blank,
    is_proper,
    judged,
    read_cells,
)
from ninefold.formats.dialects import rows, table
from ninefold.formats.grids.reading import is_ruled, is_whole_puzzle
from ninefold.formats.grids.row import Row
from ninefold.formats.links.finding import cells_apart, read_packed, server_link
from ninefold.formats.puzzle import (
    ENTRIES_NOTE,
    LINK,
    SOLUTION_NAME,
    Entry,
    Puzzle,
    PuzzleError,
    SavedPlay,
    as_title,
    other_size,
    quoted,
    without_solutions,
)

WRAP_WIDTHS = range(60, 81)  # the widths at which mail and terminals commonly break lines
MOST_EXTRA_FIELDS = 4  # how many other numbers, such as a rating, may stand beside 81 cells

_TO_DOTS = str.maketrans(BLANKS, "." * len(BLANKS))  # every blank to the one `from_line` knows
_LONG_WORD = re.compile(r"""[^\s,;:|=&#/\\"'`<>()\[\]{}]{20,}""")  # a puzzle, or part of one
# A puzzle on one line, with a space, a slash or a bar between its rows.
_IN_NINES = re.compile(r"(?<![^\s,;])[\d.x_*-]{9}([ /|])([\d.x_*-]{9}\1){7}[\d.x_*-]{9}(?![^\s,;])")
# A long number in code or a log, which is no damaged puzzle: "seed = 123..." or "0.123...".
_NUMBER = re.compile(r"(?<== )\d{20,40}(?![\d.])|(?<![\d.])\d\.\d{18,40}(?![\d.])")
_PIECE = re.compile(r"""["']([\d.]{10,72})["']""")  # a string with part of a puzzle in it
_GOES_ON = re.compile(r"[\s+.&_\\]*")  # what joins a string to the next; a comma would part them
# One word, a space, and a comment that is kept as it was written.
_COMMENT = re.compile(r"""[^\s,;:|"]+\s+(#+|//)?\s*(?P<words>\w[^|\t]*)""")
_BETWEEN_FIELDS = re.compile(r"""[,;:|"#]|//""")  # on any other line, these part its fields
_PLACED = re.compile(r"\+[1-9]")  # how HoDoKu marks a digit that is not a given
# A line of HoDoKu's library: ":technique:digits:grid:deleted candidates:", and then its answer.
_LIBRARY_LINE = re.compile(r"\s*:\d{4}[\w-]{0,9}:[^:]{0,20}:[\d.+]{81,162}:([^:]*)")
_CODE = re.compile(r"\S{17}")  # a word that is long enough to be a site's packed code
_STUMP = re.compile(r"[0-9]{4,19}|[1-9.]{4,19}")  # a *stump*: the few cells that are left of a line
_ROUNDED = re.compile(r"\d[.,]\d+[eE]\+?[5-8]\d\b")  # 81 digits, after a spreadsheet has had them
_COLUMNS = re.compile(r'\w"?[,;\t]"?\w')  # shows that a heading names several columns
# A heading whose first column is for row numbers.
_INDEXED = re.compile(r'"?"?[,;\t]"?[01]"?[,;\t]')


def read(block: Block) -> Found | None:
    """The puzzles on the first line."""
    number, text, _ = block.first
    entries = read_words(text, number)
    solved = entries and all(isinstance(entry, Puzzle) and all(entry.grid) for entry in entries)
    if solved and SOLUTION_NAME.search(block.heading) and _COLUMNS.search(block.heading):
        alone = PuzzleError("found only a solution, expected a puzzle beside it", number)
        entries = entries[:1] if len(entries) > 1 else [alone]
    return Found(entries, number) if entries else None


def read_joined(block: Block) -> Found | None:
    """A puzzle that a program has split into strings, on one line after another."""
    cells = ""
    for number, text, _ in islice(block, 8):
        if not (piece := _PIECE.search(text)):
            break
        cells += piece[1]
        if len(cells) == 81 and number > block.first.number:
            return Found([_read_word(cells, block.first.number)], number)
        if not _GOES_ON.fullmatch(text, piece.end()):
            break
    return None


def read_wrapped(block: Block) -> Found | None:
    """A link that a mail or a terminal has broken into lines of one width."""
    number, link, _ = block.first
    width = len(link)
    if width not in WRAP_WIDTHS or not LINK.match(link) or " " in link or _has_puzzle(link):
        return None
    last = number
    for line in islice(block, 1, 100):
        if not 0 < len(line.text) <= width or " " in line.text or LINK.match(line.text):
            break
        link, last = link + line.text, line.number
        if len(line.text) < width:
            break
    return Found(read_words(link, number), last) if _has_puzzle(link) else None


def _has_puzzle(line: str) -> bool:
    """Whether a puzzle can be read from the line as it stands."""
    return any(isinstance(entry, Puzzle) for entry in read_words(line, 0))


def refuse_rounded(block: Block) -> Found | None:
    """One error for all the lines on which a spreadsheet has taken a puzzle for a number."""
    lines = takewhile(lambda ln: _ROUNDED.search(ln.text) and len(ln.text) < 81, block)
    if not (rounded := list(islice(lines, 10_000))):
        return None
    cause = "found a puzzle that a spreadsheet has rounded, as in 4.3E+78, so its digits are lost"
    advice = "use the original file, or import that column as text"
    return Found([PuzzleError(f"{cause}: {advice}", rounded[0].number)], rounded[-1].number)


def refuse_stump(block: Block) -> Found | None:
    """Report a stump or a mere link that stands where a collection's next puzzle should be."""
    number, text, _ = block.first
    error = None
    if _STUMP.fullmatch(text.strip()):
        error = PuzzleError(f"found {len(text.strip())} cells, expected 81", number)
    elif LINK.match(text) and LINK.match(block.previous):
        error = server_link(text, number)
    return Found([error], number) if error and read_words(block.previous, number) else None


def read_words(line: str, number: int) -> list[Entry]:
    """The puzzles on a line, or the error of a near miss. Empty if it has nothing like one."""
    linked = bool(LINK.search(line))
    entries = _read_cells(line, number, linked)
    if linked or (_CODE.search(line) and not any(isinstance(e, Puzzle) for e in entries)):
        return read_packed(line, number) or entries
    return entries


def _read_cells(line: str, number: int, linked: bool) -> list[Entry]:
    """The puzzles on a line that are written out cell by cell, or the error of a near miss."""
    if linked:
        line = cells_apart(line)
    line = _IN_NINES.sub(lambda nines: nines[0].replace(nines[1], ""), line)
    words = [word for word in _LONG_WORD.findall(_NUMBER.sub("", line)) if _resembles_puzzle(word)]
    if not words:
        return []
    entries = [judged(_read_word(word, number), word, _side(word)) for word in words]
    puzzles = without_solutions(entry for entry in entries if isinstance(entry, Puzzle))
    errors = {len(w): e for w, e in zip(words, entries, strict=True) if isinstance(e, PuzzleError)}
    # A damaged puzzle must not be passed over in favour of the solution beside it.
    if errors and all(all(puzzle.grid) for puzzle in puzzles):
        return [errors[max(errors)]]
    library = _LIBRARY_LINE.match(line)  # its other fields are codes, and no title
    if library and len(puzzles) == 1:
        puzzles = [_with_deleted(puzzles[0], library[1].split())]
    title = ""
    if not linked and not library:
        rest = _LONG_WORD.sub(lambda word: word[0] if len(word[0]) < 40 else "", line)
        comment = _COMMENT.fullmatch(line) and _COMMENT.fullmatch(f"x{rest}")
        title = as_title(comment["words"] if comment else _BETWEEN_FIELDS.sub(" ", rest))
    # Beside a good puzzle, a shorter word is some other field: a hash, or a serial number.
    near_misses = [error for length, error in errors.items() if length > 70]
    return [*(puzzle._replace(title=title) for puzzle in puzzles), *near_misses]


def _with_deleted(puzzle: Puzzle, deleted: list[str]) -> Puzzle:
    """The puzzle with HoDoKu's deleted candidates, each written as digit, row and column."""
    progress = puzzle.progress or SavedPlay()
    if bad := [word for word in deleted if not re.fullmatch("[1-9]{3}", word)]:
        damage = f"found {quoted(bad[0])} among the deleted candidates, so none was read"
        return puzzle._replace(progress=progress._replace(damage=damage))
    triples = (map(int, word) for word in deleted)
    eliminated = tuple((cell_at(row - 1, column - 1), digit) for digit, row, column in triples)
    return (
        puzzle._replace(progress=progress._replace(eliminated=eliminated)) if eliminated else puzzle
    )


def _resembles_puzzle(word: str) -> bool:
    """Whether the word is mostly cells, and neither a ruled line nor a long hexadecimal hash."""
    if len(word) == 81 and set(word) <= set(".xX"):
        return True
    if 70 < len(word) < 90 and len(set(word) - CELL_CHARACTERS) == 1 and len(set(word)) > 6:
        return True  # with a blank that we do not know
    cells = sum(map(word.count, CELL_CHARACTERS)) + word.count("+")
    share = 0.5 if _side(word) > 9 and "." in word else 0.85  # big boards use letters
    return cells >= share * len(word) and any(digit in word for digit in "0123456789")


def _side(word: str) -> int:
    """The side of the board that the word is meant for."""
    return {144: 12, 256: 16, 625: 25}.get(len(word), 9)


def _read_word(word: str, number: int) -> Entry:
    """The puzzle that the word spells, or what is wrong with it."""
    if blank := foreign_blank(word):
        word = word.replace(blank, ".")
    if len(word) == 81 and set(word).isdisjoint(BLANKS):
        word = word.replace("+", ".")  # it has no room for HoDoKu's marks, so these are blanks
    cells, placed = _PLACED.subn(".", word)
    if _side(cells) != 9:
        return other_size(_side(cells), number)
    if strays := set(cells) - CELL_CHARACTERS:
        index = min(map(cells.index, strays))
        cause = f"found {quoted(cells[index])} as cell {index + 1}, expected a digit or a blank"
        return PuzzleError(cause, number)
    if len(cells) != 81:
        return PuzzleError(f"found {len(cells)} cells, expected 81", number)
    puzzle = Puzzle(from_line(cells.translate(_TO_DOTS)), number)
    if not placed:
        return puzzle
    written = enumerate(re.findall(r"\+?.", word))
    entries = tuple((cell, int(text[1])) for cell, text in written if text.startswith("+"))
    return puzzle._replace(note=ENTRIES_NOTE, progress=SavedPlay(entries))


def read_fields(block: Block) -> Found | None:
    """A puzzle with something between its cells, as in a spreadsheet with a column for each."""
    number, text, _ = block.first
    if len(text) < 60 or is_ruled(text):
        return None
    if delimiter := table.delimiter_of(text, fewest=60):
        cells = table.cut(text, delimiter)
    else:
        cells = table.cut_at_bars(text) if text.count("|") > 60 else rows.cut(text)
    if not cells or not is_whole_puzzle(cells) or Row(number, text, cells).counts_up:
        return None
    if len(cells[0]) > 3 or _INDEXED.match(block.heading):
        del cells[0]
    cells = cells if any(cells[81:]) else cells[:81]
    entry = _among_other_fields(cells, number) or judged(read_cells(cells, number), cells)
    return Found([entry], number)


def _among_other_fields(cells: list[str], number: int) -> Entry | None:
    """The puzzle in a line with a few fields too many, if just one run of 81 is a proper one."""
    extra = len(cells) - 81
    if not 0 < extra <= MOST_EXTRA_FIELDS:
        return None
    runs = {start: read_cells(cells[start : start + 81], number) for start in range(extra + 1)}
    proper = [(at, run) for at, run in runs.items() if isinstance(run, Puzzle) and is_proper(run)]
    if len(proper) != 1:
        return None
    start, puzzle = proper[0]
    note = f"found {len(cells)} fields, and read {start + 1} to {start + 81} as the cells"
    return puzzle._replace(note=note)


def refuse_unknown(block: Block) -> Found | None:
    """Report a line that no dialect takes, if it is too full of cells to be a title."""
    number, text, _ = block.first
    cells = sum(map(text.count, CELL_CHARACTERS))
    if cells > 60 and cells > 0.8 * len("".join(text.split())) and len(set(text)) > 8:
        cause = f"found {cells} cells in no known layout, expected 81"
        return Found([judged(PuzzleError(cause, number), "".join(text.split()))], number)
    return None
