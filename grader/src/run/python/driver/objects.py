"""Writes a value down with all that Python's `==` looks at, so that the grader can compare it."""

from __future__ import annotations

import sys
from typing import Any, Iterable

from . import imports, values

_DEPTH = 24
_ITEMS = 200_000
_TEXT = 1 << 20
_SETS: tuple[type[Iterable[object]], ...] = (set, frozenset, type({}.keys()), type({}.items()))


def written(value: object) -> object:
    """The JSON of the grader's `Object`."""
    try:
        return _Writer().write(value, ())
    except _TooLargeError:
        return {"unknown": f"<a very large {type(value).__name__}>"}
    except Exception:
        return {"unknown": f"<{type(value).__name__} object>"}


def is_students(value: object) -> bool:
    """Whether a function or class was defined in the submission."""
    name = getattr(value, "__module__", None)
    file = getattr(sys.modules.get(name or ""), "__file__", None)
    return name in imports.students_modules or file == sys.modules["__main__"].__file__


class _TooLargeError(Exception):
    pass


class _Writer:
    def __init__(self) -> None:
        self.items = 0

    def write(self, value: Any, within: tuple[int, ...]) -> object:
        self.items += 1
        if self.items > _ITEMS or (isinstance(value, str) and len(value) > _TEXT):
            raise _TooLargeError
        value = values.twin(value)
        if value is None or isinstance(value, (bool, str)):
            return value
        if isinstance(value, int):
            whole = int(value)
            return whole if abs(whole) < 1 << 63 else {"number": values.describe(whole)}
        if isinstance(value, float) or type(value).__module__ in ("decimal", "fractions"):
            return {"number": repr(float(value))}
        if id(value) in within or len(within) == _DEPTH:
            return {"unknown": "..."}
        within = (*within, id(value))
        if isinstance(value, list):
            return [self.write(item, within) for item in value]
        if isinstance(value, tuple):
            return {"tuple": [self.write(item, within) for item in value]}
        if isinstance(value, _SETS):
            return {"set": sorted((self.write(item, within) for item in value), key=_order)}
        if isinstance(value, dict):
            return {"dict": [[self.write(it, within) for it in pair] for pair in value.items()]}
        return self.instance(value, within)

    def instance(self, value: Any, within: tuple[int, ...]) -> object:
        kind = type(value)
        shown: str | None = values.describe(value)[:_TEXT]
        if shown == f"<{kind.__name__} object>" or " at 0x" in str(shown):
            shown = None
        fields: dict[str, object] = {}
        if is_students(kind) and not hasattr(kind, "__members__"):
            slots = [it for base in kind.__mro__ for it in getattr(base, "__slots__", ())]
            fields = {it: getattr(value, it) for it in slots if hasattr(value, it)}
            fields.update(getattr(value, "__dict__", {}))
        elif hasattr(value, "tolist"):
            fields = {"items": value.tolist()}
        elif shown is None:
            return {"unknown": f"<{kind.__name__} object>"}
        instance = {
            "class": kind.__name__,
            "shown": shown,
            "fields": [[name, self.write(item, within)] for name, item in fields.items()],
        }
        return {"instance": instance}


def _order(item: object) -> tuple[int, str]:
    """Any fixed order would do. This one reads well for whole numbers and words."""
    return (item, "") if isinstance(item, int) else (0, repr(item))
