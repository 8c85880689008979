"""Vince, a grandfather in his Sunday coat."""

from ..palette import BLUE, CLARET, GREY, OCHRE, SKIN, SLATE, WHITE, YELLOW
from ..pen import Pen
from .features import Head, ear, hair, moustache
from .looks import AT_EASE, BEAMING, CROSS, PONDERING, Look
from .sitter import Sitter
from .tailor import bow, coat, lapels, shirt, stiff_collar, throat

HEAD = Head(
    "0,-52 -26,-44 -35,-18 -34,-2 -37,14 -35,34 -24,51 -7,57 11,55 30,42 37,20 37,0 36,-20 27,-44",
    "-8,-3 -9.5,6 -15,15 -14,21.6 -7,23.6 | -6,23 0.5,23 3.4,19.5 0.5,15.5",
    "0,-7! -3.6,1 -3.6,15! -0.5,16! -0.6,5 3,-5!",
    eyes=(-20, 10.5),
    eye_halves=(6.6, 7.8),
    eye_height=4.3,
    iris=SLATE,
    brow_height=12,
    brow_weight=4.6,
    brow_colour=GREY,
    mouth=-6 + 39j,
    mouth_halves=(10.5, 13.5),
    hatch=3.5,
    lines="-21,-24 -4,-27 16,-24 | -16,-30 -3,-33 12,-30 | 4,7.5 11,10 18,7 | "
    "-26,7.5 -21,9.5 -15,7.5 | 21,0 25,-1 28,-3 | 21,3 25,5 28,8 | 23,27 22,38 16,47 | "
    "-13,50 -6,51.6 2,50",
)


def over(pen: Pen, look: Look) -> None:
    hair(
        pen,
        "-35,2! -42,-14 -42,-34 -32,-52 -12,-63 12,-64 34,-54 45,-32 44,-10 38,4! 33,10! 29,8! "
        "30,-12 27,-28 20,-43! 8,-41 -4,-39 -15,-42 -24,-41! -31,-26 -33,-12",
        WHITE,
        "-24,-46 -12,-57 6,-60 | -12,-46 2,-54 20,-56 | 2,-44 14,-49 28,-50 | "
        "27,-41 36,-36 41,-26 | 32,-26 38,-20 40,-12 | -30,-40 -37,-30 -38,-16",
    )
    ear(pen, 38, SKIN, 1.15)
    half = "0,-4.5! 9,-5 17,0 21,8! 13,7.5 6,6 0,4.5!"
    moustache(pen, HEAD, look, half, WHITE, "3,-2 5,1 6,4 | 8,-2 11,1 12,5 | 14,1 16,3 17,6", 0.86)


def body(pen: Pen) -> None:
    coat(pen, BLUE, 88, 3, 24)
    shirt(pen, 24)
    throat(pen, SKIN, 19, 6)
    pen.shape("-25,12! -2,36! 27,12! 24,70! -24,70!", OCHRE, 2.9)
    pen.dots("-2,43 -2,53", 2, YELLOW, 1)
    lapels(pen, BLUE, 27, 86)
    stiff_collar(pen, 21, 10)
    with pen.at(-3, 12):
        bow(pen, CLARET)
    pen.shape("-67,46! -63,36! -58,42! -52,36! -49,47!", CLARET, line=1.2)
    pen.line("-70,46 -47,48", 1.8)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(corners=(3, 3.5), squint=0.35),
        PONDERING,
        BEAMING.but(lids=(0, 0), gape=9, tilt=6),
        CROSS.but(gape=5),
    ),
    body,
    over,
    BLUE,
    flip=True,
    size=1.16,
    neck=39,
)
