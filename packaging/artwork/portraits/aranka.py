"""Aranka, who sings operetta and is not afraid of a kontra."""

from ..curves import points
from ..dress import chain, fur, plume
from ..figures import oval, scallops
from ..palette import BLUE, CORN, DARKER, RED, ROSE, SKIN, STRAW, TEAL, WHITE
from ..pen import Pen
from .features import Head, hair
from .gestures import on_cheek
from .looks import AT_EASE, BEAMING, FUMING, PONDERING, Look
from .sitter import Sitter

HEAD = Head(
    "0,-46 -25,-38 -33,-14 -34,2 -35,16 -29,34 -17,47 -5,51 10,48 26,36 34,16 35,-2 34,-18 25,-38",
    "-8,2 -9.6,10 -13,16 -11,19.6 -7,20.4 | -6,20 -2,20 0,17.6 -1.6,15",
    "-1,-6! -4,2 -4,13! -1.5,14! -1,4 2,-5!",
    eyes=(-19.5, 11),
    eye_halves=(7.8, 9),
    eye_height=5.3,
    slant=1,
    iris=BLUE,
    lashes=True,
    brow_height=13,
    brow_arch=4.5,
    brow_weight=2.4,
    mouth=-5.5 + 31j,
    mouth_halves=(10.5, 13),
    lips=RED,
    cheek="#f4a496",
)


def behind(pen: Pen) -> None:
    plume(pen, "22,-44 27,-68 43,-83 60,-77", 19, ROSE)
    outline = scallops("-30,28 -49,4 -46,-32 -20,-60 14,-63 45,-40 54,-4 48,22 32,34", 15, 3.4)
    hair(pen, outline, CORN)
    _curls(pen, "-42,4 -37,18 45,0 42,18 -41,-16 45,-20 -12,-54 8,-55")


def _curls(pen: Pen, centres: str) -> None:
    for centre in points(centres):
        with pen.at(centre.real, centre.imag):
            pen.cut("-5,3 -4,-4 3,-5", 2.4, STRAW)
            pen.cut("-4,-6 4,-5 6,2 0,6 -3,1 1,-1", 1.5)


def over(pen: Pen, look: Look) -> None:
    fringe = scallops("35,4 29,-17 12,-29 -8,-31 -26,-24 -35,-2", 8, 3.2)
    hair(pen, f"{fringe} -39,-24 -26,-45 0,-52 28,-45 41,-22", CORN)
    _curls(pen, "-28,-27 -15,-34 0,-35 15,-33 28,-24")
    pen.rod("-38,-32 -20,-45 6,-47 28,-41 42,-29", 4.5, RED)
    pen.shape(oval(27, -42, 7), WHITE)
    pen.dots("27,-42", 3.6, TEAL, 1)
    pen.dots("17,24", 1.3)
    pen.line("35,16 36,26", 1.2)
    pen.dots("35,17", 2.2, WHITE, 1.1)
    pen.dots("36,29", 4, WHITE, 1.2)


def body(pen: Pen) -> None:
    pen.shape(
        "-13,-44! -14,-8 -28,6 -60,16 -74,36 -76,70! 78,70! 76,34 62,14 34,4 21,-10 22,-46!",
        SKIN,
        2.9,
        line=1.8,
    )
    pen.fill("-12,-40! -13,-12! 2,-10 20,-20! 21,-44!", DARKER[SKIN])
    pen.cut("-8,14 -18,12 -32,14 | 8,14 20,11 34,13", 1.2)
    pen.shape("-56,36! -26,42 0,52! 26,42 58,36! 58,70! -56,70!", RED, 2.9)
    chain(pen, "-14,-6 2,1 20,-8", 8, 2.6, WHITE)
    chain(pen, "-18,1 -14,20 1,30 18,19 25,-1", 14, 2.8, WHITE)
    fur(pen, "-44,8 -66,24 -70,48 -58,76", (18, 30, 34, 32), ROSE, 9)
    fur(pen, "48,6 70,24 72,48 60,76", (18, 30, 34, 32), ROSE, 9)


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(lids=(0.85, 0.85), corners=(2.5, 3), gaze=2),
        PONDERING.but(tilt=4, gaze=-3 - 2j),
        BEAMING.but(
            lids=(0.95, 0), squint=0.4, gape=7, corners=(4, 4.5), brows=(4, 0), tilt=5, wide=1.15
        ),
        FUMING.but(tilt=-8, lids=(1, 1), wide=0.95, gape=10),
    ),
    body,
    over,
    WHITE,
    behind,
    glove=WHITE,
    gesture=on_cheek,
    hand_size=0.85,
    lean=3,
    flip=True,
    size=1.12,
    neck=34,
)
