"""Cutting shapes with shapes. QtSvg ignores clip paths, so the cuts are made in the geometry."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from .curves import polygon_data, unit

Region = QPainterPath
# Keeps hatching off round coordinates, where rounding would decide whether a line exists.
PHASE = 0.3713


def region(points: Sequence[complex]) -> Region:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(p.real, p.imag) for p in points]))
    path.closeSubpath()
    return path


def holds(area: Region, point: complex) -> bool:
    return area.contains(QPointF(point.real, point.imag))


def surrounds(area: Region, points: Sequence[complex]) -> bool:
    """A quick test that errs towards no."""
    xs, ys = [p.real for p in points], [p.imag for p in points]
    return area.contains(QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def region_data(area: Region) -> str:
    return "".join(
        polygon_data([complex(p.x(), p.y()) for p in ring.toList()])
        for ring in area.toSubpathPolygons()
    )


def crescent(area: Region, depth: float) -> Region:
    """The rim of a shape that light from the upper left does not reach."""
    return area.subtracted(area.translated(-depth, -depth * 0.43))


def runs(area: Region, points: Sequence[complex]) -> list[list[complex]]:
    """The stretches of a line that lie inside an area."""
    found: list[list[complex]] = [[]]
    for point in points:
        if holds(area, point):
            found[-1].append(point)
        elif found[-1]:
            found.append([])
    return [run for run in found if len(run) > 1]


def spans(area: Region, along: complex, gap: float) -> list[tuple[complex, complex]]:
    """Where parallel lines, `gap` apart, enter an area and leave it."""
    crossings: dict[int, list[float]] = defaultdict(list)
    # Counted from the area's own corner, so that a sign looks the same wherever it stands.
    corner = complex(area.boundingRect().left(), area.boundingRect().top())
    for ring in area.toSubpathPolygons():
        points = [(complex(p.x(), p.y()) - corner) / along for p in ring.toList()]
        for a, b in pairwise([*points, points[0]]):
            low, high = sorted((a.imag, b.imag))
            for row in range(math.ceil(low / gap - PHASE), math.ceil(high / gap - PHASE)):
                share = ((row + PHASE) * gap - a.imag) / (b.imag - a.imag)
                crossings[row].append(a.real + (b.real - a.real) * share)
    found = []
    for row, places in sorted(crossings.items()):
        ends = [corner + complex(x, (row + PHASE) * gap) * along for x in sorted(places)]
        found += [(a, b) for a, b in zip(ends[::2], ends[1::2], strict=True) if abs(b - a) > 1.8]
    return found


def hatch_data(area: Region, along: complex, gap: float, width: float) -> str:
    """Parallel cuts across an area, each a wedge that swells towards its end, as a gouge's does."""
    half = along * 0.5j * width
    return "".join(polygon_data([a, b + half, b - half]) for a, b in spans(area, along, gap))


def spindle_data(a: complex, b: complex, width: float) -> str:
    way = unit(b - a)
    half, point = way * 0.5j * width, way * min(abs(b - a) * 0.35, 9)
    if abs(b - a) < 22:
        return polygon_data([a, a + point + half, b, b - point - half])
    # Qt fills a level edge at no cost, and one that is nearly level slowly.
    return polygon_data(
        [a, a + point + half, b - point + half, b, b - point - half, a + point - half]
    )


def ruling_data(area: Region, along: complex, gap: float, width: float, ragged: float) -> str:
    """Parallel cuts that are pointed at both ends, and fall short by up to `ragged`."""
    data = ""
    for i, (a, b) in enumerate(spans(area, along, gap)):
        run = b - a
        a, b = a + run * ragged * (i * 0.618 % 1), b - run * ragged * ((i * 0.41 + 0.5) % 1)
        data += spindle_data(a, b, width)
    return data
