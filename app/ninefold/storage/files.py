"""Replacing a file so that nobody ever sees half of it."""

import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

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
    draft = target.with_name(f".ninefold-{os.urandom(6).hex()}.tmp")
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


def _copy_access(old: os.stat_result, draft: Path) -> None:
    """Give the draft the old file's owner and mode, as far as the system allows."""
    if sys.platform != "win32":
        with suppress(OSError):  # only root may give a file away
            os.chown(draft, old.st_uid, old.st_gid)
    with suppress(OSError):  # some file systems have no modes
        draft.chmod(stat.S_IMODE(old.st_mode))
