"""Turns a program's values into JSON without blurring their types."""

from __future__ import annotations

import sys
from math import isfinite
from typing import Any

_DEPTH = 32
_ITEMS = 200_000
_TEXT = 1 << 20


def plain(value: object) -> object:
    """A copy that JSON holds exactly. Anything else in it becomes `{"repr": ...}`."""
    try:
        return _Copier().copy(value, _DEPTH)
    except _TooLargeError:
        return {"repr": f"<a very large {type(value).__name__}>"}


class _TooLargeError(Exception):
    pass


class _Copier:
    def __init__(self) -> None:
        self.items = 0

    def copy(self, value: object, depth: int) -> object:
        self.items += 1
        if self.items > _ITEMS or (isinstance(value, str) and len(value) > _TEXT):
            raise _TooLargeError
        value = twin(value)
        if value is None or isinstance(value, (bool, str)):
            return value
        if isinstance(value, int) and -(1 << 63) <= value < 1 << 64:
            return value
        if isinstance(value, float) and isfinite(value):
            return value
        if depth and isinstance(value, (list, tuple)):
            return [self.copy(item, depth - 1) for item in value]
        if depth and isinstance(value, dict) and all(isinstance(key, str) for key in value):
            return {key: self.copy(item, depth - 1) for key, item in value.items()}
        return {"repr": describe(value)[:_TEXT]}


def twin(value: Any) -> Any:
    """The plain number that a numpy scalar equals, or else the value itself."""
    is_scalar = type(value).__module__ == "numpy" and getattr(value, "shape", None) == ()
    return value.item() if is_scalar else value


def describe(value: object) -> str:
    if type(value).__repr__ is object.__repr__:
        # Its address would differ from run to run.
        return f"<{type(value).__name__} object>"
    digits = getattr(sys, "get_int_max_str_digits", int)()
    try:
        if digits:
            sys.set_int_max_str_digits(0)
        return repr(value)
    except Exception:
        return f"<{type(value).__name__} object>"
    finally:
        if digits:
            sys.set_int_max_str_digits(digits)
