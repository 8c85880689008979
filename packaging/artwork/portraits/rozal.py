"""Rozál, a grandmother in a shawl, who has brought her reading glasses."""

from ..dress import cloth
from ..figures import along, oval, scallops
from ..palette import BROWN, GREY, ROSE, SKIN, TEAL, WHITE, YELLOW
from ..pen import Pen
from .features import Head, ear, hair, lenses
from .gestures import on_cheek
from .looks import AT_EASE, BEAMING, DISMAYED, PONDERING, Look
from .sitter import Sitter
from .tailor import shoulders, throat

HEAD = Head(
    "0,-46 -25,-38 -34,-14 -34,-2 -37,14 -34,32 -23,47 -6,54 12,51 29,39 36,20 36,0 34,-18 25,-38",
    "-7,0 -8,8 -12,16 -11,20.6 -6,22 | -5,21.6 0,21.6 2.4,18.6 0,15.5",
    "0,-2! -2.6,4 -2.6,14! 0.5,15! 0.6,5",
    eyes=(-19, 10.5),
    eye_halves=(6.4, 7.4),
    eye_height=4.4,
    brow_height=15,
    brow_arch=3.5,
    brow_weight=2.4,
    mouth=-5 + 34j,
    mouth_halves=(9.5, 12),
    lips="#dd8478",
    lip_depth=3,
    lines="-17,23 -21,29 -21,36 | 6,22 13,28 14,36 | 25,4 28,6 30,9 | -12,46 -5,47.6 3,46 | "
    "-17,-24 -4,-26 11,-24 | 24,28 22,36 17,43",
)


def behind(pen: Pen) -> None:
    cap = scallops("-40,4 -51,-24 -40,-56 0,-72 42,-56 54,-24 43,6", 17, 3)
    pen.shape(cap, WHITE, 3)
    pen.dots(along("-44,-10 -45,-30 -35,-53 0,-66 37,-53 48,-30 47,-8", 17), 1.5, ROSE)


def over(pen: Pen, look: Look) -> None:
    ear(pen, 36, SKIN, 0.95)
    hair(
        pen,
        "-4,-36! -14,-33 -22,-29 -26,-20 -32,-13 -34,4! -41,-10 -39,-32 -25,-51 -3,-57!",
        GREY,
        "-8,-42 -22,-37 -30,-24 -37,-12 | -9,-50 -24,-44 -34,-30",
        WHITE,
    )
    hair(
        pen,
        "-4,-36! 8,-33 18,-29 23,-20 31,-13 34,4! 44,-8 42,-31 27,-51 -3,-57!",
        GREY,
        "0,-42 17,-37 27,-25 38,-12 | 2,-50 22,-45 36,-29",
        WHITE,
    )
    pen.dots("37,22", 3, WHITE, 1.2)
    pen.line("22,-1 34,-3", 1.6)
    lenses(pen, HEAD, 11.4, 9.4, BROWN)


def body(pen: Pen) -> None:
    throat(pen, SKIN, 17)
    cloth(pen, shoulders(84, 8), TEAL, "-64,36 -61,50 -62,66 | 64,36 60,50 61,66", 9)
    pen.shape("-19,-5! -2,2 23,-8! 24,6! -2,18 -20,8!", WHITE, 2)
    for _ in pen.both_sides(1):
        shawl = "0,36! 12,18 21,-7! 46,8 " + scallops("70,24 48,46 20,58 0,56", 9, 2.4)
        pen.shape(shawl, ROSE, 4)
        pen.dots(along("60,25 43,41 14,51", 6), 2, WHITE)
        pen.cut("26,4 22,22 10,38 | 38,12 31,28 16,42", 1.3)
    pen.shape(oval(0, 39, 7, 7), YELLOW, 2)
    pen.dots("0,39", 3, TEAL, 1)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(corners=(3.5, 3.5), squint=0.35, tilt=2),
        PONDERING,
        BEAMING.but(lids=(0, 0), gape=7, tilt=7),
        DISMAYED.but(flush=True),
    ),
    body,
    over,
    TEAL,
    behind,
    gesture=on_cheek,
    hand_size=0.88,
    flip=True,
    size=1.14,
    neck=34,
    stature=-2,
)
