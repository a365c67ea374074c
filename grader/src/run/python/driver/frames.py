"""Reads the call stack: whose code is running, where, and what it will do with a result."""

from __future__ import annotations

import os
from opcode import opmap
from types import CodeType, FrameType, TracebackType

_POP_TOP = opmap["POP_TOP"]
_RETURN = opmap["RETURN_VALUE"]
_CACHE = opmap.get("CACHE")
_PRECALL = opmap.get("PRECALL")
_SMALL_INT = opmap.get("LOAD_SMALL_INT")
_FILLERS = (_CACHE, opmap["NOP"], opmap["EXTENDED_ARG"])

# The submission's folder, with a separator at its end.
root = ""

# The driver's function that calls one of the student's, perhaps from within a wait of theirs.
called_from: CodeType | None = None

_places: dict[tuple[int, int], tuple[str, CodeType]] = {}


def path_of(name: str) -> str:
    """Where a file of the submission is."""
    return root + name.replace("/", os.sep)


def students_file(path: str) -> str | None:
    """The name within the submission, if the file is the student's."""
    return path[len(root) :].replace(os.sep, "/") if path.startswith(root) else None


def nearest_student(frame: FrameType | None) -> FrameType | None:
    while frame and not frame.f_code.co_filename.startswith(root):
        frame = frame.f_back
    return frame


def place(frame: FrameType) -> str:
    """Names the instruction of the student's that is under way."""
    code, offset = frame.f_code, frame.f_lasti
    if (id(code), offset) not in _places:
        file, instruction = students_file(code.co_filename), _instruction(code.co_code, offset)
        # Holding the code keeps its id from being used again.
        _places[id(code), offset] = (
            f"{file}:{code.co_firstlineno}:{code.co_name}+{instruction}",
            code,
        )
    return _places[id(code), offset][0]


def call_path(frame: FrameType | None) -> list[str]:
    """The student's calls under way, each after its line, innermost first and without recursion."""
    path: list[FrameType] = []
    while frame and frame.f_code is not called_from:
        if frame.f_code.co_filename.startswith(root):
            codes = [caller.f_code for caller in path]
            if frame.f_code in codes:
                del path[codes.index(frame.f_code) + 1 :]
            else:
                path.append(frame)
        frame = frame.f_back
    return [f"{it.f_lineno}:{place(it)}" for it in path]


def discards_result(frame: FrameType | None) -> bool:
    """Whether the call under way has its result dropped, here or by those it is returned to."""
    while frame and frame.f_code.co_filename.startswith("<grader>"):
        frame = frame.f_back
    while frame:
        bytecode = frame.f_code.co_code
        following = bytecode[_next(bytecode, _instruction(bytecode, frame.f_lasti))]
        if following != _RETURN:
            return following == _POP_TOP and frame.f_code.co_filename.startswith(root)
        frame = frame.f_back
    return False


def is_constant(value: object, code: CodeType) -> bool:
    """Whether the code has this value written in it. From 3.14 a small number is an operand."""
    instructions = zip(code.co_code[::2], code.co_code[1::2])
    small = [operand for operation, operand in instructions if operation == _SMALL_INT]
    return value in (*code.co_consts, *small)


def students_frames(traceback: TracebackType | None) -> list[tuple[str, int]]:
    """Files and lines, outermost first."""
    found = []
    while traceback:
        file = students_file(traceback.tb_frame.f_code.co_filename)
        if file is not None:
            found.append((file, traceback.tb_lineno or 0))
        traceback = traceback.tb_next
    return found


def _instruction(bytecode: bytes, offset: int) -> int:
    """One offset for a call, which Python reports differently once it has optimised the code."""
    while offset > 0 and bytecode[offset] == _CACHE:
        offset -= 2
    return _next(bytecode, offset) if bytecode[offset] == _PRECALL else offset


def _next(bytecode: bytes, offset: int) -> int:
    last = len(bytecode) - 2
    offset = min(offset + 2, last)
    while offset < last and bytecode[offset] in _FILLERS:
        offset += 2
    return offset
