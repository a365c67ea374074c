"""The harness for unittest."""

from __future__ import annotations

import unittest
import unittest.mock
from typing import Any, Iterator

from _suite import modules, order, report


class _Result(unittest.TestResult):
    def __init__(self, case: report.Case) -> None:
        super().__init__()
        self._case = case

    def addFailure(self, test: object, err: Any) -> None:
        self._case.raised(err[1], isinstance(err[1], AssertionError))

    addError = addFailure

    def addSubTest(self, test: object, subtest: Any, err: Any) -> None:
        if err and isinstance(err[1], AssertionError):
            # The loop's values are not in the test's text.
            err[1].args = (f"{err[1]} {subtest._subDescription()}",)
        if err:
            self.addFailure(test, err)

    def addSkip(self, test: object, reason: str) -> None:
        self._case.skip(reason)

    def addExpectedFailure(self, test: object, err: object) -> None:
        self._case.skip("it is expected to fail")

    def addUnexpectedSuccess(self, test: object) -> None:
        self._case.skip("it is expected to fail")


def _tests(suite: Any) -> Iterator[Any]:
    for item in suite:
        yield from _tests(item) if isinstance(item, unittest.TestSuite) else [item]


def _run() -> None:
    # A file of tests may end by starting them all.
    vars(unittest)["main"] = lambda *_, **__: None
    try:
        module = modules.of_tests()
        tests = list(_tests(unittest.defaultTestLoader.loadTestsFromModule(module)))
    except unittest.SkipTest as skip:
        return report.Case(order.name).skip(str(skip))
    except BaseException as error:
        return report.Case(order.name).raised(error, isinstance(error, AssertionError))
    for test in tests:
        name = f"{type(test).__name__}.{test.id().rpartition('.')[2]}"
        if order.lists or name == order.name:
            case = report.Case(name, getattr(test, test._testMethodName), type(test))
            if not order.lists:
                try:
                    # A suite sets up the test's class and module.
                    unittest.TestSuite([test]).run(_Result(case))
                except BaseException as error:
                    case.raised(error, is_assertion=False)
            case.close()


report.run(_run)
