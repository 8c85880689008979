"""Outlines that are easier to compute than to write."""

from itertools import pairwise

from .curves import anticlockwise, parse, spaced, unit, write


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    down = across if down is None else down
    ring = [1, 0.707 + 0.707j, 1j, -0.707 + 0.707j, -1, -0.707 - 0.707j, -1j, 0.707 - 0.707j]
    points = ring[::2] if down == across else ring
    return write([complex(x + p.real * across, y + p.imag * down) for p in points])


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!"


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    corners = [
        (complex(left + radius, top + radius), -1),
        (complex(right - radius, top + radius), -1j),
        (complex(right - radius, bottom - radius), 1),
        (complex(left + radius, bottom - radius), 1j),
    ]
    return " ".join(
        f"{write([c + way * radius], True)} {write([c + way * radius * (0.7071 + 0.7071j)])} "
        f"{write([c + way * radius * 1j], True)}"
        for c, way in corners
    )


def scallops(figure: str, count: int, depth: float) -> str:
    """A curve turned into a row of lobes, which bulge to the left of the way that it runs."""
    places = [point for point, _ in spaced(figure, count + 1)]
    words = [write(places[:1], corners=True)]
    for a, b in pairwise(places):
        crest = (a + b) / 2 - (b - a) / abs(b - a) * 1j * depth
        words += [write([crest]), write([b], corners=True)]
    return " ".join(words)


def teeth(figure: str, count: int, depth: float) -> str:
    """Like `scallops`, but pointed."""
    return " ".join(word.rstrip("!") + "!" for word in scallops(figure, count, depth).split())


def swollen(figure: str, by: float) -> str:
    """A closed figure grown on all sides. In ink, it makes an outline that is quick to draw."""
    knots = parse(figure)
    ring = [point for point, _ in knots]
    outwards = 1j if anticlockwise(ring) else -1j
    words = []
    for i, (point, corner) in enumerate(knots):
        way = unit(point - ring[i - 1]) + unit(ring[(i + 1) % len(ring)] - point)
        reach = by / max(abs(way) / 2, 0.6) if corner else by
        words.append(write([point + unit(way) * outwards * reach], corner))
    return " ".join(words)


def along(figure: str, count: int) -> str:
    """Evenly spaced points of a curve, for buttons and pearls."""
    return write([point for point, _ in spaced(figure, count)])


def rungs(figure: str, count: int, length: float, lean: float = 0) -> str:
    """Short strokes across a curve."""
    return " | ".join(
        write(
            [
                point - way * complex(lean, 1) * length / 2,
                point + way * complex(lean, 1) * length / 2,
            ]
        )
        for point, way in spaced(figure, count)
    )


def between(first: str, last: str, count: int) -> str:
    """Curves that step from one to another with as many points: strands, pleats, stripes."""
    pairs = [(a, b) for (a, _), (b, _) in zip(parse(first), parse(last), strict=True)]
    return " | ".join(
        write([a + (b - a) * i / (count - 1) for a, b in pairs]) for i in range(count)
    )


def sides(spine: str, *widths: float) -> tuple[str, str]:
    """The two edges of a band that has these widths at even steps. They run head to tail."""
    places = list(zip(spaced(spine, len(widths)), widths, strict=True))
    left = [point - way * 1j * width / 2 for (point, way), width in places]
    right = [point + way * 1j * width / 2 for (point, way), width in places]
    return write(left), write(right[::-1])


def band(spine: str, *widths: float) -> str:
    """The outline of such a band, with square ends."""
    return " ".join(edge.replace(" ", "! ", 1) + "!" for edge in sides(spine, *widths))
