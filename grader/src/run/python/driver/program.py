"""One run: sets the scene that the grader ordered, and runs the student's file. It never returns."""

from __future__ import annotations

import builtins
import io
import marshal
import os
import sys
from types import CodeType, ModuleType
from typing import NoReturn, TypedDict

from . import (
    calls,
    chance,
    channel,
    clock,
    ending,
    frames,
    imports,
    keyboard,
    limits,
    reuse,
    screen,
    tracing,
)


class Order(TypedDict):
    """The part of a request that the driver needs."""

    file: str
    args: list[str]
    batch: str | None
    picks: list[chance.Pick]
    seed: int | None
    call: calls.Call | None
    clock: int
    traced: bool
    cpu_ms: int
    memory_mb: int
    # The names that the program could import from its own folder.
    modules: list[str]
    # What `_compile` made of the file in an earlier process, marshalled and in hexadecimal.
    compiled: str | None


# By path: the code, and whether it leaves the process fit for another run.
_compiled: dict[str, tuple[CodeType, bool]] = {}

# What the last run in this process called its module.
_last_name: str | None = None


def run(order: Order) -> NoReturn:
    path = frames.root + order["file"].replace("/", os.sep)
    used = _last_name is not None
    try:
        module = _prepare(order, path)
    except Exception as error:
        channel.last_word("fault", repr(error))
    try:
        code, tidy = _compile(path, order["compiled"])
    except BaseException as error:
        ending.shut_down(error)
    if not tidy:
        if used:
            # A program that may change the process may also notice what earlier runs left in it.
            channel.last_word("declined", None)
        reuse.spoil()

    if order["traced"]:
        reuse.spoil()
        tracing.install()
    call, picks = order["call"], order["picks"]
    if call is None:
        chance.record(picks)
        ending.shut_down(_execute(code, module))
    if not calls.may_define(code, call["function"]):
        channel.log("undefined", None)
    keyboard.try_call = lambda: calls.attempt(call, picks, module)
    failure = _execute(code, module)
    if channel.connected():
        calls.attempt(call, picks, module)
        if failure is None or isinstance(failure, SystemExit):
            ending.end({"no-function": call["function"]})
    ending.shut_down(failure)


def _prepare(order: Order, path: str) -> ModuleType:
    global _last_name
    keyboard.reopen()
    if order["batch"] is not None:
        keyboard.feed(order["batch"], direct=order["call"] is None)
        screen.redirect()
    clock.start(order["clock"])
    chance.start(order["seed"])
    sys.argv = [order["file"], *order["args"]]

    sys.modules.pop(_last_name or "", None)
    folder, _, file = path.rpartition(os.sep)
    imports.enter(folder, order["modules"])
    _last_name = "__main__" if order["call"] is None else _name_for_call(file)
    module = sys.modules[_last_name] = ModuleType(_last_name)
    sys.modules.setdefault("__main__", ModuleType("__main__"))
    vars(module).update(__file__=path, __builtins__=builtins, __cached__=None, __annotations__={})
    limits.impose(order["cpu_ms"], order["memory_mb"])
    return module


def _name_for_call(file: str) -> str:
    stem = file.rpartition(".")[0]
    return "__program__" if stem in sys.modules or stem == "__main__" else stem


def _execute(code: CodeType, module: ModuleType) -> BaseException | None:
    try:
        exec(code, vars(module))
    except BaseException as error:
        return error
    return None


def _compile(path: str, compiled: str | None) -> tuple[CodeType, bool]:
    if path in _compiled:
        return _compiled[path]
    if compiled is not None:
        _compiled[path] = marshal.loads(bytes.fromhex(compiled))
        return _compiled[path]
    with io.FileIO(path) as file:
        source = file.readall()
    _refuse_as_python_would(source, path)
    code = compile(source, path, "exec", dont_inherit=True)
    _compiled[path] = code, reuse.leaves_no_trace(code)
    channel.log("compiled", marshal.dumps(_compiled[path]).hex())
    return _compiled[path]


def _declares_coding(source: bytes) -> bool:
    """It may be in a comment on the first line, or on the second if the first has no code."""
    for line in source.splitlines()[:2]:
        if line.strip() and not line.lstrip().startswith(b"#"):
            break
        if b"coding:" in line or b"coding=" in line:
            return True
    return False


def _refuse_as_python_would(source: bytes, path: str) -> None:
    """`compile` lets bad bytes pass in a comment, where `python file.py` does not."""
    offset, message = source.find(b"\0"), "source code cannot contain null bytes"
    if not _declares_coding(source) and not source.startswith(b"\xef\xbb\xbf"):
        try:
            source.decode()
        except UnicodeDecodeError as error:
            offset = error.start
            message = (
                f"Non-UTF-8 code starting with '\\x{source[offset]:02x}', but no encoding declared"
            )
    if offset >= 0:
        raise SyntaxError(message, (path, source.count(b"\n", 0, offset) + 1, 1, ""))
