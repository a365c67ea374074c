"""Reads the data, kinds and labels of a matplotlib figure, however it was made."""

from __future__ import annotations

from typing import Any, Iterable, Iterator

from . import pictures

_LONGEST_LABEL = 200
_NO_LINE = ("None", "none", "", " ")


def of(figure: Any) -> tuple[list[dict[str, Any]], bool]:
    """A chart for each pair of axes that has anything in it, and whether all their data fits."""
    charts, room = [], pictures.MOST_POINTS
    for axes in figure.axes:
        is_key = hasattr(axes, "_colorbar") or axes.get_label() == "<colorbar>"
        all_series = []
        for series in () if is_key else _series(axes):
            room -= max(len(series["points"]), 1)
            if room < 0:
                series["points"] = series["names"] = []
                all_series.append(series)
                break
            all_series.append(series)
        if all_series:
            charts.append({**_labels(figure, axes), "series": all_series})
    return charts, room >= 0


def _labels(figure: Any, axes: Any) -> dict[str, Any]:
    """A label of the whole figure, or of an axis that is shared, serves each chart."""

    def first(texts: Iterable[str], of_figure: str) -> str:
        whole = getattr(figure, of_figure, None)
        found = (text for text in (*texts, whole.get_text() if whole else "") if text.strip())
        return next(found, "")[:_LONGEST_LABEL]

    def sharing(group: Any) -> list[Any]:
        return [axes, *(it for it in figure.axes if group.joined(axes, it))]

    legends = [legend for legend in (axes.get_legend(), *figure.legends) if legend]
    return {
        "title": first(map(axes.get_title, ("center", "left", "right")), "_suptitle"),
        "x_label": first(
            (it.get_xlabel() for it in sharing(axes.get_shared_x_axes())), "_supxlabel"
        ),
        "y_label": first(
            (it.get_ylabel() for it in sharing(axes.get_shared_y_axes())), "_supylabel"
        ),
        "legend": [it.get_text()[:_LONGEST_LABEL] for one in legends for it in one.get_texts()],
    }


def _series(axes: Any) -> Iterator[dict[str, Any]]:
    if axes.name == "3d":
        yield _one("other", [])
        return
    # A line across the whole chart, as `axhline` draws, is not in the data's coordinates.
    for line in axes.lines:
        if line.get_transform() == axes.transData and len(line.get_xydata()):
            yield _one("scatter" if line.get_linestyle() in _NO_LINE else "line", line.get_xydata())
    bars = [it for it in axes.containers if _is(it, "BarContainer") and it.patches]
    # Clearing some bars leaves their container behind.
    bars = [it for it in bars if it.patches[0].axes is axes]
    yield from (_bars(axes, it) for it in bars)
    dots = [it for it in axes.collections if _is(it, "PathCollection")]
    yield from (_one("scatter", it.get_offsets().tolist()) for it in dots)
    slices = [it for it in axes.patches if _is(it, "Wedge")]
    if slices:
        shares = [(at, (it.theta2 - it.theta1) / 360) for at, it in enumerate(slices)]
        yield _one("pie", shares, [it.get_label() for it in slices])
    shadows = [it for it in axes.patches if _is(it, "Shadow")]
    patches = len(slices) + len(shadows) + sum(len(it.patches) for it in bars)
    if (
        axes.images
        or axes.tables
        or len(axes.collections) > len(dots)
        or len(axes.patches) > patches
    ):
        yield _one("other", [])


def _bars(axes: Any, container: Any) -> dict[str, Any]:
    is_lying = getattr(container, "orientation", None) == "horizontal"
    bars = [
        (it.get_y(), it.get_height(), it.get_width())
        if is_lying
        else (it.get_x(), it.get_width(), it.get_height())
        for it in container.patches
    ]
    points = [(start + width / 2, length) for start, width, length in bars]
    gaps = [abs(b[0] - a[0] - a[1]) / abs(a[1] or 1) for a, b in zip(bars, bars[1:])]
    if gaps and max(gaps) < 1e-6:
        return _one("histogram", points)
    axis = axes.yaxis if is_lying else axes.xaxis
    places = list(axis.get_majorticklocs())
    ticks = dict(zip(places, axis.get_major_formatter().format_ticks(places)))
    return _one(
        "bar", points, [ticks.get(middle) or ticks.get(round(middle, 6)) for middle, _ in points]
    )


def _one(kind: str, points: Iterable[Any], names: Iterable[Any] = ()) -> dict[str, Any]:
    # A missing value leaves a hole in the chart.
    pairs = [(x, y) for x, y in points if None not in (x, y) and pictures.are_finite(x, y)]
    names = list(names)
    is_named = len(names) == len(pairs) and all(it and not it.startswith("_") for it in names)
    return {
        "kind": kind,
        "points": [[float(f"{x:.12g}"), float(f"{y:.12g}")] for x, y in pairs],
        "names": [name[:_LONGEST_LABEL] for name in names] if is_named else [],
    }


def _is(artist: object, kind: str) -> bool:
    return any(base.__name__ == kind for base in type(artist).__mro__)
