"""Keeps imports as they would be in a fresh interpreter, and adapts library modules as they load."""

from __future__ import annotations

import os
import sys
from _thread import get_ident
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any, Callable, Iterable, Sequence

from . import frames, limits, sources

Adapter = Callable[[Any], None]

# Python has loaded these before any program starts, so no file can take their place.
_ALWAYS_LOADED = {
    *("__main__", "_collections_abc", "_sitebuiltins", "abc", "codecs", "encodings"),
    *("_frozen_importlib", "_frozen_importlib_external", "zipimport"),
    *("genericpath", "io", "ntpath", "os", "posixpath", "site", "stat"),
    *sys.builtin_module_names,
}

# Loading one of these again would make new types, which the driver does not know.
_LOADED_ONCE = ("_random",)

_MAIN_THREAD = get_ident()

_adapters: dict[str, list[Adapter]] = {}
_loans: dict[str, tuple[str, Callable[[], ModuleType]]] = {}
_library: list[str] = []

# Standard error, while a library loads.
_errors = -1

# The modules that the program has imported from the submission.
students_modules: list[str] = []

# Called before any of the student's modules runs.
before_students: Callable[[], None] | None = None

# The last library that was installed and yet could not be loaded, and why not.
broken: tuple[str, BaseException] | None = None


def adapt(name: str, adapter: Adapter) -> None:
    """Has `adapter` change a library module, now if it is loaded and whenever it loads."""
    _adapters.setdefault(name, []).append(adapter)
    if name in sys.modules:
        adapter(sys.modules[name])


def lend(name: str, needed: str, make: Callable[[], ModuleType]) -> None:
    """Gives a library module a stand-in for one that it imports. Nothing else gets that."""
    _loans[name] = needed, make


def uncounted(work: Callable[[], object]) -> None:
    """Does work of the driver's own outside the time limit, as a library loads."""
    was_loading = _set_loading(True)
    try:
        work()
    finally:
        _set_loading(was_loading)


def replace(owner: object, **attributes: object) -> None:
    for name, value in attributes.items():
        setattr(owner, name, value)


def install() -> None:
    _library[:] = sys.path
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _AdaptingFinder())


def enter(folder: str, names: Iterable[str]) -> None:
    """Puts the program's folder first on the path. `names` are the modules that it holds."""
    sys.path[:] = [folder, *_library]
    if any(name in sys.modules and name not in _ALWAYS_LOADED for name in names):
        # Whatever imported the shadowed module must go too, as it would now get the student's.
        for name in list(sys.modules):
            if name.partition(".")[0] not in _ALWAYS_LOADED and name not in _LOADED_ONCE:
                del sys.modules[name]


class _AdaptingFinder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        is_students = spec and frames.students_file(spec.origin or "")
        if is_students:
            if before_students:
                before_students()
            students_modules.append(name)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = (_Students if is_students else _Library)(name, spec.loader.path)
        return spec


class _Students(SourceFileLoader):
    def get_code(self, name: str) -> CodeType:
        return sources.module(self.path)

    def exec_module(self, module: ModuleType) -> None:
        was_loading = _set_loading(False)
        try:
            super().exec_module(module)
        finally:
            _set_loading(was_loading)


class _Library(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        global broken
        was_loading = _set_loading(True)
        try:
            self._execute(module)
            for adapter in _adapters.get(self.name, ()):
                adapter(module)
        except Exception as error:
            if not _shadows_library():
                broken = self.name, error
            raise
        finally:
            _set_loading(was_loading)

    def _execute(self, module: ModuleType) -> None:
        if self.name not in _loans:
            return super().exec_module(module)
        needed, make = _loans[self.name]
        real = sys.modules.get(needed)
        sys.modules[needed] = make()
        try:
            super().exec_module(module)
        finally:
            del sys.modules[needed]
            sys.modules.update({needed: real} if real else {})


def _set_loading(loading: bool) -> bool:
    """What a library complains of as it loads, such as missing fonts, is none of the program's."""
    global _errors
    # Loads in several threads would not nest.
    if get_ident() != _MAIN_THREAD:
        return False
    was = limits.set_loading(loading)
    if loading and not was:
        _errors, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        os.close(nowhere)
    elif was and not loading:
        os.dup2(_errors, 2)
        os.close(_errors)
    return was


def _shadows_library() -> bool:
    return any(PathFinder.find_spec(name, _library) for name in students_modules)
