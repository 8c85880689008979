"""Móric, the old professor, who has counted every card."""

from ..figures import scallops
from ..palette import CREAM, GREY, PINE, SKIN, SLATE, WHITE, YELLOW
from ..pen import Pen
from .features import Head, ear, hair, lenses, moustache, mouth
from .looks import AT_EASE, BEAMING, CROSS, PONDERING, Look
from .sitter import Sitter
from .tailor import coat, lapels, shirt

HEAD = Head(
    "2,-64 -26,-55 -38,-28 -34,-4 -34,12 -29,34 -20,52 -5,60 12,54 29,34 36,8 41,-26 31,-54",
    "-7,-1 -8,8 -12,16 -11,21 -5.5,22.6 | -4.6,22 0.5,22 2.6,19 0.5,15.5",
    "0,-4! -2.6,3 -2,15! 1,16! 0.6,5",
    eyes=(-18.5, 11),
    eye_halves=(6.4, 7.4),
    eye_height=4.2,
    iris=SLATE,
    brow_height=13,
    brow_weight=4.6,
    brow_colour=WHITE,
    mouth=-4.5 + 36j,
    hatch=3.5,
    lines="-22,-27 -4,-30 18,-27 | -19,-34 -3,-37 15,-34 | -12,-41 -2,-43 9,-41 | 23,1 27,1 31,-1",
)


def over(pen: Pen, look: Look) -> None:
    pen.cut("-28,-36 -21,-50 -6,-57", 4.5, CREAM)
    hair(
        pen,
        scallops("-35,6 -44,-8 -45,-24 -37,-33", 4, 2.6) + " -35,-14",
        WHITE,
    )
    hair(
        pen,
        scallops("38,-36 50,-27 52,-10 44,8", 5, 2.8) + " 33,6! 33,-14",
        WHITE,
        "38,-24 46,-25 | 37,-14 47,-13",
    )
    ear(pen, 37, SKIN, 1.1)
    hair(
        pen,
        "35,6! "
        + scallops("37,20 34,52 18,76 -5,84 -26,72 -36,46 -35,14", 13, 1.8)
        + " -28,25 -16,28 -4,25 12,28 27,22",
        WHITE,
        "30,28 28,44 22,58 | 20,42 18,56 11,72 | 9,54 7,66 2,78 | -3,56 -4,68 -6,79 | "
        "-14,53 -15,64 -14,74 | -24,42 -25,54 -22,66 | -31,28 -32,38 -30,50",
    )
    mouth(pen, HEAD, look)
    half = "0,-4! 9,-4 19,2 27,11! 15,10 6,6.5 0,3.5!"
    moustache(pen, HEAD, look, half, GREY, "4,-1 12,3 20,8", 0.88)
    lenses(pen, HEAD, 10.6, 8, YELLOW)
    pen.line("22,4 29,24 37,50 36,68 30,72", 1.2)


def body(pen: Pen) -> None:
    coat(pen, SLATE, 82, 2, 26)
    shirt(pen, 26)
    pen.shape("-24,10! -2,40! 26,10! 22,70! -22,70!", PINE, 2.9)
    pen.dots("-2,46 -2,55", 2, YELLOW, 1)
    lapels(pen, SLATE, 28, 84)
    pen.shape("-62,44! -58,34! -53,40! -47,34! -44,45!", WHITE, line=1.2)
    pen.line("-65,44 -42,46", 1.8)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(lids=(0.85, 0.85), squint=0.2),
        PONDERING.but(lids=(0.9, 1), tilt=5),
        BEAMING.but(lids=(0, 0), tilt=6),
        CROSS.but(gape=7),
    ),
    body,
    over,
    SLATE,
    flip=True,
    size=1.16,
    neck=45,
)
