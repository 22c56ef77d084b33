"""The puzzles on the clipboard: in a screenshot, or else in text."""

import io
from contextlib import suppress
from importlib.util import find_spec

import pyperclip

from ninefold.formats.puzzle import PuzzleError


def clipboard_content() -> io.BytesIO | str:
    """A picture as a PNG file, or else the text. Raises `PuzzleError` if there is neither."""
    if picture := _picture():
        return picture
    try:
        text = pyperclip.paste()
    except (pyperclip.PyperclipException, UnicodeError):
        cause = "found no clipboard: it needs a desktop, and on Linux xclip or wl-clipboard"
        raise PuzzleError(cause) from None
    if not text.strip():
        needs = "" if find_spec("PIL") else ", and a screenshot needs the extra [full]"
        raise PuzzleError(f"found nothing to read: copy a screenshot or a puzzle first{needs}")
    return text


def _picture() -> io.BytesIO | None:
    """The picture on the clipboard, if there is one, and Pillow can get it."""
    with suppress(ImportError, NotImplementedError, OSError):
        from PIL import Image, ImageGrab

        if isinstance(image := ImageGrab.grabclipboard(), Image.Image):
            image.save(file := io.BytesIO(), "PNG", compress_level=1)
            return io.BytesIO(file.getvalue())
    return None
