"""The harness for doctest. A docstring is one test, and so is a whole file of text."""

from __future__ import annotations

import doctest
import inspect
from importlib import import_module
from pathlib import Path
from typing import Any

from _suite import modules, order, report


class _Runner(doctest.DocTestRunner):
    def __init__(self, case: report.Case) -> None:
        super().__init__(verbose=False, optionflags=doctest.ELLIPSIS | doctest.FAIL_FAST)
        self._case = case

    def report_failure(self, out: object, test: Any, example: Any, got: str) -> None:
        source = example.source.strip().splitlines()[0]
        got, wanted = _brief(got), _brief(example.want)
        if "\n" in got + wanted or got.strip() == wanted.strip():
            message = f"{source} gave other output.\nExpected:\n{wanted}\nGot:\n{got}"
        else:
            message = f"{source} gave {got}, and not {wanted}"
        self._case.fail(message, [_place(test, example)])

    def report_unexpected_exception(
        self, out: object, test: Any, example: Any, exc_info: Any
    ) -> None:
        self._case.raised(exc_info[1], is_assertion=False, place=_place(test, example))


def _brief(output: str) -> str:
    is_error = "Traceback (most recent call last)" in output
    return output.strip().splitlines()[-1] if is_error else output.rstrip("\n") or "nothing"


def _place(test: Any, example: Any) -> tuple[str, int]:
    return order.path_of(order.file), (test.lineno or 0) + example.lineno + 1


def _tests() -> dict[str, doctest.DocTest]:
    """By name. The examples have the program's names in scope."""
    program = import_module(Path(order.program).stem)
    names = {key: value for key, value in vars(program).items() if not key.startswith("__")}
    if not order.file.endswith(".py"):
        text = Path(order.path_of(order.file)).read_text(encoding="utf-8")
        names["__name__"] = "__main__"
        return {"": doctest.DocTestParser().get_doctest(text, names, order.file, order.file, 0)}
    module = modules.of_tests()
    tests = doctest.DocTestFinder().find(module, globs={**names, **vars(module)})
    tests.sort(key=lambda test: test.lineno or 0)
    return {test.name[len(module.__name__) + 1 :]: test for test in tests}


def _run() -> None:
    try:
        tests = _tests()
    except BaseException as error:
        return report.Case(order.name).raised(error, is_assertion=False)
    for name, test in tests.items():
        if not test.examples or not (order.lists or name == order.name):
            continue
        case = report.Case(name)
        if order.lists:
            case.describe("text", inspect.cleandoc(test.docstring or ""))
        elif all(example.options.get(doctest.SKIP) for example in test.examples):
            case.skip("all its examples are skipped")
        else:
            _Runner(case).run(test)
        case.close()


report.run(_run)
