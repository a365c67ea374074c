"""Puts the student's modules in reach of the tests, and keeps the rest from hiding a library."""

from __future__ import annotations

import ast
import os
import shutil
import sys
from importlib.machinery import PathFinder
from pathlib import Path

from . import order

# Python has loaded these before any program starts, so no student's file ever hid one.
_ALWAYS_LOADED = {"abc", "codecs", "io", "os", "site", "stat", *sys.builtin_module_names}


def enter() -> None:
    program = Path(order.path_of(order.program))
    homes = list(dict.fromkeys([program.parent, Path(order.root)]))
    modules = {name: path for home in homes[::-1] for name, path in _modules_in(home).items()}
    used = _used_by(program, modules) - _ALWAYS_LOADED
    given = [Path(name) for name in order.given if name.endswith(".py")]
    taken = {part for name in given for part in name.with_suffix("").parts}
    for name, path in modules.items():
        if _is_given(path):
            continue
        if name in used:
            # It is the student's own, even under a name such as `queue`.
            sys.modules.pop(name, None)
        elif name in taken or name in sys.modules or PathFinder.find_spec(name):
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    for folder in {name.parent for name in given} - {Path(order.program).parent, Path()}:
        for path in Path(order.root, folder).glob("*.py"):
            if not _is_given(path):
                path.unlink()
    tests = os.path.dirname(order.path_of(order.file))
    sys.path[:1] = dict.fromkeys([tests, *map(str, homes)])
    sys.argv = [order.program]
    # A test that starts `python3` means this one.
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])


def _modules_in(folder: Path) -> dict[str, Path]:
    packages = (path.parent for path in folder.glob("*/__init__.py"))
    return {path.stem: path for path in (*folder.glob("*.py"), *packages)}


def _is_given(path: Path) -> bool:
    """Whether it is a file of the instructor's, or a folder with one."""
    name = order.within(str(path))
    return any(f"{given}/".startswith(f"{name}/") for given in order.given)


def _used_by(program: Path, modules: dict[str, Path]) -> set[str]:
    """The program's name, and those of the modules that it leads to."""
    used = {program.stem, *Path(order.program).parts[:-1]}
    files = [program]
    for file in files:
        for name in (_imported(file) & modules.keys()) - used:
            used.add(name)
            files += modules[name].rglob("*.py") if modules[name].is_dir() else [modules[name]]
    return used


def _imported(file: Path) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(file.read_bytes())))
    except (SyntaxError, ValueError, RecursionError):
        # The import meets the same mistake, and reports it.
        return set()
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.partition(".")[0] for name in names}
