"""Puzzles in OpenSudoku's XML: the `data` of each `<game>`."""

from xml.parsers import expat

from ninefold.formats.grids import read_cells
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, as_title
from ninefold.formats.stopping import checkpoint

DEEPEST = 50  # levels of nesting


def read_xml(text: str) -> list[Entry]:
    """The puzzles in the document. If it breaks off, those before the break, and an error."""
    parser = expat.ParserCreate()
    entries: list[Entry] = []
    path: list[str] = []  # the elements that are open
    name: list[str] = []  # the collection's name, in the pieces that the parser gives

    def refuse(cause: str) -> None:
        """Stop the parser."""
        raise PuzzleError(cause, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        """Take in an opening tag."""
        checkpoint()
        path.append(tag)
        if len(path) > DEEPEST:
            refuse(f"found XML nested over {DEEPEST} deep, which is the limit")
        if tag in ("folder", "name"):
            name[:] = [attributes.get("name", "")]
        elif tag == "game":
            data = attributes.get("data") or attributes.get("cell_data", "")
            entry = read_cells(_givens(data), parser.CurrentLineNumber)
            title = as_title("".join(name[:20]))
            entries.append(entry._replace(title=title) if isinstance(entry, Puzzle) else entry)

    def words(data: str) -> None:
        """Take in some text between two tags."""
        checkpoint()
        if path[-1] == "name":
            name.append(data)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: path.pop()
    parser.CharacterDataHandler = words
    # A few entities that refer to each other can expand to gigabytes.
    parser.EntityDeclHandler = lambda *_: refuse("found an XML entity, which is not allowed")
    body = text.lstrip()
    try:
        # An XML declaration must come first, but a document without one keeps its line numbers.
        parser.Parse(
            (body if body.startswith("<?") else text).encode(errors="replace").decode(), True
        )
    except expat.ExpatError as error:
        cause = f"found broken XML ({expat.ErrorString(error.code)}), expected an OpenSudoku file"
        entries.append(PuzzleError(cause, error.lineno))
    except PuzzleError as error:
        entries.append(error)
    return entries


def _givens(data: str) -> list[str]:
    """The cells of a game: 81 digits, or a saved game's "digit|notes|editable|" for each cell."""
    if not data.startswith("version"):
        return list("".join(data.split()))
    fields = data.split(maxsplit=2)[-1].rstrip("| \n").split("|")
    stride = len(fields) // 81
    if stride < 3 or len(fields) % 81:
        return fields
    digits, editable = fields[::stride], fields[stride - 1 :: stride]
    return [digit if flag == "0" else "." for digit, flag in zip(digits, editable, strict=True)]
