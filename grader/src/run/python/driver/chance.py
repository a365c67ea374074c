"""Owns every random draw: each is logged, and takes a pick, a seeded value or a pinned one.

All of `random` and `secrets` rests on three methods, and those are what is replaced.
"""

from __future__ import annotations

import os
import sys
from _random import Random as Generator
from operator import index
from typing import Any, Callable, TypedDict

from . import channel, clock, frames, imports, limits, screen, telling

# From here on, a range stands for a fraction or a token rather than for a choice.
_COUNTABLE = 1 << 32

# A fraction is cut into this many parts unless a pick says otherwise. Most small numbers divide it.
_PARTS = 60

# A site that draws this often with no wait between is waiting for another outcome.
_PINNED_IN_A_ROW = 20

_DRAWS_LOGGED = 10_000
_DRAWS_TOLD = 12
_SEEDS_LOGGED = 100
_SEED_TEXT = 200


class Pick(TypedDict):
    outcome: int
    of: int | None
    site: str | None


_picks: list[Pick] = []
_seed: int | None = None
_recording = False
_draws = _seeds = 0
_in_a_row: dict[str, int] = {}

# Stands in for the system's entropy, and for any generator once pinning gives way.
_entropy = Generator(0)
_shared: Any = None

# Each seeds the shared generator of another library.
seeders: list[Callable[[int], None]] = []


def install() -> None:
    os.urandom = _urandom
    imports.adapt("random", _adapt_random)


def start(seed: int | None) -> None:
    global _seed, _picks, _recording, _draws, _seeds
    _seed, _picks, _recording, _draws, _seeds = seed, [], False, 0, 0
    _in_a_row.clear()
    # Apart from the shared generator's stream, or two generators would agree.
    _entropy.seed((seed or 0) + (1 << 64))
    _reset_shared()
    for seeder in seeders:
        seeder(run_seed())


def run_seed() -> int:
    return _seed or 0


def new_seed() -> int:
    """For a generator that the program gives no seed."""
    return _entropy.getrandbits(64)


def _reset_shared() -> None:
    Generator.seed(_shared, _seed or 0)
    _shared.gauss_next = None


def record(picks: list[Pick]) -> None:
    """From now on, draws are logged and take picks."""
    global _picks, _recording
    _picks, _recording = picks, True
    _in_a_row.clear()


def pin_again() -> None:
    """The program has waited for input, so it is in no rejection loop."""
    _in_a_row.clear()


def _adapt_random(module: Any) -> None:
    global _shared
    own_seed = module.Random.seed

    def seed(self: Generator, a: object = None, version: int = 2) -> None:
        if a is not None:
            own_seed(self, a, version)
            log_seed(a)
        else:
            own_seed(self, 0 if _seed is None else _entropy.getrandbits(64))

    module.Random.seed = seed
    module.Random._randbelow = _draw
    module.Random.random = lambda self: _draw(self, None)
    module.Random.getrandbits = _bits
    module.SystemRandom._randbelow = lambda self, n: _draw(_entropy, n)
    module.SystemRandom.random = lambda self: _draw(_entropy, None)
    module.SystemRandom.getrandbits = lambda self, k: _bits(_entropy, k)
    module._urandom = _urandom
    for name in ("seed", "random", "getrandbits"):
        setattr(module, name, getattr(module._inst, name))
    _shared = module._inst
    _reset_shared()


def _urandom(size: int) -> bytes:
    return _bits(_entropy, 8 * size).to_bytes(size, "little")


def _bits(generator: Generator, k: int) -> int:
    if index(k) < 0:
        raise ValueError("number of bits must be non-negative")
    drawn: int = _draw(generator, 1 << k, k) if k else 0
    return drawn


def _draw(generator: Generator, n: int | None, bits: int = 0) -> Any:
    """A whole number below `n`, or a fraction if `n` is None."""
    if n == 0:
        # Old versions of `choice` count on this to find that a sequence is empty.
        return 0
    # Drawn even when a pick replaces it, so that one pick changes one draw.
    return _steer(n, bits, None if _seed is None else _generate(generator, n, bits))


def steer(n: int | None, drawn: float, is_seeded: bool) -> Any:
    """The same for a value that another library has drawn, perhaps from the program's own seed."""
    return _steer(n, 0, drawn if is_seeded or _seed is not None else None)


def _steer(n: int | None, bits: int, seeded: float | None) -> float:
    if limits.is_loading:
        # What a library draws as it loads is none of the program's doing.
        return _generate(_entropy, n, bits)
    outcomes = n if n is not None and n < _COUNTABLE else None
    site = f"{_place()}/{outcomes or ('fraction' if n is None else 'large')}"
    drawn = _decide(site, n, outcomes, bits, seeded)
    _log_draw(site, outcomes, drawn)
    return drawn


def _decide(
    site: str, n: int | None, outcomes: int | None, bits: int, seeded: float | None
) -> float:
    for position, pick in enumerate(_picks):
        picked = _fit(pick, site, n, outcomes)
        if picked is not None:
            del _picks[position]
            return picked
    count = _in_a_row[site] = _in_a_row.get(site, 0) + 1
    if seeded is not None:
        return seeded
    if count > _PINNED_IN_A_ROW:
        return _generate(_entropy, n, bits)
    return 0.5 / _PARTS if n is None else 0


def _fit(pick: Pick, site: str, n: int | None, outcomes: int | None) -> float | None:
    """What the pick makes of this draw, if it fits."""
    outcome, of = pick["outcome"], pick["of"]
    if outcome < 1 or pick["site"] not in (None, site):
        return None
    if n is None or (outcomes is None and pick["site"] is not None):
        parts = of or _PARTS
        if outcome > parts:
            return None
        return (outcome - 0.5) / parts if n is None else n * (2 * outcome - 1) // (2 * parts)
    return outcome - 1 if outcome <= n and of in (None, n) else None


def _generate(generator: Generator, n: int | None, bits: int) -> float:
    """What Python itself would draw."""
    if n is None:
        return Generator.random(generator)
    while (drawn := Generator.getrandbits(generator, bits or n.bit_length())) >= n:
        pass
    return drawn


def _place() -> str:
    frame = frames.nearest_student(sys._getframe(2))
    return frames.place(frame) if frame else "library"


def _log_draw(site: str, outcomes: int | None, drawn: float) -> None:
    global _draws
    if _recording and _draws < _DRAWS_LOGGED:
        _draws += 1
        outcome = int(drawn) + 1 if outcomes else None
        told = telling.told(sys._getframe(), drawn) if _draws <= _DRAWS_TOLD else None
        channel.log("draw", (site, outcomes, outcome, told, screen.position()))


def log_seed(seed: object) -> None:
    global _seeds
    frame = frames.nearest_student(sys._getframe(1))
    if frame is None or limits.is_loading or _seeds >= _SEEDS_LOGGED:
        return
    _seeds += 1
    text = (hex(seed) if isinstance(seed, int) and seed >> 1024 else str(seed))[:_SEED_TEXT]
    if _in_a_row and not frames.is_constant(seed, frame.f_code):
        # As in `seed(os.urandom(8))`, which only looks constant because that draw was pinned.
        text += f" (after a draw, at clock {clock.number})"
    channel.log("seed", text)
