"""Kálmán, a retired captain of hussars, who still fits his attila."""

from ..dress import braid, cloth, fur
from ..figures import oval, scallops
from ..palette import BLUE, GREY, RED, RUDDY, SABLE, STEEL, WATER, WHITE, YELLOW
from ..pen import Pen
from .features import Head, ear, hair, moustache
from .looks import AT_EASE, FUMING, LAUGHING, RECKONING, Look
from .sitter import Sitter
from .tailor import coat, throat

HEAD = Head(
    "0,-44 -26,-36 -34,-12 -32,-2 -35,11 -32,30 -27,48 -16,58 2,57 22,47 33,28 36,2 35,-18 25,-36",
    "-12,-5 -15,3 -22,15 -22,22 -14,24.5 | -13,24 -5,24 -2.6,20.5 -5,16.5",
    "-3,-7! -8,1 -8,16! -4.5,17! -4,5 0,-5!",
    eyes=(-23, 6),
    eye_halves=(6, 7.8),
    eye_height=4,
    iris=BLUE,
    brow_height=9,
    brow_weight=5,
    brow_colour=WHITE,
    mouth=-11 + 39j,
    skin=RUDDY,
    cheek="#ee9a7c",
    hatch=4,
    lines="-1,7 7,9.5 15,6.5 | 16,0 20,-1 24,-3 | 16,3 20,4 24,7 | -28,7 -23,8.5 -19,7",
    shadow="-40,-10! -6,-14 40,-12! 40,-50! -40,-50!",
)


def over(pen: Pen, look: Look) -> None:
    ear(pen, 37, RUDDY)
    whisker = "28,-26! 41,-26! 41,-8! 35,-3! " + scallops("35,8 38,28 26,44", 4, 2) + " 22,32 27,12"
    hair(pen, whisker, GREY, "31,-14 31,4 | 31,12 32,24 27,36")
    half = "0,-4! 10,-5 23,1 37,1 50,-10! 45,5 30,13 12,11 0,6!"
    moustache(pen, HEAD, look, half, WHITE, "4,0 18,5 36,5 | 4,4 16,8.5 30,9", 0.85)
    with pen.at(1, -27, 1, 3):
        pen.shape("-14,-50! -21,-62 -20,-73 -12,-78 -4,-73 -3,-62 -8,-50!", WHITE, 2.5)
        pen.cut("-13,-54 -16,-63 -16,-73 | -11,-54 -12,-65 -12,-76 | -9,-54 -8,-63 -7,-73", 1.1)
        cloth(pen, "-36,0! -32,-50! 0,-55 33,-48! 39,4! 0,-2", WATER, shade=8)
        pen.shape("-32,-50! 0,-55 33,-48! 34,-39! 0,-46 -33,-41!", YELLOW, 2)
        braid(pen, "-33,-32 -14,-14 14,-14 35,-31", 3.2, YELLOW, 11)
        pen.shape("-36,-4! -4,-6 32,1! 8,6 -24,7 -49,6!", SABLE, line=1.8)
        pen.cut("-39,2.5 -24,0.5 -6,0.5", 2, STEEL)
        pen.shape("-17,-38! -5,-38! -5,-29 -11,-22! -17,-29", YELLOW, line=1.2)
        pen.shape(oval(-11, -50, 6), YELLOW)
        pen.dots("-11,-50", 2.6, RED, 1)


def body(pen: Pen) -> None:
    coat(pen, RED, 88, -3)
    throat(pen, RUDDY, 18)
    for y, half in ((24, 40), (38, 37), (52, 34)):
        pen.rod(f"{-half - 3},{y - 2} -5,{y + 2} {half - 3},{y - 2}", 3.6, YELLOW, 1.1)
        pen.dots(f"{-half - 5},{y - 2} {half - 1},{y - 2}", 4.4, YELLOW, 1.2)
        pen.dots(f"{-half - 5},{y - 2} {half - 1},{y - 2}", 1.4)
        pen.shape(oval(-5, y + 2, 6, 3.2), YELLOW, line=1.2)
    pen.shape("-19,-12! -4,-5 25,-18! 28,3! -4,15 -22,6!", YELLOW, 2.9)
    pen.line("-5,-4 -5,14", 1.4)
    pen.dots("3,5 10,2 6,-1.5", 1.7, WHITE, 0.8)
    cloth(pen, "46,4! 72,10 88,32 93,70! 56,70!", WATER, shade=7)
    fur(pen, "36,0 52,20 56,46 55,76", (14, 19, 19, 18), GREY, 9)


SITTER = Sitter(
    HEAD,
    (AT_EASE.but(frown=1.5), RECKONING, LAUGHING.but(tilt=5), FUMING.but(gape=13)),
    body,
    over,
    RED,
    cuff=YELLOW,
    glove=WHITE,
    size=1.03,
    neck=36,
    stature=-2,
)
