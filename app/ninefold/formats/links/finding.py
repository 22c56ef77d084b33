"""Finding the links and codes in a line of text, and choosing a reader for each."""

import re
import zlib
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from ninefold.core.grid import from_line
from ninefold.core.validation import find_conflicts
from ninefold.formats.links import cell_codes, compressed
from ninefold.formats.puzzle import LINK, Entry, Puzzle, PuzzleError, without_solutions
from ninefold.formats.stopping import checkpoint


class _Kind(NamedTuple):
    """One kind of code. Its patterns must have no capturing groups, since `_CODE` counts them."""

    before: str  # the pattern of what comes just before the code
    code: str  # the pattern of the code itself
    read: Callable[[str], Puzzle]  # raises `PuzzleError`, or one of `_DAMAGE`
    certain: bool = True  # if not, this may be any text, and only a sound board shows it is a code


# An lz-string code, where a space may be a lost "+", unless another link or code starts there.
_LZ = r"(?:[A-Za-z0-9+/-]| (?!https?:|www\.|fpuz|scl|ctc|scf|N4I|SCv7|S9B|3x3:))++"
_WORD = "[A-Za-z0-9]"  # a character of most other codes
_NOT_PLAIN = r"(?![\d.xX_*,-]{70})"  # the plain 81 cells, whole or nearly, are not read here
_WIKI = r"[A-Z]\dB"  # the start of SudokuWiki's code
_SOLO = r"(?:[2-5]x[2-5]|\d\d?j)[a-z\d]{0,8}"  # the size and settings of a game of Solo
_SCF = rf"{_WORD}{{14,}}(?:\*[xwta]\S*)?"  # the cells, and perhaps rules or a title after a star

# Where two kinds start at the same place, the first one counts.
_KINDS = (
    # f-puzzles and SudokuPad: "load=N4IgzglgXg...", since "N4" is how lz-string packs "{".
    _Kind("(?:fpuzzles|fpuz|scl|ctc|load=)", f"N4{_LZ}", compressed.read_lz),
    _Kind(r"f-puzzles\.com/?\?load=", _LZ, compressed.read_lz),
    _Kind("", f"N4(?=\\S{{20}}){_LZ}", compressed.read_lz, certain=False),
    # sudoku.coach: "SCv7_32_f2e5aj...", and its "whole progress", "32_f2ecqk..."
    _Kind("(?:SCv7_32_|(?<!_)32_(?=f2e[0-9a-v]{60}))", f"{_WORD}+", compressed.read_coach),
    # SudokuPad's short codes: "/scfADCQTD..."
    _Kind("(?<=[/=])scf", _SCF, cell_codes.read_scf),
    _Kind("(?:scf|classic)", _SCF, cell_codes.read_scf, certain=False),
    # Sudoku Exchange: "?s=ADCQTD..."
    _Kind(r"sudokuexchange\.com/\S{0,80}?[?&;]s=", f"{_NOT_PLAIN}{_WORD}+", cell_codes.read_short),
    _Kind("(?<=[?&;])s=", f"{_NOT_PLAIN}{_WORD}{{14,}}", cell_codes.read_short, certain=False),
    # SudokuWiki: "bd=S9B015y2e...", and its older "bd=vuvu09..."
    _Kind("bd=", f"{_WIKI}{_WORD}*", cell_codes.read_wiki),
    _Kind("", f"(?:S9B[0-9a-z]{{20}}|{_WIKI}[0-9a-z]{{162}}){_WORD}*", cell_codes.read_wiki),
    _Kind("bd=", f"{_NOT_PLAIN}[0-9a-v]{{90}}{_WORD}*", cell_codes.read_old_wiki),
    _Kind("", f"{_NOT_PLAIN}[0-9a-v]{{162}}\\b", cell_codes.read_old_wiki, certain=False),
    # Solo: "3x3:4a5c1a8...", a killer's "3x3k:zzzc,...", and a seed, "3x3#5296..."
    _Kind("", rf"{_SOLO}:{_NOT_PLAIN}(?=[a-z]{{0,3}}\d)[\da-z_]{{6,}}", cell_codes.read_solo),
    _Kind("", rf"{_SOLO}:z{{3}}[a-c](?=,)", cell_codes.read_solo),
    _Kind("", rf"{_SOLO}#\d{{6,}}", cell_codes.read_solo),
)
# Any of them, at the start of a word. Each has one group, so its number tells which has matched.
_CODE = re.compile(
    f"(?<!{_WORD})(?:" + "|".join(f"{kind.before}({kind.code})" for kind in _KINDS) + ")", re.ASCII
)
# What reading a damaged code can raise, since any value in it may have the wrong shape.
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)

_LINK = re.compile(rf"""(?:{LINK.pattern})[^\s/]*+([^\s"'<>]*)""")  # captures all after the site
_PLAIN = re.compile(r"(?<![\w.*-])[\d.xX_*-]{81}(?![\w.*-])")  # the 81 cells, in a link
# The pages that are for classic Sudoku, or whose codes state every rule.
_KNOWN_PAGE = re.compile(
    r"\b(f-puzzles\.com|sudokupad\.app|sudoku\.coach|sudokuexchange\.com|sudokuwiki\.org/sudoku\.)",
    re.IGNORECASE,
)
# The words that show a link to be to a puzzle site.
_PUZZLE_SITE = re.compile("sudoku|puzzle|crackingthecryptic", re.IGNORECASE)
# The signs that a link has a packed code in it.
_UNKNOWN_CODE = re.compile(r"[?&#](?:bd|s|p|q|puzzle|load)=[^&]{20}|SCv\d|/classic\w{20}")

# What people write around a link of plain cells, which could pass for more cells. In each, the
# first group is what to keep.
_WRAPPINGS = (
    re.compile(r"\[([^\s\[\]]{1,300})\]\(\1\)"),  # Markdown, with the address as its text too
    re.compile(r"(?<!\S)\*\*(\S{1,300})\*\*(?=[.,]?(\s|$))"),  # bold
    re.compile(r"(?<!\S)[*_](\S{1,300})[*_](?=[.,]?(\s|$))"),  # italic
    re.compile(r"(?<=[=/#])((?=\d*0)\d{40,90})\.+(?![\d.])"),  # dots, where 0 is the blank
    re.compile(r"(\w \S{1,200}[=/#][1-9.]{81})\.(?=\s|$)"),  # the full stop of a sentence
)
_WITH_COMMAS = re.compile(r"(?<==)(\d,){80}\d")  # the cells, as a script may join them


def read_packed(text: str, line: int) -> list[Entry]:
    """The puzzle or the refusal for each packed code in the text. Empty if it has none.

    Plain cells in a link are not read here, but are refused if they may be a variant's.
    """
    text = unquote(unquote(text))  # a link inside another link has been encoded twice
    text = text.replace("\\/", "/").replace("\\_", "_")  # as JSON and Markdown escape them
    unknown = [link[0] for link in _LINK.finditer(text) if not _KNOWN_PAGE.search(link[0])]
    # A Markdown link often has its address as its text too, so each code is read only once.
    kind_of: dict[str, _Kind] = {}
    for match in _CODE.finditer(text):
        group = match.lastindex or 0
        kind_of.setdefault(match[group], _KINDS[group - 1])
    found: list[Entry] = []
    for code, kind in kind_of.items():
        checkpoint()
        found += _read_code(kind, code, line, on_unknown_page=bool(unknown))
    plain = _PLAIN.findall(cells_apart(" ".join(unknown)))
    try:
        for puzzle in without_solutions(Puzzle(from_line(re.sub(r"\D", ".", p))) for p in plain):
            cell_codes.check_classic(puzzle, "the page that it links to")
    except PuzzleError as error:
        found.append(PuzzleError(error.cause, line))
    return found


def _read_code(kind: _Kind, code: str, line: int, on_unknown_page: bool) -> list[Entry]:
    """The puzzle in a code, or its refusal. Nothing, if it turns out to be no code at all."""
    try:
        puzzle = kind.read(code)
        if not kind.certain and not find_conflicts(puzzle.grid).valid:
            return []
        if on_unknown_page:
            cell_codes.check_classic(puzzle, "the page that it links to")
    except PuzzleError as error:
        is_code = kind.certain or isinstance(error, cell_codes.VariantError)
        return [PuzzleError(error.cause, line)] if is_code else []
    except (*_DAMAGE, zlib.error):
        cause = "found a link or code that is damaged or cut short: copy it again, whole"
        return [PuzzleError(cause, line)] if kind.certain else []
    return [puzzle._replace(line=line)]


def cells_apart(line: str) -> str:
    """A line with links, rewritten so that the plain cells of each are a word by themselves."""
    line = unquote(line)
    for wrapping in _WRAPPINGS:
        line = wrapping.sub(r"\1", line)
    line = _WITH_COMMAS.sub(lambda cells: cells[0].replace(",", ""), line)
    return re.sub(r"\?|\.[a-z]{3,4}\b", " ", line)  # "?" and the dot of ".htm" are no blanks


def server_link(text: str, line: int, amid_text: bool = False) -> PuzzleError | None:
    """Explain why a link gave no puzzle, if it is to a puzzle site or is the whole source."""
    for link in _LINK.finditer(text):
        if (link[0] == text.strip().strip("<>") and not amid_text) or _PUZZLE_SITE.search(link[0]):
            if _UNKNOWN_CODE.search(link[1]):
                found = "found a link in a packed code that is not supported"
            else:
                found = "found a link that only names a puzzle on a server, and it is never fetched"
            advice = "open it in a browser, and copy the 81 cells or a full link to the puzzle"
            return PuzzleError(f"{found}: {advice}", line)
    return None
