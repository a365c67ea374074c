"""Lets `from bank import deposit, withdraw` succeed when only one of the two is written yet, so
that the other costs just the tests that use it."""

from __future__ import annotations

import ast
import inspect
import sys
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

from . import order


class Used(BaseException):
    """No `Exception`, so that a test which expects an error cannot take it for one."""


class Module(ModuleType):
    """A student's module."""

    def __getattr__(self, name: str) -> Any:
        if "__getattr__" in vars(self):
            return vars(self)["__getattr__"](name)
        caller = sys._getframe(1)
        if caller.f_code.co_name == "<module>" and _imports(caller.f_code, caller.f_lineno, name):
            return _Absent(f"{order.within(self.__file__ or '')} has nothing named {name}.")
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")


def named_by(test: Any) -> Used | None:
    """What is wrong with a test that names an absent thing, even if it never tries it."""
    function = inspect.unwrap(getattr(test, "__func__", test))
    codes = [function.__code__] if inspect.isfunction(function) else []
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        for value in map(function.__globals__.get, code.co_names):
            if isinstance(value, _Absent):
                return Used(repr(value))
    return None


class _Absent:
    def __init__(self, complaint: str) -> None:
        self._complaint = complaint

    def __repr__(self) -> str:
        return self._complaint

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise Used(self._complaint)


def _imports(code: CodeType, line: int, name: str) -> bool:
    """Whether that line is the instructor's, and imports the name with no `try` around it."""
    if name.startswith("__") or order.within(code.co_filename) not in order.given:
        return False
    return any(
        isinstance(statement, ast.ImportFrom)
        and statement.lineno <= line <= (statement.end_lineno or 0)
        and name in (alias.name for alias in statement.names)
        for statement in ast.parse(Path(code.co_filename).read_bytes()).body
    )
