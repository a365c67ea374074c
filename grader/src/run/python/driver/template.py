"""Does once what every run of a program would: compiles its files and loads its libraries.

None of the student's code runs here, and no fixture's input arrives. So all children start alike,
whatever ran before them. If a library does something that a fork would not carry over, the template
gives up, and each run loads that library itself.
"""

from __future__ import annotations

import gc
import os
import sys
from _ast import Import, ImportFrom, PyCF_ONLY_AST
from importlib import import_module
from time import process_time
from typing import Any, Callable, Iterator, NoReturn

from . import chance, channel, clock, frames, imports, keyboard, limits, screen, sources, threads
from .program import Scene

_BLOCKS = ("body", "handlers", "orelse", "finalbody", "cases")

# More than a library has open at once as it loads.
_DESCRIPTORS = 32


def prepare(scene: Scene) -> None:
    statements = list(_compile(scene))
    libraries = [found for found in statements if not _is_students(found[0], scene["names"])]
    descriptors = _free_descriptors()
    imports.before_students = keyboard.try_call = _give_up
    for name, members in libraries:
        _load(name, members)
    imports.before_students = keyboard.try_call = None
    if screen.position() or not threads.all_end_soon() or _free_descriptors() != descriptors:
        _give_up()
    channel.forget_log()
    clock.start(0)
    chance.start(None)
    gc.freeze()
    channel.send("prepared", (limits.memory_held(), round(process_time() * 1e6)))


def _give_up() -> NoReturn:
    channel.last_word("end", {"exited": 1})


def _compile(scene: Scene) -> Iterator[tuple[str, list[str]]]:
    """Compiles the program and the modules that it leads to, and gives what they import."""
    unseen = dict(scene["modules"])
    files = [(scene["file"], sources.program)]
    for file, compiler in files:
        path = frames.path_of(file)
        try:
            compiler(path)
            tree = compile(sources.read(path), path, "exec", PyCF_ONLY_AST, dont_inherit=True)
        except Exception:
            # The run meets the same mistake, and reports it.
            continue
        for name, members in _imports(tree):
            files += [(own, sources.module) for own in unseen.pop(name.partition(".")[0], ())]
            yield name, members


def _imports(tree: Any) -> Iterator[tuple[str, list[str]]]:
    """Each module, with the names that are taken from it."""
    stack = [tree]
    while stack:
        node = stack.pop()
        if isinstance(node, Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ImportFrom) and node.module and not node.level:
            yield node.module, [alias.name for alias in node.names]
        stack += reversed([inner for block in _BLOCKS for inner in getattr(node, block, ())])


def _is_students(module: str, files: list[str]) -> bool:
    """In any of their folders, since a program may add one to its path."""
    top = module.partition(".")[0]
    endings = (f"/{top}.py", f"/{top}/__init__.py")
    return any(f"/{file}".endswith(endings) for file in files)


def _load(name: str, members: list[str]) -> None:
    imports.broken = None
    try:
        __import__(name, fromlist=members)
        if name in _REHEARSALS:
            _REHEARSALS.pop(name)(sys.modules[name])
    except ModuleNotFoundError:
        # The run may never reach that import, or may have a way around it.
        if imports.broken:
            _give_up()
    except BaseException:
        _give_up()


def _free_descriptors() -> list[int]:
    """They change if a library keeps a file open, whose position all children would share."""
    descriptors = [os.dup(0) for _ in range(_DESCRIPTORS)]
    for descriptor in descriptors:
        os.close(descriptor)
    return descriptors


def _rehearse_argparse(argparse: Any) -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("one", type=int)
    parser.add_argument("--flag", action="store_true")
    parser.parse_args(["1"])
    parser.format_help()


# Libraries that put off much of their loading until they are first used.
_REHEARSALS: dict[str, Callable[[Any], object]] = {
    "argparse": _rehearse_argparse,
    "matplotlib.pyplot": lambda _: import_module("matplotlib.backends.backend_agg"),
    "numpy": lambda _: import_module("numpy.random"),
}
