"""Ilonka, the milliner, who wears her own best work."""

from ..dress import cloth, crease, plume
from ..figures import along, between, oval, scallops
from ..palette import (
    AUBURN,
    CLARET,
    CREAM,
    DARKER,
    GREEN,
    PALE,
    RED,
    ROSE,
    RUST,
    TEAL,
    WHITE,
    YELLOW,
)
from ..pen import Pen
from .features import Head, hair
from .gestures import on_cheek
from .looks import AT_EASE, BEAMING, CROSS, RECKONING, Look
from .sitter import Sitter
from .tailor import throat

HEAD = Head(
    "0,-46 -24,-38 -32,-16 -32,-3 -33,10 -29,26 -19,41 -8,49 4,47.5 19,39 30,24 34,6 33,-18 24,-38",
    "-9,-1 -10,7 -13.6,15.6 -12.6,19 -9,20.2 | -7.6,19.6 -4,19.8 -2,17.8 -3.2,15",
    "-2,-8! -5.5,0 -5.6,13! -3,14! -2.6,5 1,-6!",
    eyes=(-19.5, 8.5),
    eye_halves=(7.2, 8.8),
    eye_height=5,
    slant=1.6,
    iris=GREEN,
    lashes=True,
    brow_height=12,
    brow_arch=3.4,
    brow_weight=2.7,
    mouth=-7 + 30.5j,
    mouth_halves=(8.5, 11.5),
    lips=RED,
    skin=PALE,
    shadow="-34,-12! -20,-21 -8,-24! 8,-19 26,-4 36,20! 36,-50! -34,-50!",
)


def behind(pen: Pen) -> None:
    pen.shape("-78,-47! -40,-60 40,-46 82,-14! 62,-3 0,-10 -56,-24", DARKER[CLARET], line=1.8)
    pen.cut(between("-36,-40 -54,-45 -72,-46", "-36,-20 -44,-22 -52,-24", 5), 1.2, CLARET)
    hair(
        pen,
        "-26,22 -40,10 -45,-12 -36,-36 0,-50 40,-38 52,-12 51,12 42,28 24,34",
        AUBURN,
        "46,2 44,16 34,26 | 40,8 38,16 31,22 | -39,0 -37,9 -31,16",
        RUST,
    )


def over(pen: Pen, look: Look) -> None:
    hair(
        pen,
        "-10,-33! -21,-26 -29,-15 -32,2! -42,-6 -45,-22 -34,-42 -8,-48!",
        AUBURN,
        "-15,-36 -29,-25 -35,-5 | -25,-38 -37,-27 -39,-12",
        RUST,
    )
    pen.shape("29,8! 37,6! 36,16 32,20 29,17", PALE)
    hair(
        pen,
        "-10,-33! 6,-27 20,-19 28,-5 31,11! 45,5 52,-12 42,-36 -8,-48!",
        AUBURN,
        between("0,-34 23,-22 34,5", "22,-34 43,-19 44,-1", 4),
        RUST,
    )
    pen.line("32.5,19 32.5,25", 1.2)
    pen.shape("32.5,23! 36,30 32.5,34 29,30", TEAL, line=1.2)
    plume(pen, "-14,-66 0,-86 26,-91 52,-80", 21, CREAM)
    cloth(
        pen,
        "-78,-47! -48,-50 -10,-43 36,-29 66,-17 82,-14! 74,-32 40,-55 -10,-67 -56,-62",
        CLARET,
        shade=4,
    )
    pen.cut("-70,-50 -46,-54 -10,-47 36,-33 72,-19", 1.5, ROSE)
    cloth(pen, "-37,-58! -36,-74 -12,-84 26,-77 46,-61 46,-42! 6,-49", CLARET, shade=6)
    pen.shape("-37,-57! -38,-68! 6,-61 47,-53! 46,-42! 6,-48", TEAL, 2.5)
    plume(pen, "-18,-62 12,-75 46,-68 67,-48 70,-24", 24, WHITE)
    for leaf in ("-30,-62! -44,-71 -55,-66! -43,-59", "-14,-57! 0,-57 7,-48! -6,-49"):
        pen.shape(leaf, GREEN, line=1.3)
    pen.shape(scallops("-24,-74 -12,-63 -24,-52 -36,-63 -24,-74", 6, 2), YELLOW, 2.5)
    pen.cut("-24,-63 -21,-65 -24,-68 -28,-63 -23,-58 -17,-62 | -31,-66 -31,-60 -27,-56", 1.5)


def body(pen: Pen) -> None:
    throat(pen, PALE, 13)
    cloth(pen, "-12,-4! -34,8 -58,16! -60,70! 60,70! 60,15! 38,6 18,-6!", TEAL, shade=5)
    for _ in pen.both_sides(1):
        cloth(pen, "50,14! 62,9 76,17 84,40 84,70! 54,70! 52,40", TEAL, shade=6)
        pen.cut("56,16 61,26 62,44 | 62,14 70,25 72,42", 1.6)
    crease(pen, "-40,36 -33,48 -30,62", TEAL)
    crease(pen, "42,36 35,48 32,62", TEAL)
    pen.shape("-16,-3! 18,-4! 24,14 10,70! -12,70! -20,16", CREAM, 2.9)
    for _ in pen.both_sides(1):
        pen.shape("17,-4! 28,2 42,22! 30,27! 33,33! 8,72! 19,26", CLARET, 2.5)
    for y, half in ((42, 8), (29, 11), (16, 13)):
        frill = scallops(f"{half - 2},{y + 10} -2,{y + 15} {-half - 2},{y + 10}", 4, 1.6)
        pen.shape(f"-6,{y - 6}! 2,{y - 6}! {frill}", WHITE, line=1.2)
        pen.cut(f"-4,{y + 3} -6,{y + 12} | 1,{y + 3} 3,{y + 12}", 1)
    pen.shape(scallops("-12,-10 2,-6 19,-14", 6, 1.4) + " 20,2! 2,9 -13,4!", WHITE, 2.9)
    pen.dots(along("-8,-2 2,-1 15,-6", 6), 0.9)
    pen.shape(oval(-1, 8, 6.5, 5.5), YELLOW)
    pen.dots("-1,8", 2.8, TEAL, 1)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(lids=(0.88, 0.88), brows=(0, 1.5), corners=(1.4, 2.6), gaze=1.6),
        RECKONING.but(lids=(0.7, 0.75), tilt=-4),
        BEAMING.but(
            lids=(0.9, 0.9),
            squint=0.5,
            brows=(2, 3),
            corners=(3.6, 4.6),
            gape=4.6,
            wide=1.2,
            tilt=3,
        ),
        CROSS.but(lids=(0.75, 0.75), wide=0.85, gaze=2.5, corners=(-3, -4)),
    ),
    body,
    over,
    TEAL,
    behind,
    gesture=on_cheek,
    hand_size=0.85,
    size=1.04,
    neck=33,
)
