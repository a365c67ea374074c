"""Stands in for fork on Windows: interpreters are started ahead of time, and each is one child.

The grader sees no difference. A child shares the screen and, from its turn on, the line. Until then
it speaks to the server as the server does to the grader.
"""

from __future__ import annotations

import sys

if sys.platform == "win32":
    import marshal
    import msvcrt
    import os
    from _winapi import CreatePipe
    from importlib import import_module
    from typing import Any

    from . import channel

    _MOST_SPARES = 4

    _START = "import marshal, sys; exec(marshal.load(sys.stdin.buffer))"

    def serve(setup: dict[str, Any]) -> None:
        channel.take_over()
        line = [msvcrt.get_osfhandle(fd) for fd in (0, 1)]
        for handle in line:
            os.set_handle_inheritable(handle, True)
        driver = marshal.dumps({**setup, "line": line})
        message = b"%b%d\n%b" % (marshal.dumps(setup["boot"]), len(driver), driver)
        children = [_Child(line, message)]
        children[0].await_ready()
        channel.send("ready", None)
        wanted = 0
        while channel.await_start():
            child = children.pop(0)
            channel.send("started", child.summon())
            # A command that has needed several children will need more.
            wanted = min(wanted + 1, os.cpu_count() or 1, _MOST_SPARES)
            children += [_Child(line, message) for _ in range(wanted - len(children))]
            channel.send("reaped", (child.reap(), 0))

    def join(line: list[int]) -> None:
        """In a child whose turn has come. Any earlier, it would wait behind the server's read."""
        for handle in line:
            os.set_handle_inheritable(handle, False)
        channel.move(*(msvcrt.open_osfhandle(handle, os.O_NOINHERIT) for handle in line))

    class _Child:
        def __init__(self, line: list[int], message: bytes) -> None:
            # Only the server loads it, since a child must not seem to have imported it.
            subprocess = import_module("subprocess")
            # It holds the whole message, so that nobody waits while the child starts.
            ends = CreatePipe(None, 2 * len(message))
            theirs, self._orders = (msvcrt.open_osfhandle(end, os.O_NOINHERIT) for end in ends)
            # A virtual environment's python.exe would only start this one, under another id.
            python = getattr(sys, "_base_executable", sys.executable)
            self._process = subprocess.Popen(
                [python, "-S", "-B", "-X", "utf8", "-c", _START, "child"],
                stdin=theirs,
                stdout=subprocess.PIPE,
                stderr=2,
                startupinfo=subprocess.STARTUPINFO(lpAttributeList={"handle_list": line}),
            )
            os.close(theirs)
            os.write(self._orders, message)
            self._ready = False

        def await_ready(self) -> None:
            """A child that fails to start must not pass for a program that ended."""
            self._ready = self._ready or any(b"ready" in line for line in self._process.stdout)
            if not self._ready:
                sys.exit("a second Python did not start")

        def summon(self) -> int:
            """Gives it its turn, and returns its process id."""
            self.await_ready()
            os.write(self._orders, channel.start_message())
            os.close(self._orders)
            self._process.stdout.close()
            return int(self._process.pid)

        def reap(self) -> int:
            return int(self._process.wait())
