"""The line to the grader.

Events gather in a log and leave together, as one line of JSON, when the program waits or ends. Each
line starts with the child's tag, so what a killed child left half written cannot pass for the next's.
"""

from __future__ import annotations

import builtins
import os
import sys
from _thread import RLock
from json import JSONDecoder, JSONEncoder
from os import _exit, read, write
from typing import Any, NoReturn

_encode = JSONEncoder(
    ensure_ascii=False, check_circular=False, separators=(",", ":"), default=repr
).encode
_decode = JSONDecoder().raw_decode

# The grader asks for a child with this byte and a tag. JSON never holds the byte.
_START = b"\x01"
_TAG_LENGTH = 16

# Most messages fit, and Python has a buffer this small at hand.
_FIRST_READ = 448

_incoming = _outgoing = -1
_tag = b""
_log: list[object] = []

# Held from a question to its answer, since two threads may ask at once.
_lock = RLock()


def take_over() -> None:
    """Moves the line off standard input and output, which are the program's."""
    global _incoming, _outgoing
    _incoming, _outgoing = os.dup(0), os.dup(1)
    # A program may change `json`, or a builtin that it uses, so the driver keeps this copy to itself.
    for name in [name for name in sys.modules if name.partition(".")[0] == "json"]:
        module = sys.modules.pop(name)
        vars(module).update({**vars(builtins), **vars(module)})


def await_start() -> bool:
    """Waits until the grader wants a child. False once the grader has gone.

    A child that was killed may have left input unread, which must not stay in this process.
    """
    global _tag
    while byte := read(_incoming, 1):
        if byte == _START:
            _tag = read(_incoming, _TAG_LENGTH)
            return True
    return False


def take_tag(tag: str) -> None:
    global _tag
    _tag = tag.encode()


def start_message() -> bytes:
    """The last request for a child, to pass on to one that was not forked."""
    return _START + _tag


def move(incoming: int, outgoing: int) -> None:
    global _incoming, _outgoing
    disconnect()
    _incoming, _outgoing = incoming, outgoing


def disconnect() -> None:
    """For a process that the program forked: only one may speak for the run."""
    global _incoming, _outgoing
    if connected():
        os.close(_incoming)
        os.close(_outgoing)
        _incoming = _outgoing = -1


def connected() -> bool:
    return _outgoing >= 0


def log(kind: str, detail: object) -> None:
    _log.append({kind: detail})


def forget_log() -> None:
    _log.clear()


def announce(events: bytes) -> None:
    """Sends JSON that is ready made. After a fork, each page that `send` touches costs a fault."""
    write(_outgoing, b"\n" + _tag + events + b"\n")


def send(kind: str, detail: object) -> None:
    """Sends the log, with this event at its end."""
    if _outgoing < 0:
        return
    with _lock:
        events = _log[:]
        line = _encode([*events, {kind: detail}]).encode("utf-8", "replace")
        del _log[: len(events)]
        rest = b"\n%b%b\n" % (_tag, line)
        while rest:
            rest = rest[write(_outgoing, rest) :]


def receive() -> Any:
    chunks = [read(_incoming, _FIRST_READ)]
    while not chunks[-1].endswith(b"\n"):
        if not chunks[-1]:
            _exit(1)
        chunks.append(read(_incoming, 65536))
    return _decode(b"".join(chunks).decode())[0]


def ask(kind: str, detail: object) -> str | None:
    """Sends an event and waits for a typed line. The grader may give none, or kill the process."""
    with _lock:
        send(kind, detail)
        line: str | None = receive()
        return line


def last_word(kind: str, detail: object) -> NoReturn:
    try:
        send(kind, detail)
    finally:
        _exit(1)
