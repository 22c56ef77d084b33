"""--output: checking the name of the file before any work is done, and writing it whole."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from ninefold.cli.report import FINE, Found, fail, read_all, tell
from ninefold.core.phrases import listed
from ninefold.formats.puzzle import plain
from ninefold.formats.reader import STANDARD_INPUT
from ninefold.paper.formats import PDF, extension_of
from ninefold.paper.lettering import why_unprintable
from ninefold.storage.files import replace_file

# What `print` takes for an extension. Any other ending is a part of the name, as in "week.3", or
# marks a file that is not finished, as in "class.pdf.tmp". Such a name gets a PDF.
_EXTENSION = re.compile(r"(?!(tmp|temp|part|new)$)([a-z]{1,9}[0-9]?|7z)")


def format_to_write(options: Namespace, formats: Sequence[str]) -> str:
    """The format that the output's name chooses. Exits with a message if that cannot be written."""
    output, name = options.output, plain(options.output)
    if output in ("", "-"):
        options.refuse("--output needs the name of a file")
    if os.path.basename(output) in ("", ".", "..") or os.path.isdir(output):
        options.refuse(f"--output needs the name of a file, but {name} names a folder")
    if any(_is_same_file(source, output) for source in options.sources):
        options.refuse(f"{name} is a SOURCE, so it cannot be the --output too")
    if getattr(options, "json", False):
        options.refuse("--json prints its result, so it does not go with --output")
    if why := why_unprintable(options.title):
        options.refuse(f"--title cannot be printed: {why}")
    format = extension_of(output)
    if options.command == "print" and not _EXTENSION.fullmatch(format):
        format = PDF
    if format not in formats:
        found = f"ends in .{plain(format)}" if format else "has no extension"
        expected = listed((f".{each}" for each in formats), "or")
        options.refuse(f"{name} {found}, but here {options.command} writes only {expected}")
    return format


def _is_same_file(source: str, output: str) -> bool:
    """Whether the source is the output: by name, through a link, or as standard input."""
    try:
        if source == STANDARD_INPUT and sys.stdin:
            return os.path.samestat(os.fstat(sys.stdin.fileno()), os.stat(output))
        return os.path.samefile(os.path.expanduser(source), output)
    except (OSError, ValueError):  # one of the two is no file
        return False


def refusal_to_replace(options: Namespace) -> str:
    """Why the output may not be written, if it exists."""
    exists = os.path.lexists(options.output) and not options.force
    return f"{plain(options.output)} already exists. To replace it, add --force." if exists else ""


def only_one(options: Namespace) -> Found:
    """The one thing that the sources hold. Exits with a message if they hold more."""
    first, *others = islice(read_all(options.sources, options.blocks), 2)
    if others:
        options.refuse(f"found several puzzles, but {plain(options.output)} can show only one")
    return first


def title_of(title: str) -> tuple[str, str]:
    """A puzzle's own title if it can be printed; or else none, and a remark that says why."""
    why = why_unprintable(title)
    return ("", f'the title "{title}" is left out, as {why}') if why else (title, "")


def write(options: Namespace, content: bytes, what: str) -> int:
    """Write the output, and say `what` it has. Returns the exit status."""
    name = plain(options.output)
    if refusal := refusal_to_replace(options):  # it may have been made while we worked
        return fail(refusal)
    try:
        replace_file(Path(options.output), content)
    except OSError as error:
        return fail(f"Cannot write {name}: {error.strerror}")
    tell(f"Wrote {what} to {name}.")
    return FINE
