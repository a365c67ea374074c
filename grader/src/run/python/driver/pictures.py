"""Sends what a run has drawn, as it ends. `types/picture.rs` has the form."""

from __future__ import annotations

from typing import Any, Callable

from . import channel, imports

# More than this of one picture is left out.
MOST_POINTS = 50_000

# Each gives the pictures of one library.
_keepers: list[Callable[[], list[Any]]] = []
_wipers: list[Callable[[], None]] = []


def expect(keeper: Callable[[], list[Any]], wiper: Callable[[], None]) -> None:
    """The program has opened a window. `wiper` forgets what is in it."""
    if keeper not in _keepers:
        channel.log("pictured", None)
        _keepers.append(keeper)
        _wipers.append(wiper)


def are_expected() -> bool:
    return bool(_keepers)


def wipe() -> None:
    """What a file draws as it loads is no work of the function that is then called."""
    for wiper in _wipers:
        wiper()


def send() -> None:
    keepers = _keepers[:]
    _keepers.clear()
    if keepers:
        imports.uncounted(lambda: channel.send("pictures", [it for on in keepers for it in on()]))


def are_finite(*numbers: float) -> bool:
    """JSON has no others, and one near the largest would overflow in any sum."""
    return all(abs(number) < 1e150 for number in numbers)
