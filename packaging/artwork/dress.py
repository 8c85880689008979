"""Trimmings that the courts share: slashes, plumes, fur, ruffs and chains."""

import math

from .curves import parse, spaced, write
from .figures import along, rungs, scallops, sides
from .palette import DARKER, INK, WHITE, YELLOW
from .pen import Pen


def cloth(pen: Pen, outline: str, colour: str, folds: str = "", shade: float = 7) -> None:
    pen.shape(outline, colour, shade, shade * 0.9, line=1.8)
    with pen.inside(outline):
        for fold in folds.split("|") if folds else ():
            crease(pen, fold, colour)


def crease(pen: Pen, fold: str, colour: str) -> None:
    """A fold: a cut, with tone and a comb of short strokes on its shaded side."""
    with pen.at(1.5, 0.8):
        pen.cut(fold, 4.4, DARKER[colour])
    pen.cut(fold, 1.9)
    knots = parse(fold)
    places = spaced(fold, max(4, round(abs(knots[-1][0] - knots[0][0]) / 2.6)))
    teeth = []
    for i, (point, way) in enumerate(places[1:-1], 1):
        side = way * (1j if (way * 1j * (1 - 0.6j)).real > 0 else -1j) + way * 0.45
        teeth.append((point, point + side * 4.6 * math.sin(math.pi * i / (len(places) - 1))))
    pen.comb(teeth)


def slashes(pen: Pen, figures: str, width: float, colour: str) -> None:
    """Openings in a garment through which the lining shows."""
    pen.cut(figures, width + 2, INK)
    pen.cut(figures, width, colour)


def plume(pen: Pen, spine: str, width: float, colour: str) -> None:
    """An ostrich feather, from its quill to its tip."""
    left, right = sides(spine, *(width * k for k in (0.15, 0.65, 0.95, 1, 0.9, 0.35)))
    pen.shape(f"{scallops(left, 7, 1.6)} {scallops(right, 7, 1.6)}", colour, 2.5, line=1.2)
    for point, way in spaced(spine, 9)[1:-2]:
        for side in (1j, -1j):
            barb = [
                point,
                point + way * width * (0.2 + 0.13 * side),
                point + way * width * (0.34 + 0.4 * side),
            ]
            pen.cut(write(barb), 0.85)
    pen.cut(spine, 1.4)


def quill(pen: Pen, spine: str, width: float, colour: str, bars: int) -> None:
    """A stiff, barred feather."""
    left, right = sides(spine, *(width * k for k in (0.25, 0.85, 1, 0.85, 0.55, 0.02)))
    outline = f"{left}! {right}!"
    pen.shape(outline, colour, line=1.1)
    with pen.inside(outline):
        pen.line(rungs(spine, bars, width * 1.4, 0.6), 1.2)
    pen.line(spine, 0.8)


def fur(pen: Pen, spine: str, widths: tuple[float, ...], colour: str, tufts: int = 12) -> None:
    left, right = sides(spine, *widths)
    pen.shape(f"{scallops(left, tufts, 1.3)} {scallops(right, tufts, 1.3)}", colour, 3, line=1.3)
    for i, (point, way) in enumerate(spaced(spine, tufts + 2)[1:-1]):
        start = point + way * 1j * min(widths) * (0.22 if i % 2 else -0.22)
        pen.cut(write([start - way * 3.5, start + way * 0.8j, start + way * 3.5]), 1.1)


def ermine_tails(pen: Pen, points: str) -> None:
    for point, _ in parse(points):
        with pen.at(point.real, point.imag):
            pen.fill("0,-3.6! 1.9,1.6 0.4,4.6! -1.7,1.8")


def ermine(pen: Pen, spine: str, widths: tuple[float, ...], tails: int) -> None:
    left, right = sides(spine, *widths)
    lobes = tails * 2 + 1
    pen.shape(f"{scallops(left, lobes, 1)} {scallops(right, lobes, 1)}", WHITE, 3, line=1.4)
    ermine_tails(pen, " ".join(along(spine, lobes).split()[1::2]))


def ruff(pen: Pen, spine: str, width: float, pleats: int) -> None:
    """A pleated collar or cuff."""
    left, right = sides(spine, *[width] * 5)
    pen.shape(f"{scallops(left, pleats, 1)} {scallops(right, pleats, 1.6)}", WHITE, line=1.2)
    pen.cut(rungs(spine, pleats + 1, width), 1)


def chain(pen: Pen, spine: str, links: int, radius: float = 2.4, colour: str = YELLOW) -> None:
    pen.dots(along(spine, links), radius, colour, 1)


def braid(pen: Pen, spine: str, width: float, colour: str, studs: int, stud: str = INK) -> None:
    """A studded strap or hem."""
    pen.rod(spine, width, colour)
    pen.dots(along(spine, studs), width * 0.2, stud)
