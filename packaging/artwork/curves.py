"""Curves through points, and their SVG path data.

A figure is written as the points that it passes through: "10,20 30,25! 40,60". The curve is
smooth except at a point marked "!", which is a corner. "|" separates figures.
"""

from collections.abc import Sequence
from itertools import pairwise

Knot = tuple[complex, bool]
Segment = tuple[complex, complex, complex, complex]


def parse(figure: str) -> list[Knot]:
    knots = []
    for word in figure.split():
        x, y = word.rstrip("!").split(",")
        knots.append((complex(float(x), float(y)), word.endswith("!")))
    return knots


def write(points: Sequence[complex], corners: bool = False) -> str:
    return " ".join(f"{p.real:.2f},{p.imag:.2f}{'!' * corners}" for p in points)


def sharp(figures: str) -> str:
    """The same points, joined by straight lines."""
    return " ".join(word if word == "|" else word.rstrip("!") + "!" for word in figures.split())


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def spline(knots: Sequence[Knot], closed: bool) -> list[Segment]:
    count = len(knots)
    points = [point for point, _ in knots]
    tangents: list[complex | None] = []
    for i, (point, corner) in enumerate(knots):
        if corner or (not closed and i in (0, count - 1)):
            tangents.append(None)
        else:
            before, after = point - points[i - 1], points[(i + 1) % count] - point
            tangents.append(unit(unit(before) + unit(after)))
    segments = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        chord = points[j] - points[i]
        along = unit(chord)
        # A free end mirrors the other end's tangent, which makes the segment an arc.
        leave = tangents[i] or along * along * (tangents[j] or along).conjugate()
        arrive = tangents[j] or along * along * (tangents[i] or along).conjugate()
        reach = abs(chord) * 2 / 3 / (1 + abs(leave + arrive) / 2)
        segments.append(
            (points[i], points[i] + leave * reach, points[j] - arrive * reach, points[j])
        )
    return segments


def flatten(segments: Sequence[Segment], step: float = 1.0) -> list[complex]:
    points = [segments[0][0]]
    for a, b, c, d in segments:
        count = max(2, round(abs(d - a) / step))
        for t in (k / count for k in range(1, count + 1)):
            s = 1 - t
            points.append(s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d)
    return points


def spaced(figure: str, count: int) -> list[tuple[complex, complex]]:
    """Evenly spaced places on an open curve, both ends included, each with its direction."""
    points = flatten(spline(parse(figure), closed=False), 0.2)
    steps = list(pairwise(points))
    gap = sum(abs(b - a) for a, b in steps) / (count - 1)
    places: list[tuple[complex, complex]] = []
    run = 0.0
    for a, b in steps:
        if run >= gap * len(places) and len(places) < count - 1:
            places.append((a, unit(b - a)))
        run += abs(b - a)
    return [*places, (points[-1], unit(points[-1] - points[-2]))]


def simplify(points: Sequence[complex], tolerance: float = 0.09) -> list[complex]:
    """Ramer-Douglas-Peucker."""
    if len(points) < 3:
        return list(points)
    along = unit(points[-1] - points[0])
    offsets = [abs(((p - points[0]) / along).imag) if along else abs(p - points[0]) for p in points]
    far = offsets.index(max(offsets))
    if offsets[far] <= tolerance:
        return [points[0], points[-1]]
    return simplify(points[: far + 1], tolerance)[:-1] + simplify(points[far:], tolerance)


# Path data is in whole tenths of a unit and relative, which halves the files.
def _tenths(point: complex) -> complex:
    return complex(round(point.real * 10), round(point.imag * 10))


def _numbers(points: Sequence[complex]) -> str:
    return " ".join(f"{int(p.real)} {int(p.imag)}" for p in points).replace(" -", "-")


def curve_data(segments: Sequence[Segment], closed: bool) -> str:
    data = "M" + _numbers([_tenths(segments[0][0])])
    for a, b, c, d in segments:
        steps = [_tenths(p) - _tenths(a) for p in (b, c, d)]
        straight = abs(b - a) + abs(c - b) + abs(d - c) - abs(d - a) < 1e-4
        data += "l" + _numbers(steps[2:]) if straight else "c" + _numbers(steps)
    return data + "z" * closed


def polygon_data(points: Sequence[complex], closed: bool = True) -> str:
    whole = [_tenths(p) for p in simplify(points)]
    if len(whole) < 2:
        return ""
    steps = [b - a for a, b in pairwise(whole)]
    return f"M{_numbers(whole[:1])}l{_numbers(steps)}{'z' * closed}"
