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


def points(figure: str) -> list[complex]:
    return [point for point, _ in parse(figure)]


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
        count = max(3, round(abs(d - a) / step + 0.01))
        for t in (k / count for k in range(1, count + 1)):
            s = 1 - t
            points.append(s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d)
    return points


def spaced(figure: str, count: int) -> list[tuple[complex, complex]]:
    """Evenly spaced places on an open curve, both ends included, each with its direction."""
    points = flatten(spline(parse(figure), closed=False), 1.5)
    steps = list(pairwise(points))
    gap = sum(abs(b - a) for a, b in steps) / (count - 1)
    places: list[tuple[complex, complex]] = []
    run = 0.0
    for a, b in steps:
        way, length = unit(b - a), abs(b - a)
        while run + length > gap * len(places) and len(places) < count - 1:
            places.append((a + way * (gap * len(places) - run), way))
        run += length
    return [*places, (points[-1], unit(points[-1] - points[-2]))]


def simplify(points: Sequence[complex], tolerance: float = 0.14) -> list[complex]:
    """Ramer-Douglas-Peucker."""
    if len(points) < 3:
        return list(points)
    first = points[0]
    back = unit(points[-1] - first).conjugate()
    offsets = [abs(((p - first) * back).imag if back else p - first) for p in points]
    far = offsets.index(max(offsets))
    if offsets[far] <= tolerance:
        return [first, points[-1]]
    return simplify(points[: far + 1], tolerance)[:-1] + simplify(points[far:], tolerance)


def _joined(one: Segment, other: Segment) -> Segment | None:
    """One segment that does for two, if there is such. Qt's time goes by the segment."""
    (a, b, before, joint), (_, after, c, d) = one, other
    if (unit(joint - before) * unit(after - joint).conjugate()).real < 0.999:
        return None
    t = abs(joint - before) / (abs(joint - before) + abs(after - joint))
    s = 1 - t
    b, c = a + (b - a) / t, d + (c - d) / s
    left, middle, right = a * s + b * t, b * s + c * t, c * s + d * t
    misses = abs(left * s + middle * t - before), abs(middle * s + right * t - after)
    return (a, b, c, d) if max(misses) < 0.16 else None


def anticlockwise(points: Sequence[complex]) -> bool:
    return sum((a.conjugate() * b).imag for a, b in pairwise([*points, points[0]])) < 0


# Path data is in whole tenths of a unit and relative, which halves the files. Closed figures all
# run clockwise, so that those of one colour can share a path without making holes in each other.
def _tenths(points: Sequence[complex]) -> list[tuple[int, int]]:
    # The odd amount keeps halves from rounding either way on different processors.
    return [(round(p.real * 10 + 0.0037), round(p.imag * 10 + 0.0037)) for p in points]


def curve_data(segments: Sequence[Segment], closed: bool) -> str:
    if closed and anticlockwise([point for segment in segments for point in segment]):
        segments = [(d, c, b, a) for a, b, c, d in reversed(segments)]
    fewer = [segments[0]]
    for segment in segments[1:]:
        both = _joined(fewer[-1], segment)
        fewer[-1:] = [both] if both else [fewer[-1], segment]
    data = "M{} {}".format(*_tenths(fewer[0])[0])
    for segment in fewer:
        a, b, c, d = segment
        back = unit(d - a).conjugate()
        straight = max(abs(((b - a) * back).imag), abs(((c - a) * back).imag)) < 0.1
        (x, y), *rest = _tenths([a, d] if straight else segment)
        data += "cl"[straight] + " ".join(f"{u - x} {v - y}" for u, v in rest)
    return data.replace(" -", "-") + "z" * closed


def polygon_data(points: Sequence[complex], closed: bool = True) -> str:
    kept = simplify(points) if len(points) > 6 else points
    if len(kept) < 2:
        return ""
    whole = _tenths(kept[::-1] if closed and anticlockwise(kept) else kept)
    steps = " ".join(f"{u - x} {v - y}" for (x, y), (u, v) in pairwise(whole))
    return f"M{whole[0][0]} {whole[0][1]}l{steps}{'z' * closed}".replace(" -", "-")
