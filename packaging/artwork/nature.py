"""Trees, flowers, hills and weather, for the aces and the small scenes."""

import math

from .curves import parse, sharp, spaced
from .figures import box, oval, scallops, teeth
from .palette import (
    BROWN,
    DARKER,
    GOLD,
    GREEN,
    LIME,
    RED,
    SKY,
    STEEL,
    WHITE,
    YELLOW,
)
from .pen import Pen


def fir(pen: Pen, x: float, y: float, size: float, colour: str = GREEN) -> None:
    with pen.at(x, y, size):
        pen.shape(box(-2, -8, 2, 0), BROWN, line=1.1)
        pen.shape(
            "0,-46! 4,-38 8,-32! 4.4,-32.6! 8,-25 12,-20! 6.6,-21! 11,-12 16,-7! 0,-5.6 "
            "-16,-7! -11,-12 -6.6,-21! -12,-20! -8,-25 -4.4,-32.6! -8,-32! -4,-38",
            colour,
            5,
            line=1.3,
        )


def tree(pen: Pen, x: float, y: float, size: float, colour: str = GREEN) -> None:
    with pen.at(x, y, size):
        pen.shape(
            scallops("0,-22 -14,-26 -14,-40 -1,-50 13,-43 16,-28 0,-22", 14, 1.7),
            DARKER[colour],
            line=1.1,
        )
        pen.shape(
            "-5,0! -2.2,-8 -2.4,-17 -9,-28! -0.6,-21! 1,-33! 2,-21! 9,-28! 2.6,-16 2.4,-8 5,0!",
            BROWN,
            1.6,
            line=1.1,
        )
        for dx, dy in ((-1, -43), (-10, -36), (10, -37), (-12, -26), (12, -26)):
            with pen.at(dx, dy):
                pen.shape(
                    scallops("0,4.6 -7.6,2 -5,-4.6 3,-5.6 8,1 0,4.6", 9, 1.3), colour, 1.8, line=0.9
                )
                pen.cut("-5,-1 -3.6,-2.8 -1.4,-2.4 | -1,0.6 0.6,-1.6 3,-1.2", 1.2, LIME)


def bush(pen: Pen, x: float, y: float, size: float, colour: str = GREEN) -> None:
    with pen.at(x, y, size):
        pen.shape(scallops("-16,0 -12,-10 0,-15 12,-10 16,0", 6, 2.6), colour, 4, line=1.3)
        pen.cut("-9,-6 -6,-3.6 -3,-5.6 | -1,-10 2,-7.6 5,-9.6", 1.1)


def peak(pen: Pen, x: float, y: float, size: float, flip: bool = False) -> None:
    with pen.at(x, y, size, flip=flip):
        outline = sharp(
            "-48,0 -32,-26 -25,-29 -12,-52 -7,-54 0,-68 10,-52 15,-50 26,-29 32,-26 48,0"
        )
        pen.fill(outline, SKY)
        with pen.inside(outline):
            pen.fill(sharp("0,-70 -2,-50 5,-38 1,-24 10,0 50,0 50,-70"), DARKER[STEEL])
            pen.shape(
                sharp("-30,-72 -24,-35 -15,-41 -11,-33 -4,-44 3,-35 9,-43 15,-35 25,-40 30,-72"),
                WHITE,
                line=0.9,
            )
            pen.hatch(sharp("0,-68 -1,-50 3,-36 9,-43 15,-35 24,-39 20,-60"), -50, 3, 0.9)
        pen.line(outline, 1.3, closed=True)


def sky(pen: Pen, colour: str, ruling: str) -> None:
    """An engraved sky: long cuts that thin out towards the horizon."""
    pen.fill(box(0, 0, 250, 204), colour)
    for row in range(17):
        y, shift = 12 + row * 7, row * 37 % 70
        for x in range(shift - 84, 250, 84):
            pen.cut(f"{x},{y} {x + 39},{y - 1.2} {x + 78},{y}", 3.6 - row * 0.15, ruling)


def land(pen: Pen, horizon: str, colour: str) -> None:
    """Ground from a skyline down, hatched along its crest."""
    pen.shape(f"{horizon}! 254,204! -4,204!".replace(" ", "! ", 1), colour, line=1.3)
    crest(pen, horizon, 84, 5)


def crest(pen: Pen, horizon: str, count: int, depth: float) -> None:
    pen.comb(
        (
            point,
            point + (-0.7 + 1j) * depth * (1 + 0.55 * math.sin(i * 0.31) + 0.2 * math.sin(i * 1.3)),
        )
        for i, (point, _) in enumerate(spaced(horizon, count))
    )


def cloud(pen: Pen, x: float, y: float, size: float = 1) -> None:
    with pen.at(x, y, size):
        pen.shape("-20,4! -18,-2 -11,-3! -6,-10 4,-10 8,-5! 15,-4 20,4!", WHITE, 2.4, line=1.1)


def sun(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.shape(teeth(f"{oval(x, y, radius)} {x + radius},{y}", 14, radius * 0.6), GOLD, line=0.9)
    pen.dots(f"{x},{y}", radius, YELLOW, 1.1)


def birds(pen: Pen, points: str) -> None:
    for point, _ in parse(points):
        with pen.at(point.real, point.imag):
            pen.cut("-7,-1 -3,-2.4 0.4,1.6 | -0.4,1.6 3,-3 7,-2.6", 1.6)


def grass(pen: Pen, points: str) -> None:
    for point, _ in parse(points):
        with pen.at(point.real, point.imag):
            pen.line("-4,-4 -1.4,0 | 0,-5.6 0,0 | 4,-4 1.4,0", 0.9)


def tulip(pen: Pen, x: float, y: float, size: float, turn: float = 0, colour: str = RED) -> None:
    """The tulip of Hungarian embroidery, its base at the given point."""
    with pen.at(x, y, size, turn):
        pen.shape("0,0! -4.6,-10 0,-20! 4.6,-10", RED if colour == YELLOW else YELLOW, line=1.2)
        for _ in pen.both_sides():
            pen.shape("0,1! -6.6,-2 -8,-9 -8,-14 -11.6,-18! -4.6,-15.6 -1,-8", colour, line=1.2)


def flower(pen: Pen, x: float, y: float, radius: float, colour: str, heart: str = YELLOW) -> None:
    ring = f"{oval(x, y, radius * 0.68)} {x + radius * 0.68},{y}"
    pen.shape(scallops(ring, 6, radius * 0.42), colour, line=0.9)
    pen.dots(f"{x},{y}", radius * 0.33, heart, 0.6)


def blade(pen: Pen, x: float, y: float, length: float, turn: float, colour: str = GREEN) -> None:
    """A simple leaf that grows from the given point."""
    with pen.at(x, y, length / 20, turn):
        pen.shape("0,0! -4.4,-9 0,-20! 4.4,-9", colour, line=1.1)


def flames(pen: Pen, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size):
        pen.shape(
            "-16,0! -22,-12 -19,-24 -22,-34! -13,-28 -11,-22! -11,-36 -3,-48 -3,-62! 7,-48 "
            "8,-32! 12,-37 13,-46! 20,-32 18,-20! 24,-24! 22,-9 15,0!",
            RED,
            3,
            line=1.3,
        )
        pen.fill(
            "-10,0! -15,-9 -14,-19! -8,-12! -6,-26 -1,-40! 3,-28 4,-17! 11,-27! 14,-12 9,0!", YELLOW
        )
        pen.fill("-4,0! -5,-8 0,-19! 4,-8 3,0!", WHITE)
