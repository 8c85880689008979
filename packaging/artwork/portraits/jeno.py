"""Jenő, a tram conductor with a lantern jaw."""

from ..dress import cloth
from ..figures import oval
from ..palette import BLUE, BROWN, NAVY, RED, SABLE, SKIN, STEEL, TAN, WATER, YELLOW
from ..pen import Pen
from .features import Head, ear, hair, moustache
from .looks import AT_EASE, BEAMING, CROSS, RECKONING, Look
from .sitter import Sitter
from .tailor import coat, throat

HEAD = Head(
    "0,-46 -26,-38 -33,-14 -32,-2 -34,10 -31,28 -30,48 -23,60 -6,62 10,59 29,44 33,24 35,0 "
    "34,-18 25,-38",
    "-10,-4 -12,6 -19,19 -17.5,24 -11,25.5 | -10,25 -3,25 -0.5,21.5 -3,17.5",
    "-2,-7! -6,1 -6,17! -2.5,18! -2.6,5 1,-5!",
    eyes=(-21, 8),
    eye_halves=(6.5, 8),
    eye_height=4,
    slant=-1.2,
    brow_height=9,
    brow_arch=1.6,
    brow_weight=4.6,
    mouth=-9 + 41j,
    mouth_halves=(10, 14),
    hatch=4.5,
    lines="-11,54 -10.6,57 -11,61 | 1,7 9,9 17,6 | 18,1 22,2 25,5 | 22,20 20,32 17,42",
    shadow="-40,-10! -6,-13 40,-12! 40,-50! -40,-50!",
)


def over(pen: Pen, look: Look) -> None:
    ear(pen, 35, SKIN, 1.15)
    hair(pen, "25,-28! 27,-10 28,10! 33,8! 35,-4! 40,-8 39,-28!", BROWN)
    half = "0,-5! 9,-5 17,1 21,10! 14,8! 11,9! 6,7! 0,7!"
    moustache(pen, HEAD, look, half, BROWN, "4,-2 5,5 | 9,-2 11,6 | 13,1 17,7")
    with pen.at(1, -28, 1, -3):
        cloth(pen, "-35,-12! -47,-26 -42,-37 -8,-46 34,-40 51,-26 38,-10!", BLUE, shade=6)
        pen.cut("-44,-28 -6,-33 48,-25", 2, RED)
        pen.cut("-36,-36 -20,-41 0,-42", 2.4, WATER)
        pen.shape("-36,-16! 0,-19 38,-13! 38,4! 0,-2 -35,0!", RED, 2.9)
        pen.shape("-35,-3! -4,-5 30,1! 8,7 -24,8 -48,7!", SABLE, line=1.8)
        pen.cut("-38,3 -24,1 -6,1", 2, STEEL)
        pen.rod("-34,-4 -4,-6 31,-1", 1.6, YELLOW, 0.9)
        with pen.at(-10, -20):
            for _ in pen.both_sides():
                pen.shape("4,-3! 12,-7 21,-7! 16,-2! 12,2 4,3!", YELLOW, line=1.1)
            pen.shape(oval(0, 0, 7), YELLOW)
            pen.line("-6,0 6,0 | 0,-6 0,6 | -4,-4 4,4 | -4,4 4,-4", 0.9)


def body(pen: Pen) -> None:
    coat(pen, BLUE, 88, -3)
    throat(pen, SKIN, 18)
    pen.line("-4,12 -6,70", 1.6)
    pen.dots("-22,27 -22,45 13,27 13,45", 3.6, YELLOW, 1.3)
    pen.shape("-4,3! -12,-2 -18,-10! -23,6! -6,16!", NAVY)
    pen.shape("-4,3! 12,-3 25,-16! 29,2! 14,11 -3,16!", NAVY, 2)
    pen.shape("2,5! 12,1! 14,7! 4,11! | -16,1! -9,6! -10,11! -18,6!", RED, line=1)
    pen.shape("44,3! 57,8! 26,70! 11,70!", TAN, 2.9, line=1.7)
    pen.line("36,28! 46,32! 41,43! 30,38! 36,28", 2.4, YELLOW)
    pen.shape(oval(-46, 38, 9, 7), YELLOW, 2)
    pen.line("-50,35 -46,35! -49,41 | -43,35 -43,41", 1.3)


SITTER = Sitter(
    HEAD,
    (AT_EASE, RECKONING, BEAMING.but(gape=10), CROSS),
    body,
    over,
    BLUE,
    cuff=RED,
    stature=1,
    size=1.1,
    neck=41,
)
