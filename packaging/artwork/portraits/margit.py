"""Margit, a timid governess."""

from ..dress import cloth
from ..figures import between, oval, scallops
from ..palette import BLUE, LILAC, MOUSE, NAVY, OCHRE, PALE, WHITE
from ..pen import Pen
from .features import Head, ear, hair, lenses
from .gestures import on_cheek
from .looks import AT_EASE, BEAMING, DISMAYED, PONDERING, Look
from .sitter import Sitter
from .tailor import bow, shoulders, throat

HEAD = Head(
    "0,-48 -22,-40 -30,-16 -30,6 -26,28 -16,47 -6,54 5,51 19,38 28,20 31,0 31,-18 22,-40",
    "-7,0 -8,11 -12,23 -10.5,26.5 -6.5,27 | -5.6,26.6 -2,26.6 -0.6,24.5 -2,22",
    "-2,0! -3.6,10 -4,21! -1.6,22! -1,10",
    eyes=(-17.5, 10),
    eye_halves=(6.3, 7.2),
    eye_height=5,
    slant=-1,
    iris=BLUE,
    brow_height=15,
    brow_arch=2,
    brow_weight=2.3,
    mouth=-5 + 37j,
    mouth_halves=(7, 8.5),
    lips="#dd8478",
    lip_depth=3,
    skin=PALE,
)


def over(pen: Pen, look: Look) -> None:
    pen.rod("-24,-72 30,-58", 2, OCHRE)
    hair(
        pen,
        oval(5, -63, 19, 16),
        MOUSE,
        "-8,-60 -3,-72 10,-74 | -1,-58 4,-68 16,-68 | 8,-57 13,-62 20,-60",
        OCHRE,
    )
    ear(pen, 31, PALE, 0.9)
    hair(
        pen,
        "-5,-38! -16,-31 -26,-20 -30,4! -37,-8 -36,-32 -22,-50 -3,-55!",
        MOUSE,
        "-8,-44 -24,-31 -32,-8 | -10,-50 -27,-39 -34,-20",
        OCHRE,
    )
    hair(
        pen,
        "-5,-38! 8,-30 22,-19 30,5! 39,-4 40,-28 25,-49 -3,-55!",
        MOUSE,
        between("0,-41 20,-27 32,-2", "3,-52 28,-40 37,-14", 3),
        OCHRE,
    )
    pen.cut("28,2 27,16 30,26 27,34", 1.5)
    pen.line("21,-1 31,-3", 1.6)
    lenses(pen, HEAD, 11.5, 11, NAVY)


def body(pen: Pen) -> None:
    throat(pen, PALE, 11)
    cloth(pen, shoulders(68, 13, 14), LILAC, "-48,36 -45,50 -46,66 | 48,36 44,50 45,66", 8)
    pen.cut(between("-24,26 -23,44 -20,64", "24,26 23,44 20,64", 6), 1.3)
    pen.dots("0,38 0,47 0,56", 2.1, WHITE, 1)
    for _ in pen.both_sides(1):
        pen.shape("0,4! 8,0 15,-9! " + scallops("19,-7 34,10 24,26 6,22", 7, 1.5), WHITE, 2)
        pen.dots("24,4 28,11 24,19 17,21", 1)
    pen.shape("-1,8! -9,32! -3,29! 1,12! 5,30! 11,32! 3,8!", NAVY, line=1.2)
    with pen.at(1, 6, 0.6):
        bow(pen, NAVY)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(frown=-2.5, corners=(1.6, 1.6), gaze=1.5),
        PONDERING.but(frown=-3, brows=(0, 3), gaze=-3 - 2j, tilt=7),
        BEAMING.but(frown=-2.1, lids=(0, 0), gape=0, wide=1.4, flush=True, tilt=9),
        DISMAYED.but(gaze=0.5, sink=7, tilt=-3, wide=1),
    ),
    body,
    over,
    LILAC,
    gesture=on_cheek,
    hand_size=0.82,
    lean=-3,
    flip=True,
    size=1.12,
    neck=33,
    stature=-2,
)
