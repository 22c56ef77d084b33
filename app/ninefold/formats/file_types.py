"""Telling files that are not plain text by their *signatures*, the bytes they start with."""

import re
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ninefold.formats.puzzle import PuzzleError

HEAD_SIZE = 4096  # how many bytes at the start of a file are enough to tell its type

# The installers that keep a program in an environment of its own, by the file that they leave.
_INSTALLERS = {"pipx_metadata.json": "pipx install --force", "uv-receipt.toml": "uv tool install"}


class FileType(NamedTuple):
    """A kind of file, and how to refuse it."""

    name: str  # with its article
    advice: str  # what the user can do instead

    def refusal(self, source: str = "") -> PuzzleError:
        """The error for a file of this type."""
        return PuzzleError(f"found {self.name}, which is not read: {self.advice}", None, source)


# The advice that several types share.
_SAVE = "save it as plain text, or copy the puzzle and paste it"
_UNPACK = "unpack it first"
_CONVERT = "save it as PNG or JPEG"

# Pictures and PDFs are read from a file, and refused only when they are pasted as text.
PICTURE = FileType("a picture", "give its file, and not its text")
PDF = FileType("a PDF", PICTURE.advice)

# A zip or Office file holds other files, so it may turn out to be a workbook. The last three types
# are what else it may be.
ZIP = FileType("a zip archive", _UNPACK)
OFFICE = FileType("a Microsoft Office file", _SAVE)
WORD = FileType("a Word document", _SAVE)
OPEN_TEXT = FileType("an OpenDocument text", _SAVE)
ENCRYPTED = FileType("an encrypted workbook or document", "save it without its password")

# Each type, by the pattern of its signature. No puzzle in text starts with any of them.
_SIGNATURES = {
    rb"PK(\x03\x04|\x05\x06)": ZIP,
    rb"\xd0\xcf\x11\xe0": OFFICE,
    rb"\{\\rtf": FileType("an RTF document", _SAVE),
    rb"(c.*\n|\r?\n)*p +cnf +\d": FileType(
        "a DIMACS CNF formula", "give the puzzle that it was made from"
    ),
    rb"\x1f\x8b": FileType("a gzip archive", _UNPACK),
    rb"BZh[1-9]1AY&SY": FileType("a bzip2 archive", _UNPACK),
    rb"\xfd7zXZ": FileType("an xz archive", _UNPACK),
    rb"\x28\xb5\x2f\xfd": FileType("a Zstandard archive", _UNPACK),
    rb"7z\xbc\xaf": FileType("a 7-Zip archive", _UNPACK),
    rb"Rar!\x1a": FileType("a RAR archive", _UNPACK),
    rb"(?s).{257}ustar[ \x00][ 0]": FileType("a tar archive", _UNPACK),
    rb"(?s)(.{0,8}|.{0,1024}\n)%PDF-\d": PDF,
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP": PICTURE,
    rb"(?s)BM.{4}\x00{4}": FileType("a BMP picture", _CONVERT),
    rb"II\*\x00|MM\x00\*": FileType("a TIFF picture", _CONVERT),
    rb"(?s).{4}ftyp(hei[cx]|mif1|avif)": FileType("a HEIC or AVIF picture", _CONVERT),
}


def type_of(head: bytes) -> FileType | None:
    """The type of a file that starts with these bytes. None for what may be plain text."""
    if not head[:81].strip(b".0123456789"):
        return None  # this is a puzzle on one line, so the patterns need not be compiled
    for signature, file_type in _SIGNATURES.items():
        if re.match(signature, head):
            return file_type
    return None


def require_extra(module: str, found: str) -> None:
    """Raise `PuzzleError` unless the module is installed. `found` names what needs it."""
    if find_spec(module) is None:
        used = (command for file, command in _INSTALLERS.items() if Path(sys.prefix, file).exists())
        command = next(used, f"{sys.executable} -m pip install")
        advice = f"in Ninefold's source folder, run {command} '.[full]'"
        raise PuzzleError(f"found {found}, which needs the 'full' extra: {advice}")
