"""Ends a run, in the grader's terms. Nothing here raises, so no `except` can outlive an ending."""

from __future__ import annotations

import atexit
import sys
from os import _exit
from typing import IO, Any, NoReturn
from weakref import ref

from . import channel, frames, lacks, pictures, screen, threads

_FRAMES_KEPT = 20
_MESSAGE_KEPT = 2000

# Python would flush these as it shut down.
open_files: list[ref[IO[Any]]] = []


def end(ending: object) -> NoReturn:
    try:
        screen.flush()
        pictures.send()
    finally:
        channel.last_word("end", ending)


def reach_limit(limit: str) -> NoReturn:
    if limit == "cpu" and pictures.are_expected():
        # An animation is meant to go on, and a fractal takes minutes on a screen too.
        end({"lacks": "more time to draw"})
    end({"limit": limit})


def exit_now(status: int) -> NoReturn:
    if not channel.connected():
        _exit(status)
    end({"exited": status & 0xFF})


def shut_down(error: BaseException | None) -> NoReturn:
    """Does what Python does once the program has returned or raised."""
    if isinstance(error, MemoryError):
        reach_limit("memory")
    if error is not None and not isinstance(error, SystemExit):
        flush_files()
        if lacks.is_the_machines(error):
            channel.last_word("fault", str(error))
        end(failure(error))
    status = _status(error.code if error else None)
    try:
        threads.wait_for_all()
        atexit._run_exitfuncs()
    finally:
        flush_files()
        exit_now(status)


def is_fatal(error: BaseException) -> bool:
    """Whether it tells of a limit or of the machine, and not of the program."""
    return isinstance(error, MemoryError) or lacks.is_the_machines(error)


def flush_files() -> None:
    screen.flush()
    for reference in open_files[:]:
        try:
            if file := reference():
                file.flush()
        except (OSError, ValueError):
            continue


def _status(code: object) -> int:
    if code is None or isinstance(code, int):
        return code or 0
    screen.flush()
    try:
        print(code, file=sys.stderr)
    except Exception:
        return 1
    return 1


def failure(error: BaseException) -> dict[str, object]:
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return {"no-module": error.name}
    if lack := lacks.behind(error):
        return {"lacks": lack}
    places = frames.students_frames(error.__traceback__)
    try:
        message = str(error)
    except Exception:
        message = ""
    if isinstance(error, SyntaxError):
        file = frames.students_file(str(error.filename))
        if file is not None:
            places.append((file, error.lineno or 1))
            message = str(error.msg)
    if len(places) > _FRAMES_KEPT:
        del places[_FRAMES_KEPT // 2 : -_FRAMES_KEPT // 2]
    crash = {
        "kind": type(error).__name__,
        "message": message.replace(frames.root, "")[:_MESSAGE_KEPT],
        "frames": [{"file": file, "line": max(line, 0), "code": ""} for file, line in places],
    }
    return {"crashed": crash}
