"""The warm interpreter. It only forks and waits, so it never holds anything of a student's."""

from __future__ import annotations

import gc
import os
import site
import sys
import warnings
from importlib import import_module
from typing import Any, NoReturn

from . import (
    chance,
    channel,
    clock,
    ending,
    frames,
    imports,
    keyboard,
    limits,
    prestart,
    program,
    screen,
    shell,
)

# What beginners import most, and is slow to load.
_PRELOADED = ("random", "datetime")


def serve(setup: dict[str, Any]) -> None:
    if sys.platform == "win32":
        if "line" not in setup:
            prestart.serve(setup)
            return
        _warm_up(setup)
        if channel.await_start():
            prestart.join(setup["line"])
            program.run(channel.receive())
    else:
        _warm_up(setup)
        while channel.await_start():
            pid = os.fork()
            if pid == 0:
                _become_child()
            channel.send("started", pid)
            channel.send("reaped", _reap(pid))


def _warm_up(setup: dict[str, Any]) -> None:
    _complete_start_up(setup["prefix"], setup["path"])
    channel.take_over()
    for part in (imports, screen, keyboard, clock, chance, shell):
        part.install()
    limits.install(lambda: ending.reach_limit("cpu"))
    channel.on_order = program.run
    imports.replace(os, _exit=ending.exit_now)
    for name in _PRELOADED:
        import_module(name)
    # The collector would otherwise touch, and so copy, every page in every child.
    gc.collect()
    gc.freeze()
    channel.send("ready", None)


def _complete_start_up(prefix: str, path: list[str]) -> None:
    """Does the work of `site` that `-S` left out, less the code in .pth files."""
    sys.prefix = sys.exec_prefix = prefix
    sys.path[:] = path
    site.setquit()
    site.setcopyright()
    site.sethelper()
    # Warnings quote the source, and differ between versions.
    warnings.simplefilter("ignore")
    frames.root = os.path.join(os.getcwd(), "")


if sys.platform != "win32":
    import _signal

    def _become_child() -> NoReturn:
        try:
            os.setpgid(0, 0)
        except OSError:
            # A sandbox refuses, and has its own way to find what a run started.
            pass
        os.register_at_fork(after_in_child=channel.disconnect)
        program.run(channel.receive())

    def _reap(pid: int) -> object:
        _, status, usage = os.wait4(pid, 0)
        return _ending(status), limits.peak_memory(usage.ru_maxrss)

    def _ending(status: int) -> object:
        """How the child ended, for when it could not say so itself."""
        if not os.WIFSIGNALED(status):
            return {"exited": os.WEXITSTATUS(status)}
        name = _SIGNALS.get(os.WTERMSIG(status), "signal")
        if name in ("SIGXCPU", "SIGPROF"):
            return {"limit": "cpu"}
        return {"crashed": {"kind": name, "message": "", "frames": []}}

    # Where one signal has two names, the first in the alphabet is the usual one.
    _SIGNALS = {
        number: name
        for name, number in sorted(vars(_signal).items(), reverse=True)
        if name.startswith("SIG") and "_" not in name
    }
