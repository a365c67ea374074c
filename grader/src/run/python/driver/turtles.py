"""Runs Python's own `turtle` on a canvas that needs no display, and reads the drawing from it."""

from __future__ import annotations

from typing import Any, Iterable, Iterator

from . import canvas, colours, imports, pictures
from .canvas import Canvas, Item

_ALIGNS = {"sw": "left", "se": "right"}
_LONGEST_TEXT = 1000

# One for each time that the window was opened.
_screens: list[Any] = []

# The turtles whose latest line is not on the canvas yet.
_behind: dict[int, Any] = {}


def install() -> None:
    imports.lend("turtle", "tkinter", canvas.tkinter)
    imports.adapt("turtle", _adapt)


def _adapt(turtle: Any) -> None:
    set_up = turtle.TurtleScreen.__init__

    def open_screen(screen: Any, *args: Any, **options: Any) -> None:
        set_up(screen, *args, **options)
        _canvas(screen).before_deleting = _catch_up
        _screens.append(screen)
        pictures.expect(_drawings, _wipe)

    # With no tracing nothing is animated, at any speed. The lines are drawn when they are read.
    never = property(lambda _: 0, lambda *_: None)
    imports.replace(turtle.TurtleScreen, __init__=open_screen, _tracing=never, update=_update)
    imports.replace(turtle.RawTurtle, _update=_fall_behind)
    imports.replace(turtle._Screen, exitonclick=turtle._Screen.mainloop)


def _update(screen: Any) -> None:
    """It ends an animation whose window has been closed."""
    screen._incrementudc()


def _fall_behind(turtle: Any) -> None:
    _behind[id(turtle)] = turtle


def _catch_up() -> None:
    while _behind:
        _, turtle = _behind.popitem()
        if len(turtle.currentLine) > 1:
            line = turtle.currentLineItem, turtle.currentLine, turtle._pencolor, turtle._pensize
            turtle.screen._drawline(*line)


def _canvas(screen: Any) -> Canvas:
    found: Canvas = getattr(screen.cv, "_canvas", screen.cv)
    return found


def _wipe() -> None:
    for screen in _screens:
        for turtle in screen.turtles():
            turtle.home()
            turtle.clear()
        _canvas(screen).has_erased = False


def _drawings() -> list[Any]:
    """The last that has anything in it, as `done` after `bye` opens an empty window."""
    for screen in reversed(_screens):
        drawing: dict[str, Any] = {"background": [255] * 3, "marks": [], "turtles": [], "gap": None}
        try:
            _read(screen, drawing)
        except Exception:
            # The program may have left anything in a turtle, or been stopped half way through a step.
            drawing["gap"] = "unreadable"
        if drawing["marks"] or drawing["turtles"] or drawing["gap"]:
            return [{"drawing": drawing}]
    return []


def _read(screen: Any, drawing: dict[str, Any]) -> None:
    _catch_up()
    sheet = _canvas(screen)
    drawn = len(sheet.items)
    # The usual arrowhead is no part of anyone's picture.
    for turtle in screen.turtles():
        if turtle.isvisible() and turtle.shape() != "classic":
            turtle.stamp()
    items = list(sheet.items.values())
    drawing["background"] = colours.read(sheet.cget("bg")) or drawing["background"]
    room = pictures.MOST_POINTS
    for part, some in (("marks", items[:drawn]), ("turtles", items[drawn:])):
        for mark, size in _marks(some):
            room -= size
            if room < 0:
                break
            drawing[part].append(mark)
    gaps = {
        "size": room < 0,
        "images": any(getattr(item.options.get("image"), "file", None) for item in items),
        "events": sheet.has_handlers or canvas.timers,
        "erased": sheet.has_erased,
        # As when it asks for a colour, and the grader only presses Enter.
        "colourless": any(len(set(it.coords)) > 1 for it in items if _is_colourless(it)),
    }
    drawing["gap"] = next((gap for gap, holds in gaps.items() if holds), None)


def _is_colourless(item: Item) -> bool:
    return item.kind in ("line", "polygon") and not item.is_visible()


def _marks(items: Iterable[Item]) -> Iterator[tuple[object, int]]:
    """Each with how many points it counts for."""
    for item in filter(Item.is_visible, items):
        options = item.options
        width = abs(float(options.get("width", 1)))
        if not pictures.are_finite(width, item.font_size(), *item.coords):
            raise OverflowError
        # Adding zero leaves no zero with a sign.
        pairs = zip(item.coords[::2], item.coords[1::2])
        points = [[round(float(x), 2) + 0.0, round(-float(y), 2) + 0.0] for x, y in pairs]
        fill, outline = (colours.read(options.get(part, "")) for part in ("fill", "outline"))
        if item.kind == "text" and fill and (text := str(options["text"])[:_LONGEST_TEXT]).strip():
            align = _ALIGNS.get(options.get("anchor", ""), "centre")
            look = {"colour": fill, "size": round(item.font_size(), 2), "align": align}
            yield {"text": {**look, "at": points[0], "text": text}}, len(text)
        if item.kind == "polygon" and fill:
            yield {"fill": {"colour": fill, "points": points}}, len(points)
        pen = {"line": fill, "polygon": outline}.get(item.kind)
        if pen:
            points = points + points[:1] if item.kind == "polygon" else points
            stroke = {"colour": pen, "width": max(round(width, 2), 1), "points": points}
            yield {"stroke": stroke}, len(points)
