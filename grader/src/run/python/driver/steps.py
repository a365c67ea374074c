"""Tells the grader what each statement, or the one call, came to."""

from __future__ import annotations

from opcode import opmap
from typing import Sequence

from . import channel, ending, frames, objects, screen

NOTHING = "nothing"

_RAISE = opmap["RAISE_VARARGS"]


def log(gave: object, code: str = "", line: int = 0, changed: Sequence[object] = ()) -> None:
    step = {"code": code, "line": line, "gave": gave, "changed": changed}
    channel.log("step", (step, screen.position()))


def value(of: object) -> object:
    return {"value": objects.written(of)}


def raised(error: BaseException) -> object:
    """Ends the run instead if the error is no answer: a limit, or something that we lack."""
    crash = ending.failure(error).get("crashed")
    if crash is None or ending.is_fatal(error):
        ending.shut_down(error)
    # Any slip of the pen is an `Exception` too, but only `raise` means one.
    too_wide = () if _is_meant(error) else (Exception, BaseException)
    bases = [kind.__name__ for kind in type(error).__mro__[1:-1] if kind not in too_wide]
    within = bool(frames.students_frames(error.__traceback__))
    return {"raised": {"crash": crash, "bases": bases, "within": within}}


def _is_meant(error: BaseException) -> bool:
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    return last is not None and last.tb_frame.f_code.co_code[last.tb_lasti] == _RAISE
