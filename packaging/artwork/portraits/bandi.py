"""Bandi, a friendly fellow who has dropped in for a game."""

from ..figures import scallops
from ..palette import BROWN, GREEN, RED, SKIN, TAN, WHITE
from ..pen import Pen
from .features import Head, ear, hair
from .looks import AT_EASE, BEAMING, CROSS, PONDERING, Look
from .sitter import Sitter
from .tailor import coat, lapels, necktie, shirt, stiff_collar, throat

HEAD = Head(
    "0,-48 -26,-40 -34,-16 -33,-2 -34,12 -31,32 -21,49 -7,56 8,54 27,40 34,20 36,0 35,-18 26,-40",
    "-8,-3 -9,7 -13.6,17 -12,21.6 -7,23 | -6,22.6 -0.5,22.6 2,19.5 -0.5,16",
    "0,-7! -3.6,1 -3.6,15! -0.5,16! -0.6,5 3,-5!",
    eyes=(-19, 10.5),
    eye_halves=(7, 8),
    brow_weight=4.2,
    brow_arch=2.5,
    mouth=-5.5 + 35j,
    mouth_halves=(11, 14),
    hatch=3,
)


def over(pen: Pen, look: Look) -> None:
    ear(pen, 36, SKIN, 1.05)
    hair(
        pen,
        "18,-36! 16,-55! 33,-47 42,-26 40,-3! 35,-3! 33,8! 29,7! 28,-12 25,-26",
        BROWN,
        "22,-46 32,-34 35,-12",
        TAN,
    )
    hair(
        pen,
        "19,-35! 18,-54! 2,-62 -22,-60 -38,-48 -42,-32 -38,-20 -34,-4! -31,-18 -27,-29! "
        "-14,-27 2,-33",
        BROWN,
        "14,-40 -4,-40 -24,-33 | 14,-46 -10,-48 -34,-34 | 12,-53 -14,-55 -34,-44",
        TAN,
    )


def body(pen: Pen) -> None:
    coat(pen, GREEN, 86)
    shirt(pen)
    throat(pen, SKIN, 17, 6)
    necktie(pen, RED)
    lapels(pen, GREEN, 23, 62)
    stiff_collar(pen, 19, 10)
    pen.shape(scallops("-34,22 -28,28 -34,34 -40,28 -34,22", 7, 2), WHITE, line=1.1)
    pen.dots("-34,28", 2.2, TAN)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(corners=(2.5, 3), squint=0.25),
        PONDERING,
        BEAMING.but(gape=8, squint=0.6),
        CROSS.but(frown=5, corners=(-2.5, -5), wide=0.85),
    ),
    body,
    over,
    GREEN,
    flip=True,
    size=1.17,
    neck=40,
)
