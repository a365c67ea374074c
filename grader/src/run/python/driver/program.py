"""One run: sets the scene that the grader ordered, and runs the student's file. It never returns."""

from __future__ import annotations

import builtins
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
    paths,
    screen,
    sources,
    statements,
    tracing,
)


class Scene(TypedDict):
    """What is the same for every run of one program."""

    file: str
    # What the program could import from its own folder: each name, with its source files.
    modules: dict[str, list[str]]
    # The submission's files.
    names: list[str]


class Run(TypedDict):
    """The rest of a request."""

    args: list[str]
    batch: str | None
    picks: list[chance.Pick]
    seed: int | None
    call: calls.Call | None
    clock: int
    traced: bool
    cpu_ms: int
    memory_mb: int
    # The fixture's files.
    data: list[str]


_file = _path = ""
_main = ModuleType("__main__")


def set_scene(scene: Scene) -> None:
    global _file, _path
    _file, _path = scene["file"], frames.path_of(scene["file"])
    imports.enter(_path.rpartition(os.sep)[0], scene["modules"])
    paths.handed_in = scene["names"]
    sys.modules["__main__"] = _main
    vars(_main).update(__file__=_path, __builtins__=builtins, __cached__=None, __annotations__={})


def run(order: Run) -> NoReturn:
    try:
        module = _prepare(order)
    except Exception as error:
        channel.last_word("fault", repr(error))
    try:
        code = sources.program(_path)
    except BaseException as error:
        ending.shut_down(error)

    if order["traced"]:
        tracing.install()
    call, picks = order["call"], order["picks"]
    if call is None:
        chance.record(picks)
        ending.shut_down(_execute(code, module))
    if call["code"] is not None:
        _enter(statements.Statements(call["code"], module), picks, code)
    if not calls.may_define(code, call["function"]):
        channel.log("undefined", None)
    keyboard.try_call = lambda: calls.attempt(call, picks, module)
    failure = _execute(code, module)
    if channel.connected():
        calls.attempt(call, picks, module)
        if failure is None or isinstance(failure, SystemExit):
            ending.end({"no-function": call["function"]})
    ending.shut_down(failure)


def _enter(typed: statements.Statements, picks: list[chance.Pick], code: CodeType) -> NoReturn:
    """Runs the statements once the file has defined their names, or has had its chance to."""
    keyboard.try_call = lambda: None if typed.may_wait_for(code) else typed.run(picks)
    failure = _execute(code, typed.program)
    has_run = failure is None or isinstance(failure, SystemExit)
    if channel.connected() and (has_run or not typed.missing()):
        typed.run(picks)
    ending.shut_down(failure)


def _prepare(order: Run) -> ModuleType:
    if not _path:
        raise RuntimeError("its template has gone")
    if order["batch"] is not None:
        keyboard.feed(order["batch"], direct=order["call"] is None)
        screen.redirect()
    clock.start(order["clock"])
    if order["seed"] is not None:
        chance.start(order["seed"])
    sys.argv = [_file, *order["args"]]
    paths.supplied, paths.given = order["data"], order["args"]
    module = _main if order["call"] is None else _module_for_call()
    limits.impose(order["cpu_ms"], order["memory_mb"])
    return module


def _module_for_call() -> ModuleType:
    """The program under the name that an import would give it."""
    stem = _path.rpartition(os.sep)[2].rpartition(".")[0]
    name = "__program__" if stem in sys.modules else stem
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(vars(_main), __name__=name)
    return module


def _execute(code: CodeType, module: ModuleType) -> BaseException | None:
    try:
        exec(code, vars(module))
    except BaseException as error:
        return error
    return None
