"""Scripts the draws that a program makes with numpy, as `chance` does those of `random`.

numpy draws first, which checks the arguments and settles the shape and the type. Then each value is
steered. What is not steered here still repeats from run to run, since every generator is seeded.
"""

from __future__ import annotations

import sys
from typing import Any, Callable

from . import chance, frames, imports

# More values than this are a sample, and no throw of dice.
_MOST = 100

# Takes a result, a way to draw, and the call's arguments. Gives the values to put in its place.
Script = Callable[..., Any]

_numpy: Any = None

# Whether the program has seeded the shared generator. It then counts on the values that follow.
_is_seeded = False


def install() -> None:
    imports.adapt("numpy.random", _adapt)


def _adapt(module: Any) -> None:
    global _numpy
    _numpy = sys.modules["numpy"]
    own_seed, own_default = module.seed, module.default_rng

    def start(number: int) -> None:
        global _is_seeded
        _is_seeded = False
        own_seed(number % (1 << 32))

    def seed(seed: object = None) -> None:
        global _is_seeded
        _is_seeded = seed is not None
        own_seed(chance.new_seed() % (1 << 32) if seed is None else seed)
        if seed is not None:
            chance.log_seed(seed)

    def default_rng(seed: object = None) -> object:
        plain = own_default(chance.new_seed() if seed is None else seed)
        if plain is seed or not _is_students_call():
            return plain
        if seed is not None:
            chance.log_seed(seed)
        scripted = generator(plain.bit_generator)
        scripted.is_seeded = seed is not None
        return scripted

    shared: dict[str, Script] = {"randint": _whole, "choice": _choice, "uniform": _uniform}
    shared.update(dict.fromkeys(("rand", "random", "random_sample", "ranf", "sample"), _fraction))
    for name, script in shared.items():
        setattr(module, name, _scripted(getattr(module, name), script, is_method=False))
    own = {"integers": _whole, **{name: shared[name] for name in ("choice", "uniform", "random")}}
    methods = {name: _scripted(getattr(module.Generator, name), own[name], True) for name in own}
    generator = type("Generator", (module.Generator,), {"__module__": module.__name__, **methods})
    imports.replace(module, seed=seed, default_rng=default_rng)
    chance.seeders.append(start)
    start(chance.run_seed())


def _is_students_call() -> bool:
    return frames.students_file(sys._getframe(2).f_code.co_filename) is not None


def _scripted(function: Any, script: Script, is_method: bool) -> Callable[..., object]:
    def scripted(*args: Any, **named: Any) -> object:
        result = function(*args, **named)
        if not _is_students_call() or not 0 < _numpy.size(result) <= _MOST:
            return result
        is_seeded = args[0].is_seeded if is_method else _is_seeded
        drawn = _numpy.ravel(result).tolist()
        values = script(
            drawn, lambda n, value: chance.steer(n, value, is_seeded), *args[is_method:], **named
        )
        if values is None or values == drawn:
            return result
        if not isinstance(result, _numpy.ndarray):
            return type(result)(values[0]) if isinstance(result, _numpy.generic) else values[0]
        result.flat[:] = values
        return result

    return scripted


def _whole(drawn: list[int], steer: Any, low: Any, high: Any = None, *_: Any, **named: Any) -> Any:
    low, high = (0, low) if high is None else (low, high)
    if _numpy.ndim(low) or _numpy.ndim(high):
        return None
    first, n = int(low), int(high) - int(low) + bool(named.get("endpoint"))
    return [first + steer(n, value - first) for value in drawn]


def _fraction(drawn: list[float], steer: Any, *_: Any, **__: Any) -> Any:
    return [steer(None, value) for value in drawn]


def _uniform(
    drawn: list[float], steer: Any, low: Any = 0, high: Any = 1, *_: Any, **__: Any
) -> Any:
    if _numpy.ndim(low) or _numpy.ndim(high) or low == high:
        return None
    parts = [(value - low) / (high - low) for value in drawn]
    steered = [steer(None, part) for part in parts]
    return drawn if steered == parts else [low + part * (high - low) for part in steered]


def _choice(
    drawn: list[Any],
    steer: Any,
    a: Any,
    size: object = None,
    replace: bool = True,
    p: object = None,
    *_: Any,
    **__: Any,
) -> Any:
    if p is not None or _numpy.ndim(a) > 1 or (_numpy.size(a) if _numpy.ndim(a) else a) > 1 << 16:
        return None
    items = _numpy.asarray(a).tolist() if _numpy.ndim(a) else list(range(a))
    values = []
    for value in drawn:
        position = steer(len(items), items.index(value) if value in items else 0)
        values.append(items[position] if replace else items.pop(position))
    return values
