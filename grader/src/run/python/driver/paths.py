"""Finds the file that a program means, where its path holds only on the student's own machine.

Windows takes `\\` for `/` and ignores case. And a handout's data file may have been kept anywhere.
"""

from __future__ import annotations

import os
from os import chdir, getcwd
from os.path import dirname, exists, isdir, isfile, join, normpath
from typing import Any, Callable

from . import channel, frames, imports, limits

# The fixture's files and the submission's, by name.
supplied: list[str] = []
handed_in: list[str] = []

# Arguments and typed lines. A path among them may be meant not to exist.
given: list[str] = []

_noted: set[str] = set()


def install() -> None:
    imports.replace(os, chdir=_chdir)
    imports.replace(os.path, exists=_lenient(exists), isfile=_lenient(isfile))
    imports.adapt("pathlib", _adapt_pathlib)


def open_file(file: Any, mode: str, *args: Any, **options: Any) -> Any:
    path = _programs_own(file)
    if path is not None and isinstance(mode, str) and not exists(path):
        found = _respelt(path) or (_by_name(path) if "r" in mode else _to_write(path))
        if found and not isinstance(file, str):
            # Before 3.10, `Path.open` brings an opener that knows only its own path.
            options.pop("opener", None)
        file = found or file
    return open(file, mode, *args, **options)


def _programs_own(file: object) -> str | None:
    """The path as text, if it is one that the program came up with."""
    path = os.fspath(file) if isinstance(file, os.PathLike) else file
    return path if isinstance(path, str) and path not in given and not limits.is_loading else None


def _inside(path: str) -> str | None:
    """Its name within the submission, as Windows would read it."""
    if path[1:2] == ":" and os.name != "nt":
        return None
    whole = normpath(join(getcwd(), path.replace("\\", "/")))
    return frames.students_file(join(whole, "") if join(whole, "") == frames.root else whole)


def _known(test: Callable[[str], bool]) -> str | None:
    """The one data file whose name, in lower case, passes. The fixture's come first."""
    for names in (supplied, handed_in):
        found = [name for name in names if test(name.lower()) and not name.endswith(".py")]
        if len(found) == 1 and exists(frames.path_of(found[0])):
            return found[0]
    return None


def _respelt(path: str) -> str | None:
    name = _inside(path)
    if name is None:
        return None
    if exists(frames.path_of(name)):
        return frames.path_of(name) if path else None
    found = _known(name.lower().__eq__)
    return found and frames.path_of(found)


def _base(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _by_name(path: str) -> str | None:
    wanted = _base(path).lower()
    found = _known(lambda name: _base(name) == wanted)
    if found is None:
        return None
    _note(f"There is no {_shown(path)} here, so {found} was found by its name.")
    return frames.path_of(found)


def _to_write(path: str) -> str | None:
    name = _inside(path)
    if name is not None:
        return frames.path_of(name) if "\\" in path else None
    if isdir(dirname(path.replace("\\", "/"))) or not _base(path):
        return None
    _note(f"There is no folder for {_shown(path)} here, so it was written beside the program.")
    supplied.append(_base(path))
    return frames.path_of(_base(path))


def _lenient(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    """Inside its own folder a program may be asking before it writes, so only the spelling gives."""

    def lenient(path: Any) -> bool:
        if test(path):
            return True
        own = _programs_own(path)
        found = own and (_by_name(own) if _inside(own) is None else _respelt(own))
        return bool(found and test(found))

    return lenient


def _adapt_pathlib(pathlib: Any) -> None:
    def lenient(strict: Any, test: Callable[[Any], bool]) -> Callable[..., bool]:
        return lambda self, **options: strict(self, **options) or (not options and test(self))

    path = pathlib.Path
    imports.replace(path, exists=lenient(path.exists, _lenient(exists)))
    imports.replace(path, is_file=lenient(path.is_file, _lenient(isfile)))


def _chdir(path: Any) -> None:
    own = _programs_own(path)
    if own is None or exists(own):
        chdir(path)
    elif (name := _inside(own)) is not None:
        chdir(frames.path_of(name))
    else:
        _note(f"There is no folder {_shown(own)} here, so the program stayed in its own.")


def _shown(path: str) -> str:
    """Without the scratch folder, whose name differs from run to run."""
    if path.startswith(frames.root):
        return path[len(frames.root) :].replace(os.sep, "/")
    above = dirname(dirname(dirname(frames.root)))
    is_worked_out = len(above) > 1 and path.startswith(above)
    return ".../" + _base(path) if is_worked_out else path


def _note(note: str) -> None:
    if note not in _noted:
        _noted.add(note)
        channel.log("note", note)
