"""Standard input. However a program reads it, running dry is a wait that the grader answers."""

from __future__ import annotations

import builtins
import io
import os
import sys
from importlib import import_module
from os import read as real_read
from typing import Any, Callable
from weakref import ref

from . import chance, channel, clock, ending, frames, imports, paths, screen, threads

_INPUT_PATHS = (0, "/dev/stdin", "/dev/fd/0", "/dev/tty", "CONIN$")
_OUTPUT_PATHS = {"/dev/stdout": 1, "/dev/stderr": 2, "/dev/tty": 1, "CONOUT$": 1}

_unread = bytearray()
_batch = False
# Nothing is to be done at a wait, so the program reads its file of input as Python would.
_direct = False

# Set until the function to call has been called. It is tried at each wait, and returns only if the
# function is not defined yet.
try_call: Callable[[], None] | None = None


def install() -> None:
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    reopen()
    for module in (builtins, io):
        imports.replace(module, open=_open)
    os.read = lambda fd, size: real_read(fd, size) if fd or _direct else Keys().read1(size)
    imports.adapt("getpass", lambda module: imports.replace(module, getpass=_getpass))
    if sys.platform == "win32":
        # These would wait on a console at which nobody types.
        imports.replace(
            import_module("msvcrt"),
            **dict.fromkeys(("getwch", "getwche"), _key),
            **dict.fromkeys(("getch", "getche"), lambda: _key().encode()),
        )
    else:
        # The terminal takes any settings, and goes on passing whole lines.
        termios = import_module("termios")
        imports.replace(termios, tcgetattr=lambda fd: [0, 0, 0, 0, 0, 0, [b"\0"] * termios.NCCS])
        imports.replace(
            termios, **dict.fromkeys(("tcsetattr", "tcflush", "tcdrain"), lambda *_: None)
        )


def reopen() -> None:
    """Gives the program a fresh standard input, with nothing read ahead and no call to make."""
    global try_call
    try_call = None
    _unread.clear()
    stdin = _text(Keys())
    imports.replace(sys, stdin=stdin, __stdin__=stdin)


def feed(batch: str, direct: bool) -> None:
    """Makes standard input a real file, which ends."""
    global _batch, _direct
    _batch, _direct = True, direct
    if hasattr(os, "memfd_create"):
        file = os.memfd_create("input")
    else:
        name = ".input"
        file = os.open(name, os.O_RDWR | os.O_CREAT | os.O_EXCL | getattr(os, "O_TEMPORARY", 0))
        if not hasattr(os, "O_TEMPORARY"):
            os.unlink(name)
    with open(file, "wb") as writer:
        writer.write(batch.encode())
        writer.seek(0)
        os.dup2(file, 0)
    if direct:
        stdin = _text(_keys())
        imports.replace(sys, stdin=stdin, __stdin__=stdin)


def _keys() -> Any:
    """`Keys` takes several times as long for each line, which counts on large inputs."""
    return io.BufferedReader(io.FileIO(0, closefd=False)) if _direct else Keys()


class Keys(io.BufferedIOBase):
    """Unlike `BufferedReader` it holds no lock, so a function called within a wait can read too."""

    name = "<stdin>"
    mode = "rb"

    @property
    def raw(self) -> Keys:
        return self

    def fileno(self) -> int:
        return 0

    def isatty(self) -> bool:
        return not _batch

    def readable(self) -> bool:
        return True

    def peek(self, size: int = 0, /) -> bytes:
        if not _unread:
            _wait()
        return bytes(_unread)

    def read1(self, size: int = -1, /) -> bytes:
        if size and not _unread:
            _wait()
        return _take(size)

    def read(self, size: int | None = -1, /) -> bytes:
        size = -1 if size is None else size
        while not 0 <= size <= len(_unread) and _wait():
            pass
        return _take(size)

    def readline(self, size: int | None = -1, /) -> bytes:
        size = -1 if size is None else size
        while b"\n" not in _unread and not 0 <= size <= len(_unread) and _wait():
            pass
        length = _unread.find(b"\n") + 1 or len(_unread)
        return _take(length if size < 0 else min(size, length))


def _take(size: int) -> bytes:
    taken = bytes(_unread if size < 0 else _unread[:size])
    del _unread[: len(taken)]
    return taken


def _wait() -> bool:
    """Gets more input. False at its end, which a dialogue never has: the grader stops it instead."""
    if try_call:
        try_call()
    if _batch or not channel.connected():
        more = real_read(0, 65536)
    else:
        caller = sys._getframe(1)
        wait = (frames.discards_result(caller), frames.call_path(caller))
        line = threads.between_turns(lambda: _ask(wait))
        paths.given.append(line.strip())
        more = line.encode() + b"\n"
        clock.let_user_type()
        chance.pin_again()
    _unread.extend(more)
    return bool(more)


def _ask(wait: object) -> str:
    screen.flush()
    line = channel.ask("wait", wait)
    if line is None:
        ending.end("waiting")
    return line


def _text(keys: Any) -> io.TextIOWrapper:
    stream = io.TextIOWrapper(keys, "utf-8")
    vars(stream)["mode"] = "r"
    return stream


def _open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    if isinstance(mode, str) and "r" in mode and file in _INPUT_PATHS:
        return _keys() if "b" in mode else _text(_keys())
    if isinstance(file, str) and file in _OUTPUT_PATHS:
        # Opening it by name would empty the file that stands for the screen.
        file = os.dup(_OUTPUT_PATHS[file])
    opened = paths.open_file(file, mode, *args, **options)
    if opened.writable():
        ending.open_files.append(ref(opened))
        if isinstance(file, int) and screen.is_behind(file):
            screen.add(opened)
    return opened


def _key() -> str:
    return sys.stdin.readline().rstrip("\n")[:1] or "\r"


def _getpass(prompt: str = "Password: ", stream: object = None, **options: object) -> str:
    return builtins.input(prompt)
