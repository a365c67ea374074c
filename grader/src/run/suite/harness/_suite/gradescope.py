"""Stands in for gradescope-utils, installed or not, and reads what its decorators say of a test."""

from __future__ import annotations

import functools
import os
import sys
from types import ModuleType
from typing import Any, Callable

from . import order

Decorator = Callable[[Any], Any]

_PACKAGE = "gradescope_utils.autograder_utils"

# What the test under way has given itself with `set_score`.
scores: list[object] = []


def install() -> None:
    unused = ("number", "tags", "merge_subtests")
    decorators: dict[str, Callable[..., Decorator]] = {
        **dict.fromkeys(unused, lambda *_, **__: lambda test: test),
        "weight": lambda val: _marks("weight", val),
        "visibility": lambda val: _marks("visibility", val),
        "hide_errors": _hide_errors,
        "leaderboard": lambda *_, **__: _passes("set_leaderboard_value", lambda _: None),
        "partial_credit": _partial_credit,
    }
    modules: dict[str, dict[str, Any]] = {
        "gradescope_utils": {"__path__": []},
        _PACKAGE: {"__path__": []},
        f"{_PACKAGE}.decorators": decorators,
        f"{_PACKAGE}.files": {"check_submitted_files": _missing, "SUBMISSION_BASE": order.root},
        f"{_PACKAGE}.json_test_runner": {"JSONTestRunner": None},
    }
    for name, members in modules.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(members)
        parent, _, own_name = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], own_name, module)


def properties(function: object, owner: object) -> dict[str, object]:
    """`owner` is the test's class, whose own visibility holds for all of its tests."""
    found = {
        "weight": getattr(function, "__weight__", None),
        "visibility": getattr(function, "__visibility__", getattr(owner, "__visibility__", None)),
        "hide-errors": getattr(function, "__hide_errors__", None),
        "score": scores[-1] if scores else None,
    }
    return {key: value for key, value in found.items() if value is not None}


def _marks(name: str, value: object) -> Decorator:
    def mark(test: Any) -> Any:
        setattr(test, f"__{name}__", value)
        return test

    return mark


def _passes(keyword: str, setter: Callable[[object], None]) -> Decorator:
    def wrap(test: Any) -> Any:
        return functools.wraps(test)(
            lambda *args, **named: test(*args, **named, **{keyword: setter})
        )

    return wrap


def _hide_errors(val: str = "") -> Decorator:
    return _marks("hide_errors", val)


def _partial_credit(weight: object) -> Decorator:
    return lambda test: _marks("weight", weight)(_passes("set_score", scores.append)(test))


def _missing(paths: list[str], base: str = "") -> list[str]:
    return [path for path in paths if not os.path.isfile(order.path_of(path))]
