"""Calls one of the program's functions, with others stubbed or watched."""

from __future__ import annotations

import builtins
import sys
from _ast import Call as CallNode
from _ast import ClassDef, FunctionDef, Global, Module, Name, Store
from itertools import count
from types import CodeType, FunctionType, ModuleType
from typing import Any, Callable, Iterator, NoReturn, TypedDict

from . import (
    chance,
    channel,
    ending,
    frames,
    imports,
    keyboard,
    objects,
    pictures,
    screen,
    sources,
    steps,
    values,
)

Function = Callable[..., object]

_CALLS_LOGGED = 10_000
_TAKES_MORE_ARGUMENTS = 0x04 | 0x08
_BUILTINS = {name for name in vars(builtins) if not name.startswith("_")}


class Call(TypedDict):
    function: str
    args: list[object]
    code: str | None
    stubs: dict[str, list[object]]
    watch: list[str]


def attempt(call: Call, picks: list[chance.Pick], program: ModuleType) -> None:
    """Makes the call and ends the run, unless the function is not defined."""
    namespaces = all_globals(program)
    restore(call["function"], program)
    function = find(call["function"], namespaces)
    if function is None:
        return
    uncover_builtins(program)
    numbers = count()
    for name in dict.fromkeys([*call["stubs"], *call["watch"]]):
        if original := find(name, namespaces):
            _replace(
                original, _stand_in(name, original, call["stubs"].get(name), numbers), namespaces
            )
    begin(picks)
    frames.called_from = _finish.__code__
    _finish(function, [_revived(argument) for argument in call["args"]])


def begin(picks: list[chance.Pick]) -> None:
    """The transcript starts here."""
    keyboard.reopen()
    pictures.wipe()
    channel.log("begin", screen.position())
    chance.record(picks)


def restore(name: str, program: ModuleType) -> None:
    """Defines a function again whose name has gone to a value, as in `mean = mean(scores)`."""
    namespace = vars(program)
    if name not in namespace or callable(namespace[name]):
        return
    try:
        path = namespace["__file__"]
        own: list[Any] = [
            it for it in sources.statements(path) if isinstance(it, FunctionDef) and it.name == name
        ]
        tree: Any = Module(own, [])
        exec(compile(tree, path, "exec", dont_inherit=True), namespace)
    except Exception:
        # It then counts as absent, as it would for an import.
        return


def uncover_builtins(program: ModuleType) -> None:
    """Drops a variable like `sum` that hides what a function calls, if it was set after them all."""
    namespace = vars(program)
    covered = {name for name in _BUILTINS.intersection(namespace) if not callable(namespace[name])}
    if not covered:
        return
    top = sources.statements(namespace.get("__file__", ""))
    ends = [at + 1 for at, it in enumerate(top) if isinstance(it, (FunctionDef, ClassDef))]
    above = top[: max(ends, default=0)]
    nodes = list(sources.walk(above))
    called = {getattr(it.func, "id", None) for it in nodes if isinstance(it, CallNode)}
    outside = sources.walk([it for it in above if not isinstance(it, (FunctionDef, ClassDef))])
    assigned = {it.id for it in outside if isinstance(it, Name) and isinstance(it.ctx, Store)}
    assigned.update(name for it in nodes if isinstance(it, Global) for name in it.names)
    for name in covered & called - assigned:
        del namespace[name]


def may_define(code: CodeType, function: str) -> bool:
    """Whether the file's top level has the name at all."""
    return _loosely(function) in map(_loosely, code.co_names)


def _revived(argument: object) -> object:
    """With the tuple or set for which each `{"repr": ...}` stands."""
    if isinstance(argument, list):
        return [_revived(item) for item in argument]
    if not isinstance(argument, dict):
        return argument
    if list(argument) == ["repr"]:
        try:
            return eval(argument["repr"], {})
        except Exception:
            return argument
    return {key: _revived(item) for key, item in argument.items()}


def _finish(function: Function, args: list[object]) -> NoReturn:
    mutable = [(at, it) for at, it in enumerate(args) if isinstance(it, (list, dict, set, tuple))]
    before = [objects.written(argument) for _, argument in mutable]
    try:
        result = function(*args)
        returned = values.plain(result)
    except BaseException as error:
        if not isinstance(error, SystemExit):
            steps.log(steps.raised(error))
        ending.shut_down(error)
    after = [(at, objects.written(argument)) for at, argument in mutable]
    steps.log(steps.value(result), changed=[it for it, old in zip(after, before) if it[1] != old])
    ending.flush_files()
    ending.end({"returned": returned})


def all_globals(program: ModuleType) -> list[dict[str, Any]]:
    """The globals of the program, then of the student's other modules."""
    helpers = (sys.modules.get(name) for name in imports.students_modules)
    return [vars(program), *(vars(module) for module in helpers if module)]


def _loosely(name: str) -> str:
    return name.replace("_", "").lower()


def find(name: str, namespaces: list[dict[str, Any]]) -> Function | None:
    candidates = [namespace.get(name) for namespace in namespaces]
    if not callable(candidates[0]):
        wanted = _loosely(name)
        for namespace in namespaces:
            candidates += [value for key, value in namespace.items() if _loosely(key) == wanted]
    return next(filter(callable, candidates), None)


def _replace(original: Function, replacement: Function, namespaces: list[dict[str, Any]]) -> None:
    for namespace in namespaces:
        namespace.update({key: replacement for key in namespace if namespace[key] is original})


def _stand_in(
    name: str, original: Function, stub: list[object] | None, numbers: Iterator[int]
) -> Function:
    def stand_in(*args: object, **named: object) -> object:
        arguments = _in_order(original, args, named)
        if arguments is None:
            # Python refuses the call in its own words.
            return original(*args, **named)
        number = next(numbers)
        if number < _CALLS_LOGGED:
            channel.log("called", (name, [*map(values.plain, arguments)], screen.position()))
        if stub == []:
            ending.end("waiting")
        result = original(*args, **named) if stub is None else stub.pop(0)
        if number < _CALLS_LOGGED:
            channel.log("returned", (number, values.plain(result), screen.position()))
        return result

    for attribute in ("__name__", "__doc__", "__dict__"):
        if getattr(original, attribute, None) and isinstance(original, FunctionType):
            setattr(stand_in, attribute, getattr(original, attribute))
    return stand_in


def _in_order(
    function: Any, args: tuple[object, ...], named: dict[str, object]
) -> list[object] | None:
    """The arguments in the order of the parameters, or None if they do not fit them."""
    function = getattr(function, "__wrapped__", function)
    if not isinstance(function, FunctionType) or function.__code__.co_flags & _TAKES_MORE_ARGUMENTS:
        return [*args, *named.values()]
    code = function.__code__
    positional = code.co_varnames[: code.co_argcount]
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    if len(args) == len(positional) == len(parameters) and not named:
        return [*args]
    if len(args) > len(positional) or not set(named) <= set(parameters[len(args) :]):
        return None
    given = {**dict(zip(positional, args)), **named}
    defaults = dict(zip(positional[::-1], (function.__defaults__ or ())[::-1]))
    known = {**defaults, **(function.__kwdefaults__ or {}), **given}
    if len(known) < len(parameters):
        return None
    # A default is listed only to keep a later argument in its place.
    length = max((parameters.index(parameter) + 1 for parameter in given), default=0)
    return [known[parameter] for parameter in parameters[:length]]
