"""Keeps matplotlib's figures: when they are shown, saved or closed, and as the run ends."""

from __future__ import annotations

import atexit
import os
import sys
from binascii import b2a_base64
from io import BytesIO
from typing import Any, Callable

from . import charts, imports, pictures

_MOST_PLOTS = 8

# Keeping a figure is outside the time limit, so a loop may do it only so often.
_MOST_LOOKS = 60

# Of an image's longer side.
_PIXELS = 720

# Each figure, with what it held.
_kept: list[tuple[Any, dict[str, Any]]] = []
_looks = 0
_save: Callable[..., object]


def install() -> None:
    imports.adapt("matplotlib", _adapt_matplotlib)
    imports.adapt("matplotlib.figure", lambda module: _adapt_figure(module.Figure))
    imports.adapt("matplotlib.pyplot", _adapt_pyplot)


def _adapt_matplotlib(matplotlib: Any) -> None:
    # A program may ask for a backend that has windows.
    imports.replace(matplotlib, use=lambda *_, **__: None)
    # The names within an SVG would otherwise be random, and pass for the program's own draws.
    matplotlib.rcParams["svg.hashsalt"] = "grader"


def _adapt_figure(figure: Any) -> None:
    global _save
    set_up, _save = figure.__init__, figure.savefig

    def open_figure(self: Any, *args: Any, **options: Any) -> None:
        pictures.expect(_plots, _wipe)
        # matplotlib closes every figure at exit, and what is registered later runs sooner.
        atexit.unregister(_plots)
        atexit.register(_plots)
        set_up(self, *args, **options)

    def savefig(self: Any, fname: Any, *args: Any, **options: Any) -> None:
        _save(self, fname, *args, **options)
        name = os.fspath(fname) if isinstance(fname, (str, os.PathLike)) else None
        _look([self], name)

    imports.replace(figure, __init__=open_figure, savefig=savefig)


def _adapt_pyplot(pyplot: Any) -> None:
    real_close = pyplot.close

    def show(*args: Any, block: bool | None = None, **_: object) -> None:
        """Where it would wait, the windows are closed, so the next plot starts a new figure."""
        block = args[0] if args else block
        if block or (block is None and not pyplot.isinteractive()):
            close("all")

    def close(fig: Any = None) -> None:
        _look(_open_figures())
        real_close(fig)

    imports.replace(pyplot, show=show, close=close)


def _open_figures() -> list[Any]:
    helpers = sys.modules.get("matplotlib._pylab_helpers")
    managers = helpers.Gcf.get_all_fig_managers() if helpers else []
    return [manager.canvas.figure for manager in sorted(managers, key=lambda it: it.num)]


def _wipe() -> None:
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
    _kept.clear()


def _plots() -> list[Any]:
    _look(_open_figures())
    return [{"plot": plot} for _, plot in _kept]


def _look(figures: list[Any], file: str | None = None) -> None:
    global _looks
    for figure in figures:
        _looks += 1
        if _looks <= _MOST_LOOKS:
            imports.uncounted(lambda figure=figure: _keep(figure, file))  # type: ignore[misc]
        elif _kept:
            _kept[-1][1]["gap"] = "size"


def _keep(figure: Any, file: str | None) -> None:
    plot: dict[str, Any] = {"charts": [], "files": [], "image": "", "gap": None}
    try:
        plot["charts"], is_whole = charts.of(figure)
        plot["gap"] = None if is_whole else "size"
    except Exception:
        plot["gap"] = "unreadable"
    if not plot["charts"] and not plot["gap"]:
        return
    # With the same data it is the same plot, though it may have been given a title since.
    same = (old for it, old in _kept if it is figure and _series(old) == _series(plot))
    kept = next(same, plot)
    if kept is plot and len(_kept) == _MOST_PLOTS:
        _kept[-1][1]["gap"] = "size"
        return
    if kept is plot:
        _kept.append((figure, plot))
    if kept is plot or kept["charts"] != plot["charts"]:
        kept.update(charts=plot["charts"], image=_image(figure))
    if isinstance(file, str):
        name = file.replace("\\", "/").rpartition("/")[2]
        # matplotlib adds this ending.
        kept["files"].append(name if "." in name else name + ".png")


def _series(plot: dict[str, Any]) -> list[object]:
    return [chart["series"] for chart in plot["charts"]]


def _image(figure: Any) -> str:
    """A PNG in Base64, or nothing if the figure cannot be drawn."""
    image = BytesIO()
    try:
        dpi = _PIXELS / max(figure.get_size_inches())
        _save(figure, image, format="png", dpi=dpi, metadata={"Software": None})
    except Exception:
        return ""
    return b2a_base64(image.getvalue(), newline=False).decode()
