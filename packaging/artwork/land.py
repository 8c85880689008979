"""Engraved scenery: foliage, rock, mountains, water and corn.

The roughness comes from dice that are seeded with the thing's place, so it never changes.
"""

import cmath
import math
from itertools import pairwise
from random import Random

from .curves import points, sharp, spaced, unit, write
from .figures import swollen
from .palette import (
    BROWN,
    CORN,
    DARKER,
    GOLD,
    GREEN,
    LIME,
    PINE,
    SKY,
    STONE,
    STRAW,
    TAN,
    WHITE,
    YELLOW,
)
from .pen import Pen


def dice(*place: object) -> Random:
    return Random(str(place))


def rough(figure: str, step: float = 7, depth: float = 1.5) -> str:
    """Straight lines through the points, broken as the edge of a rock is."""
    luck = dice(figure)
    corners = points(figure)
    edge = []
    for a, b in pairwise(corners):
        count = max(1, round(abs(b - a) / step + 0.01))
        edge.append(a)
        for i in range(1, count):
            aside = unit(b - a) * 1j * depth * (-1) ** i * luck.uniform(0.2, 1)
            edge.append(a + (b - a) * (i + luck.uniform(-0.3, 0.3)) / count + aside)
    return write([*edge, corners[-1]], corners=True)


def _leafy(luck: Random, centre: complex, across: float, down: float) -> str:
    count = round(5 + (across + down) * 0.42)
    words = []
    for i in range(2 * count):
        way = cmath.rect(1, math.pi * (i + luck.uniform(-0.3, 0.3)) / count)
        point = complex(way.real * across, way.imag * down)
        point += way * (luck.uniform(0.2, 1.8) if i % 2 else -luck.uniform(0.6, 2))
        words.append(write([centre + point], corners=not i % 2))
    return " ".join(words)


def foliage(pen: Pen, places: str, across: float, down: float, colour: str = GREEN) -> None:
    """Masses of leaves, each lit from above and lying on its own black shadow."""
    light = {GREEN: LIME, PINE: GREEN, LIME: STRAW, GOLD: YELLOW}[colour]
    for centre in points(places):
        luck = dice(centre, across)
        size = luck.uniform(0.88, 1.12)
        wide, deep = across * size, down * size
        mass = _leafy(luck, centre, wide, deep)
        with pen.at(0.4, 0.9):
            pen.fill(swollen(mass, 1.6))
        pen.fill(mass, colour)
        lit = centre - complex(wide * 0.2, deep * 0.3)
        pen.fill(sharp(_leafy(luck, lit, wide * 0.62, deep * 0.48)), light)
        leaves = []
        for i in range(round(wide * deep / 5.5)):
            way = cmath.rect(math.sqrt(luck.uniform(0.05, 0.75)), i * 2.4)
            if way.imag + way.real * 0.5 > -0.35:
                root = centre + complex(way.real * wide, way.imag * deep)
                leaves.append((root, root + cmath.rect(3, luck.uniform(-2.6, -1.7))))
        pen.comb(leaves, 1.5)


def oak(pen: Pen, x: float, y: float, size: float, colour: str = GREEN) -> None:
    """A hundred units high."""
    with pen.at(x, y, size):
        foliage(pen, "2,-70", 25, 19, PINE)
        trunk = (
            "-11,1! -5,-9 -5,-28 -8,-42 -22,-58! -18,-60! -3,-46! -1,-70! 3,-70! 3,-47! "
            "19,-62! 22,-59! 7,-40 5,-24 6,-8 12,1!"
        )
        pen.shape(trunk, BROWN, 3.4, line=1.2)
        pen.cut("-4,-3 -2,-16 -2,-30 | -1,-26 -2,-36 -6,-45", 1.1)
        foliage(pen, "2,-91 -15,-82 19,-80 -27,-65 28,-62 -3,-73", 14, 9, colour)
        foliage(pen, "-22,-52 19,-50", 10, 6, colour)


def spruce(pen: Pen, x: float, y: float, height: float, light: str = GREEN) -> None:
    luck = dice(x, height)
    tiers = round(3 + height / 11)
    foot, top = complex(x, y), complex(x, y - height)
    edges, boughs = [], []
    for side in (-1, 1):
        edge = []
        for tier in range(1, tiers + 1):
            down = height * 0.9 * tier / tiers
            reach = side * (1.5 + down * 0.24) * luck.uniform(0.82, 1.15)
            tip = top + complex(reach, down + luck.uniform(-1, 1))
            edge += [tip, top + complex(reach * 0.42, down - 1.4)]
            root = top + complex(side * 0.8, down - height / tiers * 0.8)
            boughs.append((side, root, tip))
        edges.append(edge)
    pen.comb([(foot, top)], 2 + height / 25)
    pen.shape(write([top, *edges[0], *edges[1][::-1]], corners=True), PINE, line=0.9)
    pen.comb(((root, tip) for side, root, tip in boughs if side < 0), 2.8, light)
    pen.comb(((root + 2j, tip) for side, root, tip in boughs if side > 0), 3.6)


def alps(pen: Pen, ridge: str, colour: str = WHITE) -> None:
    """A range that stands on y = 0. Its points are valleys and peaks by turns."""
    corners = points(ridge)
    slopes = [rough(write(pair), 8, 1.7) for pair in pairwise(corners)]
    skyline = " ".join(slope.rsplit(" ", 1)[0] for slope in slopes) + " " + write(corners[-1:])
    pen.fill(f"{sharp(skyline)} {corners[-1].real},0! {corners[0].real},0!", colour)
    for i in range(1, len(corners) - 1, 2):
        peak, valley = corners[i : i + 2]
        drop = -peak.imag
        spur = rough(
            write(
                [
                    complex(valley.real, 0),
                    peak + drop * (0.1 + 0.55j),
                    peak + drop * (0.25j - 0.04),
                    peak,
                ]
            ),
            7,
            2.4,
        )
        face = f"{slopes[i]} {spur.rsplit(' ', 1)[0]}"
        pen.fill(face, DARKER[SKY])
        pen.rule(face, 58, 2.6, 1, ragged=0.16)
        gullies = [
            peak + (corners[i - 1] - peak) * share + 3 for share in (0.15, 0.3, 0.46, 0.6, 0.76)
        ]
        pen.comb(((p, p + drop * (0.2j - 0.06)) for p in gullies), 1.5)
    pen.line(sharp(skyline), 1)


def crag(pen: Pen, corners: str, clefts: str = "", colour: str = STONE) -> None:
    """A rock. Each cleft runs down from a point, with a face in shadow to its right."""
    outline = rough(corners)
    pen.shape(outline, colour, 4, 5, 1.2)
    with pen.inside(outline):
        for top in points(clefts):
            luck = dice(top)
            long, wide = luck.uniform(20, 36), luck.uniform(7, 16)
            lean = luck.uniform(-0.45, 0.35)
            knee, foot = top + (lean - 0.3 + 1j) * long * 0.4, top + (lean + 1j) * long
            brow = top + complex(wide, luck.uniform(2, 9))
            face = rough(write([top, brow, foot + wide * 0.4, foot, knee]), 8, 1.2)
            pen.fill(face, DARKER[colour])
            pen.rule(face, 66, 2.3, 1.2, ragged=0.12)
            pen.comb([(top, knee), (knee, top), (knee, foot), (top, top - 8 - 5j)], 2.2)
            pen.comb([(knee, knee - 7 + 4j), (foot - 3 - 7j, foot - 9 - 3j)], 1.1)


def bank(pen: Pen, skyline: str, colour: str, floor: float = 4) -> None:
    """Ground from a skyline down, modelled with cuts that follow the slope."""
    first, *_, last = points(skyline)
    top = skyline.replace(" ", "! ", 1) + "!"
    pen.shape(f"{top} {last.real},{floor}! {first.real},{floor}!", colour, line=1.1)
    luck = dice(skyline)
    strokes = []
    for i, (point, way) in enumerate(spaced(skyline, round((last.real - first.real) / 11))):
        for row in range(1 + (i * 3 + 1) % 4):
            root = point + complex(luck.uniform(-3, 3), 2.2 + row * 2.4)
            strokes.append((root, root + way * luck.uniform(8, 17) + 0.8j))
    pen.comb(strokes, 1.1)


def tufts(pen: Pen, places: str, height: float = 7) -> None:
    pen.comb(
        (
            (root + k * 1.3, root + complex(k * 2.6 + 1, -height * (1 - abs(k) * 0.2)))
            for root in points(places)
            for k in (-2, -1, 0, 1, 2)
        ),
        1.2,
    )


def corn(pen: Pen, left: float, right: float, top: float, foot: float) -> None:
    """The edge of a standing crop."""
    luck = dice(left, top)
    crest = rough(f"{left},{top} {right},{top}", 2.6, 2.6)
    pen.shape(f"{crest} {right},{foot}! {left},{foot}!", CORN, line=0.8)
    xs = [left + 2 + i * 3.2 for i in range(int((right - left - 2) / 3.2))]
    tall = foot - top
    pen.comb(
        ((complex(x, foot), complex(x + 2, foot - tall * luck.uniform(0.4, 0.8))) for x in xs),
        1.1,
        BROWN,
    )
    ears = [complex(x + 1, top + luck.uniform(5, 9)) for x in xs[::2]]
    pen.comb(((ear, ear + 2 - 6j) for ear in ears), 2, TAN)


def cloud(pen: Pen, x: float, y: float, size: float = 1, colour: str = WHITE) -> None:
    with pen.at(x, y, size):
        top = "-32,2! -25,-3 -19,-3! -16,-9 -9,-9! -3,-16 7,-12! 14,-12 17,-6! 24,-5 27,-1! 36,2!"
        pen.fill(f"{top} 0,4!", colour)
        pen.rule("-30,-1! 4,-4! 12,-9! 20,-3! 40,1! 20,6! -20,6!", 0, 2.2, 0.8, ragged=0.3)
        pen.line(top, 0.8)
