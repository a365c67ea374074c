"""As much of tkinter as `turtle` uses, with a canvas that keeps its items and shows nothing."""

from __future__ import annotations

import builtins
from types import ModuleType, SimpleNamespace
from typing import Any, Callable, NoReturn

from . import colours, ending

_MONITOR = (1920, 1080)

# An animation that sets its timer again would never end.
_MOST_TIMERS = 1000

# Tk gives a font's size in points. The others are multiples of its size in pixels.
_PIXELS_PER_POINT = 4 / 3
_LETTER = 0.55

# Methods, by how their names start, that arrange a window and change nothing that is drawn.
_HARMLESS = (
    *("attributes", "bind", "call", "columnconfigure", "config", "deiconify", "destroy", "focus"),
    *("grid", "icon", "lift", "maxsize", "minsize", "overrideredirect", "pack", "protocol", "quit"),
    *("resizable", "rowconfigure", "set", "state", "tag_unbind", "title", "unbind", "update"),
    *("withdraw", "wm_", "xview", "yview"),
)

# Each with when it is due, in milliseconds.
timers: list[tuple[float, Callable[[], object]]] = []
_now = 0.0


class TclError(Exception):
    pass


class PhotoImage:
    def __init__(self, file: object = None, **_: object) -> None:
        self.file = file

    def blank(self) -> None:
        self.file = None


class Widget:
    _size = (_MONITOR[0] // 2, _MONITOR[1] * 3 // 4)

    def __init__(self, *_: object, **__: object) -> None:
        self.tk = self

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("_"):
            raise AttributeError(name)
        return _nothing if name.startswith(_HARMLESS) else _needs_a_window

    def winfo_toplevel(self) -> Widget:
        return Widget()

    def winfo_screenwidth(self) -> int:
        return _MONITOR[0]

    def winfo_screenheight(self) -> int:
        return _MONITOR[1]

    def winfo_width(self) -> int:
        return Widget._size[0]

    def winfo_height(self) -> int:
        return Widget._size[1]

    def winfo_rgb(self, colour: str) -> tuple[int, ...]:
        parts = colours.read(colour)
        if parts is None:
            raise TclError(f'unknown color name "{colour}"')
        return tuple(part * 257 for part in parts)

    def geometry(self, geometry: str = "") -> None:
        width, _, height = geometry.replace("-", "+").partition("+")[0].partition("x")
        if width.isdigit() and height.isdigit():
            Widget._size = int(width), int(height)

    def after(self, delay: float, function: Callable[[], object] | None = None) -> None:
        if function:
            timers.append((_now + delay, function))

    def after_idle(self, function: Callable[[], object]) -> None:
        self.after(0, function)

    def mainloop(self, _: int = 0) -> None:
        """Returns once no timer is left, as if the window had been closed."""
        global _now
        for _ in range(_MOST_TIMERS):
            if not timers:
                return
            _now, function = timers.pop(min(range(len(timers)), key=lambda at: timers[at][0]))
            function()


class Item:
    def __init__(self, kind: str, coords: Any, options: dict[str, Any]) -> None:
        self.kind, self.coords, self.options = kind, _flat(coords), options

    def is_visible(self) -> bool:
        return bool(self.options.get("fill") or self.options.get("outline"))

    def font_size(self) -> float:
        """In pixels, as Tk takes a size below zero."""
        font = self.options.get("font")
        parts = font.split() if isinstance(font, str) else font if isinstance(font, tuple) else ()
        sizes = [int(str(part)) for part in parts if str(part).lstrip("-").isdigit()]
        size = sizes[0] if sizes and sizes[0] else 10
        return size * _PIXELS_PER_POINT if size > 0 else -size


class Canvas(Widget):
    """`turtle` passes on the methods that are written here, and no others."""

    def __init__(self, *_: object, **options: Any) -> None:
        super().__init__()
        self._options = options
        self._count = 0
        # The lowest first.
        self.items: dict[int, Item] = {}
        self.has_erased = self.has_handlers = False
        self.before_deleting: Callable[[], None] = _nothing

    def config(self, **options: Any) -> None:
        self._options.update({key: value for key, value in options.items() if value is not None})

    configure = config

    def cget(self, option: str) -> Any:
        return self._options.get(option, "")

    def bind(self, *_: object, **__: object) -> None:
        self.has_handlers = True

    tag_bind = bind

    def create_line(self, *coords: Any, **options: Any) -> int:
        return self._add(Item("line", coords, {"fill": "black", **options}))

    def create_polygon(self, *coords: Any, **options: Any) -> int:
        return self._add(Item("polygon", coords, {"fill": "black", **options}))

    def create_text(self, *coords: Any, **options: Any) -> int:
        return self._add(Item("text", coords, {"fill": "black", **options}))

    def create_image(self, *coords: Any, **options: Any) -> int:
        return self._add(Item("image", coords, options))

    def coords(self, item: int, *coords: Any) -> list[float]:
        if item not in self.items:
            return []
        if coords:
            self.items[item].coords = _flat(coords)
        return self.items[item].coords

    def itemconfigure(self, item: int, **options: Any) -> None:
        if item in self.items:
            self.items[item].options.update(options)

    itemconfig = itemconfigure

    def tag_raise(self, item: int) -> None:
        if item in self.items:
            self.items[item] = self.items.pop(item)

    def tag_lower(self, item: int) -> None:
        if item in self.items:
            self.items = {item: self.items.pop(item), **self.items}

    def delete(self, item: Any) -> None:
        self.before_deleting()
        for each in list(self.items) if item == "all" else [item]:
            if each in self.items and self.items.pop(each).is_visible():
                self.has_erased = True

    def find_all(self) -> tuple[int, ...]:
        return tuple(self.items)

    def type(self, item: int) -> str | None:
        return self.items[item].kind if item in self.items else None

    def bbox(self, item: int) -> tuple[float, float, float, float]:
        """Of a text, by a guess at its font."""
        if item not in self.items or self.items[item].kind != "text":
            _needs_a_window()
        text = self.items[item]
        (x, y), size = text.coords, text.font_size()
        width = len(text.options["text"]) * size * _LETTER
        left = x - width * {"sw": 0, "se": 1}.get(text.options.get("anchor", ""), 0.5)
        return left, y - size, left + width, y

    def postscript(self, file: str | None = None, **_: object) -> str:
        """An empty page, since the drawing is kept anyway."""
        page = "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 1 1\n"
        if file:
            with builtins.open(file, "w") as written:
                written.write(page)
        return page

    def _add(self, item: Item) -> int:
        self._count += 1
        self.items[self._count] = item
        return self._count


def tkinter() -> ModuleType:
    module = ModuleType("tkinter")
    vars(module).update(
        dict.fromkeys(("Tk", "Frame", "Scrollbar"), Widget),
        **{name.upper(): name for name in ("round", "sunken", "horizontal")},
        Canvas=Canvas,
        PhotoImage=PhotoImage,
        TclError=TclError,
        simpledialog=SimpleNamespace(askstring=_ask_text, askfloat=_ask_number),
    )
    return module


def _ask_text(title: object, prompt: object, **_: object) -> str:
    """A dialog is a question like any other."""
    return builtins.input(f"{title}\n{prompt} ".lstrip())


def _ask_number(title: object, prompt: object, **options: Any) -> float:
    default, least, most = (options.get(it) for it in ("initialvalue", "minvalue", "maxvalue"))
    while True:
        try:
            number = float(_ask_text(title, prompt) or default)  # type: ignore[arg-type]
            if (least is None or number >= least) and (most is None or number <= most):
                return number
        except (TypeError, ValueError):
            pass
        builtins.print("Illegal value. Please try again.")


def _flat(coords: Any) -> list[float]:
    """Tk takes numbers, or sequences of them."""
    if coords and isinstance(coords[0], (tuple, list)):
        return [number for part in coords for number in _flat(part)]
    return list(coords)


def _nothing(*_: object, **__: object) -> None:
    return None


def _needs_a_window(*_: object, **__: object) -> NoReturn:
    ending.end({"lacks": "a window"})
