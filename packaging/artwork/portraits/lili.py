"""Lili, a schoolgirl in a sailor's blouse."""

from ..curves import spaced
from ..figures import between
from ..palette import NAVY, OCHRE, RED, SKIN, SKY, STRAW, WHITE
from ..pen import Pen
from .features import Head, hair
from .gestures import on_cheek
from .looks import AT_EASE, CROSS, LAUGHING, PONDERING, Look
from .sitter import Sitter
from .tailor import bow, coat, throat

HEAD = Head(
    "0,-48 -26,-40 -34,-16 -34,2 -34,17 -25,35 -5,45 15,39 30,25 35,4 35,-18 26,-40",
    "-7,11 -9,15 -7.5,18 -4,18.6 | -4,18.6 -1,18.4 0.5,16.5 0,14.5",
    "-2,6! -3,11 -2.6,16! 0,15! -1,10",
    eyes=(-18.5, 11.5),
    eye_halves=(7.4, 8.2),
    eye_height=6,
    lashes=True,
    brow_height=13,
    brow_arch=2.4,
    brow_weight=2.3,
    mouth=-4 + 28j,
    mouth_halves=(7.5, 9.5),
    lips="#e4756a",
    lip_depth=2.6,
    cheek="#f4a896",
)


def _plait(pen: Pen, spine: str) -> None:
    *links, (end, _) = spaced(spine, 6)
    with pen.at(end.real, end.imag):
        pen.shape("-3,0! -8,10 -7,20! -2,16! 1,22! 4,16! 9,18! 8,8 3,0!", OCHRE, 2)
    for point, _ in reversed(links):
        with pen.at(point.real, point.imag):
            pen.shape("-2,15! 7,10 9,2 3,-1 -1,6", OCHRE, 1.5, line=1.4)
            pen.shape("3,10! -6,6 -9,-3 -3,-6 2,1", OCHRE, line=1.4)
            pen.cut("-6,-3 -4,2 0,6", 1.6, STRAW)
    with pen.at(end.real, end.imag + 2, 0.85):
        bow(pen, RED)


def over(pen: Pen, look: Look) -> None:
    _plait(pen, "-37,14 -42,40 -44,66")
    _plait(pen, "39,14 44,40 46,66")
    hair(
        pen,
        "-4,-36! -17,-27 -28,-16 -32,4 -32,18! -42,8 -43,-22 -28,-48 -2,-56!",
        OCHRE,
        between("-8,-39 -28,-22 -35,6", "-9,-51 -32,-35 -40,-8", 3),
        STRAW,
    )
    hair(
        pen,
        "-4,-36! 11,-27 25,-16 31,3 32,19! 44,8 45,-22 29,-48 -2,-56!",
        OCHRE,
        between("1,-39 26,-22 35,6", "3,-51 31,-37 41,-8", 3),
        STRAW,
    )


def body(pen: Pen) -> None:
    coat(pen, SKY, 68, 3, 16)
    throat(pen, SKIN, 11, 20)
    pen.shape("-14,10! 16,10! 1,40!", WHITE)
    pen.line("-9,17 11,17 | -6,24 8,24", 2.2, NAVY)
    for _ in pen.both_sides(1):
        pen.shape("15,-7! 34,3 49,13! 28,32 1,42! 12,16", NAVY, line=1.7)
        pen.line("41,12 24,27 8,34", 1.8, WHITE)
    pen.shape("0,40! -10,62! -2,60! 1,48! 5,60! 13,62! 2,40!", RED, line=1.3)
    pen.dots("1,41", 4.4, RED, 1.4)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(corners=(2.6, 2.8), wide=1.1, gaze=0.6),
        PONDERING.but(tilt=6),
        LAUGHING.but(gape=8, wide=1.4, tilt=-7),
        CROSS.but(wide=0.8, corners=(-3.5, -3.5), gaze=2.5, tilt=-2),
    ),
    body,
    over,
    SKY,
    cuff=NAVY,
    gesture=on_cheek,
    hand_size=0.78,
    size=1.16,
    neck=24,
    stature=-7,
)
