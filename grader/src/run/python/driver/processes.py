"""Makes `multiprocessing` behave alike on every machine and in every version of Python."""

from __future__ import annotations

import errno
import os
import sys
from typing import Any

from . import imports

# A pool starts a process for each core, and a large server has more than a run may start.
_CORES = 4


def install() -> None:
    for name in ("cpu_count", "process_cpu_count"):
        if hasattr(os, name):
            setattr(os, name, lambda: _CORES)
    if sys.platform == "linux":
        imports.adapt("multiprocessing.context", _prefer_fork)
        imports.adapt("multiprocessing.managers", _explain_refusal)


def _prefer_fork(context: Any) -> None:
    """From 3.14 the default is a fork server, which listens on a socket that the sandbox refuses.

    `set_start_method` would do, but a program may call that only if nobody has before.
    """
    context._default_context._default_context = context._default_context.get_context("fork")


def _explain_refusal(managers: Any) -> None:
    """A manager listens on a socket too. Its parent would see only that it has gone."""
    start = managers.BaseManager.start

    def explained(self: object, *args: object, **options: object) -> None:
        try:
            start(self, *args, **options)
        except EOFError:
            raise PermissionError(errno.EACCES, "a manager needs a socket") from None

    managers.BaseManager.start = explained
