"""Says what a draw came to, in the terms of the program's own call, for feedback to quote."""

from __future__ import annotations

from types import FrameType

from . import frames

_LONGEST = 60


def told(frame: FrameType | None, drawn: float) -> object:
    """None for any call but the three that beginners use. `frame` lies within the call."""
    while frame and frame.f_back and not frame.f_back.f_code.co_filename.startswith(frames.root):
        frame = frame.f_back
    if frame is None or frame.f_globals.get("__name__") != "random":
        return None
    name, given = frame.f_code.co_name, frame.f_locals
    try:
        if name == "choice":
            return _choice(given["seq"], int(drawn))
        if name == "randint":
            args = [given["a"], given["b"]]
            outcomes = range(args[0], args[1] + 1)
        elif name == "randrange":
            args = [it for it in (given["start"], given["stop"]) if it is not None]
            args += [] if given["step"] == 1 else [given["step"]]
            outcomes = range(*args)
        else:
            return None
        return _numbers(f"{name}({', '.join(map(str, args))})", outcomes, int(drawn))
    except Exception:
        return None


def _choice(items: object, place: int) -> object:
    if isinstance(items, range):
        return _numbers(f"choice({items})", items, place)
    # Asking anything else would run the student's code once more than they do.
    if not isinstance(items, (list, tuple, str)) or type(items[place]) not in (int, float, str):
        return None
    return {"call": "choice(...)", "value": repr(items[place])[:_LONGEST], "range": None}


def _numbers(call: str, outcomes: range, place: int) -> object:
    ends = f"{outcomes[0]} to {outcomes[-1]}"[:_LONGEST] if outcomes.step == 1 else None
    return {"call": call[:_LONGEST], "value": str(outcomes[place])[:_LONGEST], "range": ends}
