"""Limits from the inside, which end a run promptly and with its log. The grader watches as well."""

from __future__ import annotations

import sys
from _thread import stack_size, start_new_thread
from time import process_time, sleep
from typing import Callable

from . import channel

if sys.platform == "win32":
    from signal import SIGBREAK, raise_signal, signal
else:
    # `signal` only adds enums to this.
    from _signal import ITIMER_PROF, SIGPROF, setitimer, signal
    from resource import RLIMIT_CPU, RLIMIT_DATA, RUSAGE_SELF, getrusage, setrlimit

_MEBIBYTE = 1 << 20

# The bytes in one unit of `ru_maxrss`.
RSS_UNIT = 1 if sys.platform == "darwin" else 1024

# Memory that the stacks of threads, and libraries, reserve and never use.
_RESERVED = 2048 * _MEBIBYTE

# The usual size on Linux. A thread would otherwise reserve as much as the main one has.
_STACK = 8 * _MEBIBYTE

# Room for the driver's frames, above the program's and below them.
_DRIVERS_FRAMES = 30

# How often a thread looks at the CPU time, where no timer does: in seconds.
_LOOK = 0.02

# More than the grader lets libraries take to load, in seconds.
_LOADING = 70

# Whether a library is loading. That time is not the program's.
is_loading = False

_is_imposed = False
_deadline = float("inf")
_left = _paused_at = 0.0


def install(out_of_time: Callable[[], None]) -> None:
    sys.setrecursionlimit(sys.getrecursionlimit() + _DRIVERS_FRAMES)
    if sys.platform == "win32":
        signal(SIGBREAK, lambda *_: out_of_time())
        start_new_thread(_keep_time, (lambda: raise_signal(SIGBREAK),))
    else:
        signal(SIGPROF, lambda *_: out_of_time())
    if sys.platform == "linux":
        stack_size(_STACK)


def impose(cpu_ms: int, memory_mb: int) -> None:
    global _is_imposed
    _is_imposed = True
    _set_timer(max(cpu_ms, 1) / 1000)
    if sys.platform != "win32":
        # For a run that has outlived the grader.
        _lower(RLIMIT_CPU, cpu_ms // 1000 + _LOADING)
        # The grader kills at the limit itself. Refusing there would only raise an exception.
        _lower(RLIMIT_DATA, 2 * memory_mb * _MEBIBYTE + _RESERVED)


def set_loading(loading: bool) -> bool:
    """Stops the timer for a library, or starts it again. Returns how things were."""
    global is_loading, _left, _paused_at
    was, is_loading = is_loading, loading
    if _is_imposed and loading and not was:
        _left, _paused_at = _set_timer(0), process_time()
        channel.send("loading", None)
    elif _is_imposed and was and not loading:
        channel.send("loaded", round((process_time() - _paused_at) * 1e6))
        _set_timer(_left)
    return was


def memory_held() -> int:
    """In bytes."""
    if sys.platform != "win32":
        return getrusage(RUSAGE_SELF).ru_maxrss * RSS_UNIT
    return 0


def _set_timer(seconds: float) -> float:
    """Zero stops it. Returns what was left."""
    global _deadline
    if sys.platform != "win32":
        left: float = setitimer(ITIMER_PROF, seconds)[0]
        return left
    left = max(_deadline - process_time(), _LOOK)
    _deadline = process_time() + (seconds or float("inf"))
    return left


def _keep_time(ring: Callable[[], None]) -> None:
    while process_time() < _deadline:
        sleep(_LOOK)
    ring()


def _lower(kind: int, limit: int) -> None:
    if sys.platform != "win32":
        try:
            setrlimit(kind, (limit, limit))
        except (OSError, ValueError, OverflowError):
            # It is lower already, or this system has no such limit.
            return
