"""The warm interpreter. It only forks and waits, so it never holds anything of a student's."""

from __future__ import annotations

import gc
import os
import site
import sys
import warnings
from importlib import import_module
from os import getpid
from typing import Any, NoReturn

from . import (
    arrays,
    chance,
    channel,
    clock,
    ending,
    frames,
    imports,
    keyboard,
    limits,
    paths,
    plots,
    prestart,
    processes,
    program,
    screen,
    shell,
    template,
    threads,
    turtles,
)

_PARTS = (
    imports,
    screen,
    keyboard,
    paths,
    threads,
    processes,
    clock,
    chance,
    arrays,
    shell,
    turtles,
    plots,
)


def serve(setup: dict[str, Any]) -> None:
    if sys.platform == "win32":
        if "line" not in setup:
            prestart.serve(setup)
            return
        _warm_up(setup)
        if channel.await_start():
            prestart.join(setup["line"])
            order = channel.receive()
            program.set_scene(order["scene"])
            program.run(order["run"])
    else:
        _warm_up(setup)
        _fork_on_request()


def _warm_up(setup: dict[str, Any]) -> None:
    _complete_start_up(setup["prefix"], setup["path"])
    channel.take_over()
    for part in _PARTS:
        part.install()
    limits.install(lambda: ending.reach_limit("cpu"))
    imports.replace(os, _exit=ending.exit_now)
    _load_random()
    chance.start(None)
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
    # It has done its work, and would make some programs that a student starts fail to load.
    os.environ.pop("LD_BIND_NOW", None)


def _load_random() -> None:
    """Without its habit of taking a new seed from the system at each fork."""
    register = vars(os).get("register_at_fork")
    imports.replace(os, register_at_fork=lambda **_: None)
    import_module("random")
    if register:
        imports.replace(os, register_at_fork=register)
    else:
        delattr(os, "register_at_fork")


if sys.platform != "win32":
    from os import fork, setpgid, wait4

    from .limits import RSS_UNIT

    _ballast: list[bytes] = []

    def _fork_on_request() -> NoReturn:
        while channel.await_start():
            pid = fork()
            if pid == 0:
                _become_child()
            _, status, usage = wait4(pid, 0)
            channel.announce(b'[{"reaped":[%d,%d]}]' % (status, usage[2] * RSS_UNIT))
        sys.exit()

    def _make_room() -> None:
        """A borrower cannot ask the system for memory, so the allocators must have some to spare."""
        # The C library serves a large block from its heap only once it has had a larger one back.
        for size in (1 << 20, 1 << 19):
            bytes(size)
        # Python would give its newest arena back, if nothing were left in it.
        _ballast.append([bytes(400) for _ in range(500)][-1])

    def _become_child() -> NoReturn:
        # A sandbox ignores this, and has its own way to find what a run started.
        setpgid(0, 0)
        channel.announce(b'[{"started":%d}]' % getpid())
        order = channel.receive()
        if order["kind"] == "lend":
            _make_room()
            # The grader stops this process here for good, and has it give a child for each run.
            fork()
            order = channel.receive()
            channel.take_tag(order["tag"])
        if order.get("scene"):
            program.set_scene(order["scene"])
        if order["kind"] != "template":
            os.register_at_fork(after_in_child=channel.disconnect)
            program.run(order["run"])
        template.prepare(order["scene"])
        _fork_on_request()
