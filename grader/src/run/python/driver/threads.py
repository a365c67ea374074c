"""Keeps sleeps in their order when a program has several threads or processes.

The thread that is due first wakes as soon as every other one is known to sleep or to wait. Where
that is not known, as with a lock, a timer or another process, it sleeps for as long as it asked.
"""

from __future__ import annotations

import os
import sys
from _thread import allocate_lock, get_ident
from time import monotonic, process_time
from time import sleep as really_sleep
from typing import Any, Callable

from . import channel, imports

_SECOND = 1_000_000_000

# Nobody answers a question sooner, so what is due by then comes before the answer.
_REACTION = _SECOND // 4
_REACTION_PATIENCE = 0.02

# How often the thread that is due first looks at the others, in seconds.
_FIRST_LOOK, _LAST_LOOK = 0.0001, 0.01

# A main thread that has spun for this much CPU time is waiting for the sleeper.
_SPINNING = 0.2

# The grader may take a real sleep of this many seconds for a stall, unless it is told.
_NOTICED = 0.5


class _Sleeper:
    def __init__(self, due: int) -> None:
        self.due, self.thread = due, get_ident()
        # Released when it has come to the front.
        self.bell = allocate_lock()
        self.bell.acquire()


_threading: Any = None
_lock = allocate_lock()

# In nanoseconds. Only a waking moves it.
_now = 0
_sleepers: list[_Sleeper] = []

# By thread: whether it still waits for another, with no timeout.
_waits: dict[int, Callable[[], bool]] = {}
_asking: list[int] = []
_unreported = 0.0


def install() -> None:
    imports.adapt("threading", _adapt)
    imports.adapt("queue", _adapt_queue)


def is_alone() -> bool:
    return not _others() and not _has_children()


def sleep(length: int, patience: float = float("inf")) -> int:
    """Returns how far the clock has moved, in nanoseconds. `patience` bounds the real seconds."""
    global _now
    if is_alone():
        return length
    if not length:
        really_sleep(0)
        return 0
    with _lock:
        sleeper = _Sleeper(_now + length)
        _sleepers.insert(sum(other.due <= sleeper.due for other in _sleepers), sleeper)
    try:
        while not _await_turn(sleeper, patience):
            sleeper.bell.acquire(timeout=1)
    finally:
        with _lock:
            passed = max(sleeper.due - _now, 0)
            _now += passed
            _sleepers.remove(sleeper)
            if _sleepers and _sleepers[0].bell.locked():
                _sleepers[0].bell.release()
    return passed


def between_turns(ask: Callable[[], str]) -> str:
    """Asks once the other threads have settled. None wakes meanwhile, however long that takes."""
    if not _others():
        return ask()
    sleep(_REACTION, _REACTION_PATIENCE)
    _asking.append(get_ident())
    try:
        return ask()
    finally:
        _asking.pop()


def wait_for_all() -> None:
    """As Python does when the main thread has ended."""
    if _threading:
        main = _threading.main_thread()
        _waits[get_ident()] = lambda: any(
            thread is not main and not thread.daemon for thread in _threading.enumerate()
        )
        _threading._shutdown()


def all_end_soon() -> bool:
    for thread in _others():
        thread.join(0.5)
    return not _others()


def _await_turn(sleeper: _Sleeper, patience: float) -> bool:
    """False if another is due sooner."""
    global _unreported
    left = min((sleeper.due - _now) / _SECOND, patience)
    is_main = not _threading or _threading.main_thread().ident == sleeper.thread
    spun = float("inf") if is_main else process_time() + _SPINNING
    look = _FIRST_LOOK
    while _sleepers[0] is sleeper:
        if not _asking and (left <= 0 or _all_rest() or process_time() > spun):
            return True
        began = monotonic()
        really_sleep(look)
        slept = 0 if _asking else min(monotonic() - began, 2 * _LAST_LOOK)
        left, look = left - slept, min(2 * look, _LAST_LOOK)
        _unreported += slept
        if _unreported > _NOTICED:
            _unreported = 0
            channel.send("sleeping", 0)
    return False


def _others() -> list[Any]:
    """With those that are about to start, which have no id yet."""
    if not _threading:
        return []
    return [thread for thread in _threading.enumerate() if thread.ident != get_ident()]


def _all_rest() -> bool:
    asleep = {sleeper.thread for sleeper in _sleepers[:]}
    others = _others()
    if not all(other.ident in asleep or _waits.get(other.ident, bool)() for other in others):
        return False
    # One may have woken another, or started one, while the rest were being looked at.
    still = all(other.ident in asleep or _waits.get(other.ident, bool)() for other in _others())
    return still and _sleepers[0].thread == get_ident() and not _has_children()


def _has_children() -> bool:
    """Whether it has started a process, and not yet waited for it."""
    if sys.platform == "linux":
        try:
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        except ChildProcessError:
            return False
        return True
    processes = sys.modules.get("multiprocessing")
    return bool(processes and processes.active_children())


def _adapt(threading: Any) -> None:
    """Events, queues, semaphores and futures all wait on a `Condition`."""
    global _threading
    _threading = threading
    join, wait, notify = threading.Thread.join, threading.Condition.wait, threading.Condition.notify

    def resting(still: Callable[[], bool], block: Any, owner: object, timeout: object) -> object:
        if timeout is None:
            _waits[get_ident()] = still
        elif isinstance(timeout, (int, float)) and timeout > _NOTICED and not _asking:
            channel.send("sleeping", int(min(timeout + 1, 3600)))
        try:
            return block(owner, timeout)
        finally:
            _waits.pop(get_ident(), None)

    def noted_join(self: object, timeout: object = None) -> object:
        return resting(lambda: self in threading.enumerate(), join, self, timeout)

    def noted_wait(self: object, timeout: object = None) -> object:
        queue, me = vars(self).setdefault("_unnotified", []), get_ident()
        queue.append(me)
        try:
            return resting(lambda: me in queue, wait, self, timeout)
        finally:
            if me in queue:
                queue.remove(me)

    def noted_notify(self: object, n: int = 1) -> None:
        del vars(self).get("_unnotified", [])[:n]
        notify(self, n)

    imports.replace(threading.Thread, join=noted_join)
    imports.replace(threading.Condition, wait=noted_wait, notify=noted_notify)
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=_forget_others)


def _adapt_queue(queue: Any) -> None:
    """A pool's idle threads wait on this one. Only its twin in Python shows that they do."""
    queue.SimpleQueue = getattr(queue, "_PySimpleQueue", queue.SimpleQueue)


def _forget_others() -> None:
    global _lock
    _lock = allocate_lock()
    for state in (_sleepers, _waits, _asking):
        state.clear()
