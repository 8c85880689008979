"""Cutting shapes with shapes. QtSvg ignores clip paths, so the cuts are made in the geometry."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from .curves import polygon_data

Region = QPainterPath


def region(points: Sequence[complex]) -> Region:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(p.real, p.imag) for p in points]))
    path.closeSubpath()
    return path


def holds(area: Region, point: complex) -> bool:
    return area.contains(QPointF(point.real, point.imag))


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


def hatch_data(area: Region, along: complex, gap: float, width: float) -> str:
    """Parallel cuts across an area, each a wedge that swells towards its end, as a gouge's does."""
    box = area.boundingRect()
    centre = complex(box.center().x(), box.center().y())
    radius = abs(complex(box.width(), box.height())) / 2
    across = along * 1j
    data = ""
    for row in range(-int(radius / gap), int(radius / gap) + 1):
        steps = range(-int(radius * 3), int(radius * 3) + 1)
        for run in runs(area, [centre + across * row * gap + along * k / 3 for k in steps]):
            if len(run) > 5:
                half = across * width / 2
                data += polygon_data([run[0], run[-1] + half, run[-1] - half])
    return data
