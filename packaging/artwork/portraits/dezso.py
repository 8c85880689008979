"""Dezső, a stout clerk with a bowler and a waxed moustache."""

from ..dress import cloth
from ..palette import BROWN, DARKER, OCHRE, RED, RUDDY, SABLE, TAN, UMBER, WHITE
from ..pen import Pen
from .features import Head, ear, hair, moustache
from .looks import AT_EASE, CROSS, LAUGHING, PONDERING, Look
from .sitter import Sitter
from .tailor import bow, coat, lapels, shirt, shoulders, stiff_collar

HEAD = Head(
    "0,-46 -26,-38 -34,-14 -36,2 -43,20 -42,40 -28,57 -4,64 24,58 42,42 45,20 39,0 37,-18 27,-38",
    "-7.5,-2 -9,7 -14,14 -13.5,21 -7,23.5 -1,22 | -1,22 4,21.5 5,17 2,14",
    "0,-6! -2.6,2 -1,13! -3,21! 3,20! 3,13 1,3 3,-4!",
    eyes=(-18, 11),
    eye_halves=(6.2, 7),
    eye_height=4.1,
    brow_height=10,
    brow_weight=4,
    mouth=-4 + 37j,
    mouth_halves=(9, 11),
    skin=RUDDY,
    cheek="#f0a080",
    hatch=3.5,
    lines="-22,50 -5,56.5 16,51 | -24,7 -18,8.5 -13,7 | 5,7 12,9 19,7",
    shadow="-40,-16! 0,-21 44,-13! 44,-50! -40,-50!",
)


def over(pen: Pen, look: Look) -> None:
    ear(pen, 41, RUDDY)
    hair(pen, "28,-26! 32,-10 34,6! 39,4! 43,-6 42,-26!", UMBER)
    half = "0,-2! 8,-3.5 19,1 29,0 35,-9! 33,2 23,8 10,7 0,4!"
    moustache(pen, HEAD, look, half, UMBER, far=0.92)
    with pen.at(2, -29, 1, 4 + min(look.cheer, 0) * 1.5):
        cloth(pen, "-37,0! -38,-24 -26,-46 0,-54 26,-46 38,-24 37,0!", BROWN, shade=8)
        pen.cut("-29,-18 -25,-34 -11,-45", 5, TAN)
        pen.shape("-38,-13! 0,-16 38,-13! 38,0! -38,0!", SABLE)
        pen.shape(
            "-52,-8! -40,-3 0,-6 40,-3 53,-8! 51,3 38,7 0,3 -38,7 -50,2", BROWN, 2.5, line=1.8
        )


def body(pen: Pen) -> None:
    coat(pen, OCHRE, 96, -2, 34)
    with pen.inside(shoulders(93, 0, 34)):
        pen.line(" | ".join(f"{x * 0.85},0 {x},64" for x in range(-84, 90, 14)), 1.1, DARKER[TAN])
        pen.line(
            " | ".join(f"-96,{y + 8} 0,{y} 96,{y + 8}" for y in range(8, 60, 13)), 1.1, DARKER[TAN]
        )
    shirt(pen, 32)
    pen.shape("-28,20! -2,42! 30,20! 24,70! -24,70!", BROWN, 2.9)
    pen.dots("-2,49 -2,58", 2.2, OCHRE, 1)
    lapels(pen, OCHRE, 33, 84)
    with pen.at(1, 5, wide=1.4):
        stiff_collar(pen, 23, 16)
    with pen.at(-3, 13, 1.1):
        bow(pen, RED, WHITE)


SITTER = Sitter(
    HEAD,
    (AT_EASE, PONDERING, LAUGHING, CROSS.but(gape=5)),
    body,
    over,
    OCHRE,
    hand_size=1.08,
    flip=True,
    size=1.07,
    neck=37,
)
