"""A horse's head, from the side and turned to us, with mane and tack. The poll is the origin."""

import cmath
import math

from ..curves import spaced
from ..dress import braid
from ..palette import (
    DARKER,
    WHITE,
    WINE,
    YELLOW,
)
from ..pen import Pen

BROW = "5,2 -8,-5 -22,-5 -38,-1 -55,2.6 -66,4.6 -73,10 -75,18"
JOWL = "-44,28 -36,30.5! -27,37.5 -14,39 -3,33 4,19"
SHUT = "-71,23! -68.5,24.4! -68,28 -61,30.6 -54,28"
NEIGHING = "-71,22.6! -62,21 -55,22.6 -60,26 -67,29.6! -64,34 -57,34 -51,29.6"


def horse_eye(pen: Pen) -> None:
    pen.shape("-6.5,1.4! -2,-3 3,-3 6.4,0! 1,3.4", WHITE, line=1.3)
    pen.dots("-0.6,0", 3.1)
    pen.dots("-1.2,-1.2", 0.9, WHITE)
    pen.cut("-8,-2 -1,-6.4 8,-3.6", 1.4)


def horse_ear(pen: Pen, coat: str) -> None:
    pen.shape("-5,3! -6,-7 -1,-20! 5,-9 5,3!", coat, 2)
    pen.cut("-0.6,1 -1.4,-6 -1,-15", 3.2)


def side_head(pen: Pen, coat: str, neighing: bool = False, blaze: bool = False) -> None:
    """The muzzle points straight to the left; turn it down to suit the neck."""
    with pen.at(-6, -3, 0.9, 22):
        horse_ear(pen, coat)
    if neighing:
        pen.shape("-70,21! -52,20! -65,31!", WINE, line=1)
        pen.shape("-71,21! -63,20! -63,24! -70,25!", WHITE, line=0.8)
    outline = f"{BROW} {NEIGHING if neighing else SHUT} {JOWL}"
    pen.fill(outline, coat)
    with pen.inside(outline):
        pen.fill(
            "-78,22! -60,18 -46,20 -33,19! -27,29 -14,31 -3,22 2,4! 12,4! 6,46! -78,40!",
            DARKER[coat],
        )
        pen.hatch("-36,29! -26,31 -13,33 -2,24 6,10! 10,44! -34,44!", -20)
        if blaze:
            pen.fill("-12,-8! -17,-0.6 -30,1.4 -50,6 -64,8 -78,14! -78,-8!", WHITE)
    pen.line(outline, 1.8, closed=True)
    pen.cut("-36,31 -35,23 -29,17 | -26,14 -36,13.4 -46,15 | -38,24 -45,23 -52,23.4", 1.4)
    if not neighing:
        pen.cut("-72,23 -63,22.4 -55,22", 1.8)
    pen.fill("-70,14.6! -68.6,9.6 -63,8.6 -61,11 -65,12")
    pen.cut("-66,6.6 -59.6,7.6 -58.6,12 -63,15.4", 1.1)
    with pen.at(-22, 6.6, 0.92, 8):
        horse_eye(pen)
    with pen.at(2, 2, 1, 42):
        horse_ear(pen, coat)


def bridle(pen: Pen, leather: str) -> None:
    pen.rod("-50,2 -50.6,15 -48.6,28", 3.4, leather, 1)
    pen.rod("-9,-4.6 -7,4 -4,12", 3.2, leather, 1)
    braid(pen, "3,8 -4,12 -28,19.6 -54,22", 3.8, leather, 10, YELLOW)
    pen.dots("-4,12", 4.8, YELLOW, 1.1)
    pen.dots("-4,12", 1.8, leather)
    pen.dots("-55,23", 3.6, YELLOW, 1.1)
    pen.dots("-55,23", 1.3)


def forelock(pen: Pen, colour: str) -> None:
    pen.shape(
        "4,-2! -4,-9 -16,-10 -28,-7! -20,-4.6! -25,-1.4! -15,-1.4! -16,2! -6,2", colour, line=1.2
    )
    pen.cut("-2,-4 -11,-6.6 -21,-7 | -4,-1.6 -11,-3.4 -18,-3", 0.9)


def turned_head(pen: Pen, coat: str, mane: str, leather: str) -> None:
    with pen.at(-11, 3, 0.95, -16):
        horse_ear(pen, coat)
    outline = (
        "-12,1 -18,13 -22,24 -20.6,35 -23,52 -28.6,66 -29,76 -23,83 -12,85 -3.6,80 0.6,68 6,58! "
        "17,48 22,32 19,12 10,0"
    )
    pen.fill(outline, coat)
    with pen.inside(outline):
        pen.fill("13,0! 15,22 10,38 -1,52 -5,68 -10,80 -30,80! -20,92! 30,80! 30,0!", DARKER[coat])
        pen.hatch("18,14! 14,40 2,56 0,74! 30,60!")
        pen.fill("-7,12! -2,22 -8,36 -13,56 -15,72 -20,78 -21,62 -16,38 -14,22", WHITE)
    pen.line(outline, 1.8, closed=True)
    pen.cut("6,58 5,48 9,38 | -27,78 -15,80.4 -3,73", 1.6)
    pen.fill("-12,75! -12.4,69 -8,65.4 -5.6,68 -8.6,71 | -24.6,73! -27.4,69 -26,65 -24,68")
    pen.fill("-18.6,19! -22.6,22 -21.6,29! -18.6,25")
    with pen.at(7, 26, 0.95, -32):
        horse_eye(pen)
    with pen.at(12, 5, 1.05, 16):
        horse_ear(pen, coat)
    pen.rod("-23.6,54 -10,58 2,63", 3.6, leather, 1)
    braid(pen, "18,13 17,34 8,54 0,70", 3.8, leather, 10, WHITE)
    braid(pen, "-17,11 0,12.6 18,14", 3.8, leather, 7, WHITE)
    pen.shape("-7,-2! 3,-4 8,2 3,13 -3,24! -4,16! -11,23! -10,14! -16,16! -12,6", mane, line=1.2)
    pen.cut("1,0 0,9 -2,17 | -4,1 -7,8 -8,15", 0.9)
    pen.dots("19,15 0,71", 4, YELLOW, 1.1)
    pen.dots("19,15 0,71", 1.4)


def mane(pen: Pen, crest: str, locks: int, colour: str, length: float = 1, lift: float = 0) -> None:
    """Locks that fall from the crest of the neck, the lowest drawn first."""
    for i, (point, way) in reversed(list(enumerate(spaced(crest, locks)))):
        turn = math.degrees(cmath.phase(way)) * 0.55 - lift
        with pen.at(point.real, point.imag, length * (1 + 0.12 * (i % 2)), turn):
            pen.shape("-7,-1! 1,-3.6 8,1 9,11 8,19 12,27! 3,22 0,13 -2,5", colour, 2, line=1.2)
            pen.cut("0,-1 4.6,6 4.6,15 7,22", 0.9)
