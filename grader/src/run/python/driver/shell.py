"""Commands that only dress the console. They succeed at once, whichever system they are meant for.

Left to the shell, `cls` would cost a process and print an error with a number in it.
"""

from __future__ import annotations

import os
from os import system, write
from time import monotonic, sleep
from types import SimpleNamespace
from typing import Any

from . import imports, screen

_CLEAR = b"\x1b[H\x1b[2J"
_SHOWS = {
    **dict.fromkeys(("clear", "cls", "reset"), _CLEAR),
    **dict.fromkeys(("chcp", "color", "mode", "pause", "stty", "title", "tput"), b""),
}


def install() -> None:
    imports.replace(os, system=_system)
    imports.adapt("subprocess", _adapt_subprocess)


def _imitate(command: object) -> bool:
    if isinstance(command, (list, tuple)):
        command = " ".join(map(str, command))
    if not isinstance(command, str):
        return False
    # `cls || clear` is a common way to serve both systems.
    parts = command.lower().replace("&", ";").replace("|", ";").split(";")
    names = [words[0] for words in map(str.split, parts) if words]
    screen.flush()
    if not all(name in _SHOWS for name in names):
        return False
    write(1, max((_SHOWS[name] for name in names), default=b""))
    return True


def _system(command: str) -> int:
    return 0 if _imitate(command) else system(command)


def _adapt_subprocess(module: Any) -> None:
    call, run = module.call, module.run

    def imitate_call(args: object, *more: object, **options: object) -> object:
        return 0 if _imitate(args) else call(args, *more, **options)

    def imitate_run(args: object, *more: object, **options: object) -> object:
        captured = options.get("stdout") or options.get("capture_output")
        if not captured and _imitate(args):
            return module.CompletedProcess(args, 0)
        return run(args, *more, **options)

    module.call, module.run = imitate_call, imitate_run
    # A real process takes real time.
    module._time, module.time = monotonic, SimpleNamespace(sleep=sleep)
