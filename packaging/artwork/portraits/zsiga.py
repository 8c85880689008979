"""Zsiga, a poet whose thoughts are elsewhere."""

from ..figures import between, oval
from ..palette import LILAC, PALE, RUST, SABLE, WHITE, YELLOW
from ..pen import Pen
from .features import Head, hair
from .gestures import with_pencil
from .looks import AT_EASE, BEAMING, DISMAYED, PONDERING, Look
from .sitter import Sitter
from .tailor import coat, lapels, shirt, throat

HEAD = Head(
    "0,-50 -24,-42 -32,-16 -30,-2 -32,10 -27,27 -23,46 -15,59 -3,58 14,44 26,26 30,4 31,-18 22,-42",
    "-13,-5 -15,6 -22.5,22 -20,25.5 -14,26 | -13,25.6 -8,25.6 -6,23 -7.5,20",
    "-5,-8! -9,0 -10,19! -7,20! -6,6 -2,-6!",
    eyes=(-22.5, 4.5),
    eye_halves=(6, 8.6),
    eye_height=5,
    slant=-1.6,
    brow_height=12,
    brow_weight=3.2,
    mouth=-12 + 38j,
    mouth_halves=(8, 12),
    skin=PALE,
    cheek="#f8d0b0",
    hatch=2.5,
    lines="-2,8 5,10 12,7.5 | 18,18 13,29 10,40",
)


def behind(pen: Pen) -> None:
    hair(
        pen,
        "0,-56 -32,-46 -44,-18 -44,10 -52,30 -47,46! -42,40! -36,54 -22,58! 20,58! 40,58 54,48! "
        "50,42! 61,38! 53,22 51,-6 42,-40",
        SABLE,
        "-38,-4 -38,16 -44,34 | -33,18 -35,34 -31,50",
        LILAC,
    )


def over(pen: Pen, look: Look) -> None:
    pen.cut("-13,31.5 -19,32 -24,35 | -11,31.5 -3,32 3,35", 2.2)
    pen.shape("-17,54! -12,52 -6,54! -9,62 -14,68! -17,61", SABLE, line=1.2)
    hair(
        pen,
        "-14,-40! -25,-30 -31,-12 -33,8! -43,-8 -42,-36 -28,-54 -12,-54!",
        SABLE,
        "-19,-47 -33,-33 -37,-8",
        LILAC,
    )
    hair(
        pen,
        "-15,-38! -16,-54 4,-63 32,-53 48,-26 49,4 54,26 46,46 30,54! 33,42! 24,44! 27,24 23,0 "
        "18,-19 2,-28",
        SABLE,
        between("-10,-41 12,-32 27,-10 32,20 31,36", "-4,-57 26,-49 42,-20 47,16 44,40", 4),
        LILAC,
    )


def body(pen: Pen) -> None:
    coat(pen, RUST, 76, 8, 19)
    shirt(pen, 19)
    throat(pen, PALE, 13)
    lapels(pen, RUST, 20, 70)
    pen.shape("-4,8! -12,-7! -25,12! | -3,8! 19,-10! 28,12!", WHITE)
    for outline, folds in (
        ("-6,16! -20,34 -27,56! -16,52! -8,60! -3,36", "-7,22 -13,36 -17,49"),
        ("-3,16! 10,30 21,54! 11,51! 4,60! -3,38", "-1,22 5,35 9,48"),
        ("-6,11! -22,6 -37,14 -37,30 -24,31 -6,18!", "-9,14 -22,14 -32,20 | -10,17 -20,21 -28,27"),
        ("-2,11! 14,7 31,17 30,33 16,31 -2,18!", "2,14 14,15 26,23 | 2,17 12,22 20,28"),
    ):
        pen.shape(outline, YELLOW, 2.9, line=1.7)
        pen.cut(folds, 1.3)
    pen.shape(oval(-4, 14, 5.5, 6.5), YELLOW, 2)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(lids=(0.7, 0.7), frown=-2, gaze=-1 - 1.2j, corners=(2, 2.5)),
        PONDERING.but(gaze=-2.5 - 2.6j, frown=-2, tilt=7),
        BEAMING.but(lids=(0, 0), frown=-2.1, gape=6, tilt=7),
        DISMAYED.but(lids=(0.6, 0.6), gaze=-1 + 1.5j, tilt=-13, corners=(-5, -5), wide=1),
    ),
    body,
    over,
    RUST,
    behind,
    gesture=with_pencil,
    hand_size=0.92,
    lean=5,
    stature=3,
    size=1.12,
    neck=41,
)
