"""The harness for pytest."""

from __future__ import annotations

import difflib  # noqa: F401
import os
import pdb  # noqa: F401, T100
import sys
import unittest.mock  # noqa: F401
from typing import Any, Generator

import pytest

from _suite import order
from _suite.report import Case, run

_SETTINGS = ("pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")


class _Plugin:
    def __init__(self) -> None:
        self.screen = sys.stdout
        self.cases: list[Case] = []
        self.has_collected = False
        # pytest's report on each part of the test: its setup, its call and its teardown.
        self.parts: list[Any] = []

    def pytest_load_initial_conftests(self) -> Generator[None, Any, None]:
        outcome = yield
        if outcome.excinfo:
            self.raised(outcome.excinfo[1])

    pytest.hookimpl(hookwrapper=True)(pytest_load_initial_conftests)

    def pytest_sessionstart(self) -> None:
        # pytest keeps the stream that it started with, so only the program's output is shown.
        sys.stdout = self.screen

    def pytest_collectreport(self, report: Any) -> None:
        if report.skipped:
            self.case().skip(report.longrepr[2])

    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        self.has_collected = True
        named = [(item.nodeid.partition("::")[2], item) for item in items]
        named = [(name, item) for name, item in named if order.lists or name == order.name]
        for name, item in named:
            function, owner = getattr(item, "function", None), getattr(item, "cls", None)
            self.cases.append(Case(name, function, owner))
        items[:] = [] if order.lists else [item for _, item in named]

    def pytest_runtest_logreport(self, report: Any) -> None:
        if hasattr(report, "wasxfail"):
            self.case().skip("it is expected to fail")
        elif report.skipped:
            self.case().skip(report.longrepr[2])
        self.parts.append(report)

    def pytest_exception_interact(self, call: Any) -> None:
        self.raised(call.excinfo.value)

    def pytest_internalerror(self, excinfo: Any) -> None:
        if isinstance(excinfo.value, SystemExit):
            self.raised(excinfo.value)

    def raised(self, error: BaseException) -> None:
        # pytest wraps what goes wrong as it imports a file.
        while type(error).__name__ in ("CollectError", "ConftestImportFailure") and error.__cause__:
            error = error.__cause__
        self.case().raised(error, isinstance(error, (AssertionError, pytest.fail.Exception)))

    def case(self) -> Case:
        """The test to run, or a stand-in if it was never collected."""
        if not self.cases:
            self.cases.append(Case(order.name))
        return self.cases[0]


def _run() -> None:
    settings = [name for name in _SETTINGS if name in order.given] or [".grader/pytest.ini"]
    arguments = [
        *("-c", settings[0], "--rootdir", order.root, "--confcutdir", order.root),
        *("-p", "no:cacheprovider", "-p", "no:faulthandler", "-o", "addopts="),
        *("--capture=no", "--tb=no", "--basetemp", order.path_of(".grader/temporary")),
        order.path_of(order.file),
    ]
    plugin, status = _Plugin(), None
    with open(os.devnull, "w") as sys.stdout:
        try:
            status = pytest.main(arguments, [plugin])
        except SystemExit as error:
            plugin.raised(error)
    sys.stdout = plugin.screen
    if not plugin.cases and not plugin.has_collected:
        raise RuntimeError(f"pytest ended with {status!r} before it looked for any test")
    # Not every failure comes with an exception.
    has_passed = len(plugin.parts) >= 3 and all(part.passed for part in plugin.parts)
    for case in plugin.cases:
        if not has_passed and not order.lists:
            case.fail("", [])
        case.close()


run(_run)
