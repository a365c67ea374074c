"""Gathers what became of the tests, and writes it as JUnit XML."""

from __future__ import annotations

import inspect
import re
import traceback
from typing import Callable
from xml.etree.ElementTree import Element, ElementTree, SubElement

from . import absent, folder, gradescope, order, student

_FILE = order.path_of(".grader/report.xml")
_LONGEST_MESSAGE = 4000
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

_suite = Element("testsuite")

# The first exception that was no failed assertion.
_crash: BaseException | None = None


def run(framework: Callable[[], None]) -> None:
    """If the framework itself raises, there is no report."""
    folder.enter()
    gradescope.install()
    student.install()
    framework()
    ElementTree(_suite).write(_FILE, encoding="utf-8")
    if _crash is not None:
        # The driver tells a student's mistake from a missing module, window or network.
        raise _crash


class Case:
    """One test in the report. The first thing that goes wrong with it stands."""

    def __init__(self, name: str, function: object = None, owner: object = None) -> None:
        self._element = SubElement(_suite, "testcase", name=_clean(name), classname=order.file)
        self._properties = SubElement(self._element, "properties")
        self._function, self._owner = function, owner
        self._is_decided = False
        student.has_test_begun = True

    def describe(self, key: str, value: object) -> None:
        SubElement(self._properties, "property", name=key, value=_clean(str(value)))

    def skip(self, reason: str) -> None:
        self._decide("skipped", re.sub("^Skipped: ", "", reason), [])

    def fail(self, message: str, places: list[tuple[str, int]]) -> None:
        """`places` are files and lines, outermost first."""
        self._decide("failure", message, places)

    def raised(
        self, error: BaseException, is_assertion: bool, place: tuple[str, int] | None = None
    ) -> None:
        global _crash
        frames = traceback.walk_tb(error.__traceback__)
        places = [place] if place else []
        places += [(frame.f_code.co_filename, line) for frame, line in frames]
        if isinstance(error, SystemExit):
            self.fail("the program called exit() before it was over.", places)
        elif isinstance(error, absent.Used):
            self.fail(str(error), places)
        elif lack := absent.named_by(self._function):
            self.fail(str(lack), places)
        elif is_assertion:
            self.fail(str(error), places)
        elif not self._is_decided:
            _crash = _crash or error
            self._decide("error", type(error).__name__, places)

    def close(self) -> None:
        if lack := absent.named_by(self._function):
            self.fail(str(lack), [])
        if inspect.isroutine(self._function) and (doc := (self._function.__doc__ or "").strip()):
            self.describe("title", doc.splitlines()[0])
        if student.note:
            self.describe("note", student.note)
        for key, value in gradescope.properties(self._function, self._owner).items():
            self.describe(key, value)

    def _decide(self, outcome: str, message: str, places: list[tuple[str, int]]) -> None:
        if self._is_decided:
            return
        self._is_decided = True
        message = _clean(message.replace(order.root, "")[:_LONGEST_MESSAGE])
        names = [(order.within(file), line) for file, line in places]
        trace = "".join(f'File "{name}", line {line}\n' for name, line in names if name)
        SubElement(self._element, outcome, message=message).text = _clean(trace)


def _clean(text: str) -> str:
    return _NOT_IN_XML.sub("?", text)
