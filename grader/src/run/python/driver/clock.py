"""A virtual clock and process id: the same in every run of one request, and free to wait on."""

from __future__ import annotations

import gc
import os
import sys
import time
from operator import index
from os import getpid, kill
from time import monotonic
from types import SimpleNamespace
from typing import Any, Callable

from . import channel, imports, threads

_SECOND = 1_000_000_000

# 15 January 2024, at about half past nine. The step is round in no unit, so a seed taken from any
# part of the time differs between clocks.
_FIRST_START = 1_705_311_017_271_828_183
_BOOT = 1_705_310_000 * _SECOND
_STEP = (3 * 3600 + 7 * 60 + 13) * _SECOND + 137_035_999

# Each reading moves the clock, so that a loop that waits for it ends.
_TICK = 1_000_003
_TYPING = 1_618_033_989

_SHORTEST_STEP = 0.001

# Past any real id, so that a signal sent to it can reach no one else.
_FIRST_PID = 5_000_011

_start = _FIRST_START
_elapsed = 0
_replaced: list[object] = []
number = 0


def install() -> None:
    real = SimpleNamespace(**vars(time))
    for name in ("monotonic", "perf_counter", "process_time", "thread_time"):
        setattr(time, name, _Builtin(lambda: _uptime() / _SECOND))
        setattr(time, name + "_ns", _Builtin(_uptime))
    localtime, gmtime, ctime = time.localtime, time.gmtime, time.ctime
    asctime, strftime = time.asctime, time.strftime
    replacements: dict[str, Callable[..., object]] = {
        "time": _now,
        "time_ns": lambda: _start + _read(),
        "sleep": _sleep,
        "localtime": lambda at=None: localtime(_now() if at is None else at),
        "gmtime": lambda at=None: gmtime(_now() if at is None else at),
        "ctime": lambda at=None: ctime(_now() if at is None else at),
        "asctime": lambda at=None: asctime(localtime(_now()) if at is None else at),
        "strftime": lambda form, at=None: strftime(form, localtime(_now()) if at is None else at),
    }
    for name, function in replacements.items():
        setattr(time, name, _Builtin(function))
    imports.replace(os, getpid=_pid, kill=_kill)
    imports.adapt("datetime", _adapt_datetime)
    imports.adapt("selectors", lambda module: _adapt_selector(module.DefaultSelector))
    imports.adapt("asyncio.windows_events", lambda module: _adapt_selector(module.IocpProactor))
    # Their timeouts wait on real locks and processes.
    imports.adapt("threading", lambda module: imports.replace(module, _time=monotonic))
    for name in ("connection", "queues", "synchronize"):
        imports.adapt("multiprocessing." + name, lambda module: imports.replace(module, time=real))
    imports.adapt("queue", lambda module: imports.replace(module, time=monotonic))


def start(clock: int) -> None:
    global _start, _elapsed, number
    number, _elapsed = clock, 0
    _start = _FIRST_START + clock * _STEP


def let_user_type() -> None:
    global _elapsed
    _elapsed += _TYPING


class _Builtin:
    """Like a function written in C, it does not become a method when a class holds it."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function

    def __call__(self, *args: object) -> object:
        return self._function(*args)


def _read() -> int:
    global _elapsed
    _elapsed += _TICK
    return _elapsed


def _uptime() -> int:
    return _start - _BOOT + _read()


def _now() -> float:
    return (_start + _read()) / _SECOND


def _sleep(seconds: float) -> None:
    global _elapsed
    if not isinstance(seconds, float):
        seconds = index(seconds)
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    passed = threads.sleep(int(seconds * _SECOND))
    _elapsed += passed


def _pid() -> int:
    return _FIRST_PID + 37 * number if channel.connected() else getpid()


def _kill(pid: int, signal: int) -> None:
    kill(getpid() if pid == _pid() else pid, signal)


def _adapt_datetime(module: Any) -> None:
    """Changes the classes themselves, as a subclass would show in every `repr` and `type`."""

    def now(cls: Any, tz: object = None) -> object:
        return cls.fromtimestamp(_now(), tz)

    def utcnow(cls: Any) -> object:
        return cls.now(module.timezone.utc).replace(tzinfo=None)

    def today(cls: Any) -> object:
        return cls.fromtimestamp(_now())

    for owner, methods in ((module.datetime, (now, utcnow)), (module.date, (today,))):
        (attributes,) = gc.get_referents(vars(owner))
        # Python may still point at the old methods without owning them.
        _replaced.append(dict(attributes))
        attributes.update({method.__name__: classmethod(method) for method in methods})
    (vars(sys).get("_clear_internal_caches") or vars(sys)["_clear_type_cache"])()


def _adapt_selector(selector: Any) -> None:
    """`asyncio` sleeps by selecting with a timeout."""
    select = selector.select

    def select_or_sleep(self: object, timeout: float | None = None) -> object:
        if timeout is None or timeout <= 0:
            return select(self, timeout)
        slept = 0.0
        while not (ready := select(self, 0)) and slept < timeout:
            # Another thread or process may have something to say before the time is up.
            step = timeout if threads.is_alone() else max(slept / 8, _SHORTEST_STEP)
            _sleep(min(step, timeout - slept))
            slept += step
        return ready

    selector.select = select_or_sleep
