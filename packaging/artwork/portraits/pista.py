"""Pista, the piccolo: the youngest waiter, all ears and freckles."""

from ..dress import cloth
from ..palette import BLUE, CORN, CREAM, GINGER, RED, SABLE, SKIN, TAN, WHITE
from ..pen import Pen
from .features import Head, ear, hair
from .looks import AT_EASE, BEAMING, DISMAYED, PONDERING, Look
from .sitter import Sitter
from .tailor import bow, coat, lapels, shirt, stiff_collar, throat

HEAD = Head(
    "0,-50 -26,-42 -35,-18 -34,4 -31,24 -18,42 -2,49 15,43 30,26 35,4 36,-18 27,-42",
    "-6,9 -8.6,15 -7,19 -3,20 1,19 | 1,19 4,18 4,15 2,13",
    "0,2! -1,9 0,17! 3,16! 1.6,9",
    eyes=(-17, 13),
    eye_halves=(7.4, 7.8),
    eye_height=5.8,
    iris=BLUE,
    brow_height=13.5,
    brow_weight=2.8,
    mouth=-2 + 30j,
    mouth_halves=(10, 11.5),
)


def over(pen: Pen, look: Look) -> None:
    ear(pen, 36, SKIN, 1.35)
    ear(pen, -35, SKIN, 1.25, far=True)
    pen.dots("-25,13 -20,16 -16,12 -23,19 12,12 17,16 22,12 23,18 -13,16 10,17", 0.95, TAN)
    hair(
        pen,
        "6,-52! 4,-64 -3,-71! 9,-68 13,-59! 18,-69 28,-71! 22,-63 21,-56! 32,-59! 22,-46!",
        GINGER,
    )
    hair(
        pen,
        "-34,-2! -40,-18 -35,-42 -14,-56 14,-56 35,-43 41,-20 35,-1! 31,-14 28,-27! 20,-29 14,-37! "
        "6,-29 -6,-26! -3,-32! -14,-27 -23,-27! -21,-31! -29,-25! -31,-14",
        GINGER,
        "11,-44 -2,-40 -14,-33 | 9,-49 -12,-46 -29,-31 | 0,-53 -22,-47 -35,-26 | 17,-45 "
        "27,-36 34,-18",
        CORN,
    )


def body(pen: Pen) -> None:
    coat(pen, WHITE, 72, 5, 18)
    throat(pen, SKIN, 12)
    shirt(pen, 17)
    pen.shape("-18,22! 0,44! 20,22! 14,70! -14,70!", RED, 2.9)
    pen.dots("0,50", 2, CORN, 1)
    lapels(pen, WHITE, 18, 74)
    with pen.at(2, -4):
        stiff_collar(pen, 16, 9)
    with pen.at(-1, 6, 1, -9):
        bow(pen, SABLE)
    cloth(
        pen, "-36,2! -50,8 -60,17! -62,40 -60,70! -34,70! -37,36", CREAM, "-48,14 -50,32 -48,50", 3
    )
    pen.line("-61,44 -48,46 -37,43 | -61,50 -48,52 -36,49", 2, RED)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(gaze=0, corners=(2, 2), brows=(1, 1)),
        PONDERING.but(tilt=7, frown=-2),
        BEAMING.but(gaze=0, gape=10, wide=1.35, squint=0.5, tilt=-5),
        DISMAYED.but(gaze=0, gape=8, flush=True),
    ),
    body,
    over,
    WHITE,
    hand_size=0.88,
    size=1.17,
    neck=31,
    stature=-6,
)
