"""Lets a program say what it wants: in a traced run, `input` gives text that logs its use.

Such text is not of type `str` exactly, so a traced run only explores and is never judged.
"""

from __future__ import annotations

import builtins
from typing import Any, Callable

from . import channel

_MOST_LOGGED = 200
_LONGEST = 40
_KEEP_TRACING = ("lower", "upper", "casefold", "title", "capitalize", "strip", "lstrip", "rstrip")

_logged = 0


def install() -> None:
    plain = builtins.input
    builtins.input = lambda prompt="", /: Traced(plain(prompt))


def _log(wanted: object) -> None:
    global _logged
    if type(wanted) is str and len(wanted) <= _LONGEST and _logged < _MOST_LOGGED:
        _logged += 1
        channel.log("compared", wanted.encode(errors="replace").decode())


class Traced(str):
    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        _log(other)
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        _log(other)
        return str.__ne__(self, other)

    def __getitem__(self, key: Any) -> Traced:
        return Traced(str.__getitem__(self, key))

    def __str__(self) -> str:
        return self

    def startswith(self, prefix: Any, *span: Any) -> bool:
        for each in prefix if isinstance(prefix, tuple) else (prefix,):
            _log(each)
        return str.startswith(self, prefix, *span)


def _keeping(name: str) -> Callable[..., Traced]:
    return lambda self, *args: Traced(getattr(str, name)(self, *args))


for _name in _KEEP_TRACING:
    setattr(Traced, _name, _keeping(_name))
