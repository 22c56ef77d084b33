"""Replacing a file so that nobody ever sees half of it."""

import errno
import os
import stat
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

STALE_SECONDS = 60  # a draft that is untouched for this long has no writer any more

_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH  # the bits of a mode that allow writing


def replace_file(path: Path, content: bytes) -> None:
    """Make the file hold this content, or raise `OSError` and leave it as it was.

    The content goes into a draft beside the file, and the draft is then renamed. A rename is
    *atomic*: it happens whole or not at all. The file keeps its mode, and a link stays a link.
    """
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):
        path.write_bytes(content)  # a device or a pipe must not be replaced
        return
    # A rename ignores the file's mode, and `os.access` lets root write anything.
    if old and not (old.st_mode & _WRITABLE and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only")
    target = Path(os.path.realpath(path))
    # A checksum stands for the file's name, which may be too long to add to.
    prefix = f".ninefold-{zlib.crc32(os.fsencode(target.name)):08x}"
    _remove_old_drafts(target.parent, prefix)
    draft = target.with_name(f"{prefix}{os.urandom(2).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if old:
                _copy_access(old, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _remove_old_drafts(folder: Path, prefix: str) -> None:
    """Remove what killed programs have left: any draft with this prefix, and any stale one.

    If another program is replacing the same file right now, it fails, and the file stays whole.
    """
    for draft in folder.glob(f".ninefold-{'[0-9a-f]' * 12}.tmp"):
        with suppress(OSError):  # it is another user's, or has gone meanwhile
            if draft.name.startswith(prefix) or time.time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()


def _copy_access(old: os.stat_result, draft: Path) -> None:
    """Give the draft the old file's owner and mode, as far as the system allows."""
    if sys.platform != "win32":
        with suppress(OSError):  # only root may give a file away
            os.chown(draft, old.st_uid, old.st_gid)
    with suppress(OSError):  # some file systems have no modes
        draft.chmod(stat.S_IMODE(old.st_mode))
