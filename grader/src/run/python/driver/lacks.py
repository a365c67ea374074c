"""Tells a program's own mistakes from what the grader denies it, and from the machine's trouble."""

from __future__ import annotations

import errno
import os

from . import frames, imports

_MACHINES = (errno.ENFILE, errno.EIO, errno.ENOMEM, errno.EDQUOT)

_LIMITS = {
    errno.EAGAIN: "more processes",
    errno.EMFILE: "more open files",
    errno.ENOSYS: "a service of the system",
}

# By an exception's name and a piece of its message.
_MESSAGES = {
    ("RuntimeError", "can't start new thread"): "more threads",
    ("TclError", "display"): "a window",
    ("error", "video device"): "a window",
    ("gaierror", ""): "a network",
}

# A library may wrap an error several times over.
_CAUSES = 8


def is_the_machines(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in _MACHINES


def behind(error: BaseException) -> str | None:
    """What the program would have needed, if the error is for want of that."""
    if imports.broken and imports.broken[1] is error:
        return f"a working copy of {imports.broken[0]} ({type(error).__name__} as it loaded)"
    cause: BaseException | None = error
    for _ in range(_CAUSES if isinstance(error, OSError) else 1):
        if cause is None:
            break
        if lack := _lack(cause):
            return lack
        cause = cause.__cause__ or cause.__context__
    return None


def _lack(error: BaseException) -> str | None:
    for (kind, piece), lack in _MESSAGES.items():
        if type(error).__name__ == kind and piece in repr(error.args):
            return lack
    if not isinstance(error, OSError):
        return None
    if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
        return _LIMITS.get(error.errno or 0)
    if not isinstance(error.filename, str):
        return "a network, or something else outside its own folder"
    is_outside = not os.path.join(os.path.abspath(error.filename), "").startswith(frames.root)
    return "a file outside its own folder" if is_outside else None
