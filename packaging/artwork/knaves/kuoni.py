"""Kuoni the herdsman, in a sheepskin, with his crook and the milking pail."""

from ..curves import spaced, write
from ..dress import braid, cloth, fur
from ..faces import Face, ear, hair, three_quarter
from ..figures import between, oval, scallops
from ..hands import grip, resting
from ..limbs import limb
from ..palette import BLUE, BROWN, GOLD, GREEN, RED, SKIN, SKY, STRAW, TAN, WHITE, YELLOW
from ..pen import Pen

FACE = Face(
    jaw="-18,6 -16.4,16 -12.4,25 -5,28.6 4,27 14,18",
    nose="-6.8,-3 -8.8,2.6 -12.4,9 -10.4,12.4 -5.5,12.4",
    brows="-17.4,-4.4 -12.5,-7 -7,-5 | -2.5,-5 4,-7.6 11,-4",
    mouth="-11.5,17.4 -6,18.6 -1,18.4 3.4,16.4",
    wrinkles="0,3.8 4,4.6 8.4,3 | 9.6,-0.6 12,-1 14,-2.4 | 9.6,1 12,2 14,3.6 | 1,9 5,12 6.6,17",
    eye_height=1.8,
    brow_weight=2.9,
)


def head(pen: Pen) -> None:
    hair(
        pen,
        scallops("16,-18 26,-4 26,12 15,23", 6, 2.6)
        + " "
        + scallops("-15,12 -22,0 -18,-16", 4, 2.4),
        GOLD,
        "21,-4 24,1 22,6 | 23,9 23,15 19,19",
    )
    three_quarter(pen, FACE)
    ear(pen)
    hair(
        pen,
        "17,-8! "
        + scallops("17,8 13,22 2,32 -7,33 -15,25 -18,13", 10, 1.3)
        + " -14,21 -8,25 0,24.4 8,19 12.6,9 13,0",
        GOLD,
        "14,12 12,19 8,24 | 5,24 3,27 0,30 | -4,26 -5,29 -7,31 | -11,24 -11,27 -10,29",
        2,
    )
    pen.shape(
        "-6,13! 1,13.2 6,17 9,23! 1,19.6 -6,16.2! | -6,13! -12,13.6 -16,17 -18,23! "
        "-12,19.4 -6,16.2!",
        GOLD,
        line=1.1,
    )
    pen.shape(
        "19,-20! " + scallops("16,-3 10,-10 -2,-12 -18,-8", 7, 2.2) + " -16,-22!", GOLD, line=1.2
    )
    cloth(
        pen,
        "-20,-17! -17,-31 -2,-40 18,-38 33,-25 38,-6! 29,-13 24,-17! 23,-10! 4,-18",
        RED,
        "24,-17 18,-27 8,-33 | -6,-35 -10,-29 -11,-22 | 2,-31 5,-26 5,-21",
        4,
    )
    pen.shape("38,-8! 43,0 44,9! 39,6! 35,10! 34,1", YELLOW, line=1.1)
    braid(pen, "-19,-16 3,-18 22,-11", 5, YELLOW, 9, GREEN)


def pail(pen: Pen) -> None:
    """Its rim is at the origin."""
    pen.shape("-23,0! 23,0! 19,42! 0,45 -19,42!", STRAW, 6, 7, 1.7)
    pen.line(between("-15,3 -12,43", "12,3 10,43", 4), 0.9)
    pen.rod("-22,11 0,15 22,11 | -19,35 0,38 19,35", 3, GREEN, 1)
    pen.shape(oval(0, 0, 23, 5.6), BROWN, line=1.4)
    pen.shape(oval(0, 1, 19, 3.6), WHITE, line=0.8)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "106,170! 98,204! 176,204! 168,170!",
        RED,
        "146,188 147,196 147,204 | 158,188 160,196 162,204",
        7,
    )
    cloth(pen, "120,96! 106,110 108,180! 168,180! 166,110 152,94!", BLUE, "134,146 135,160 133,174")
    pen.shape("124,78! 124,98 128,112 136,126! 146,110 151,94 152,72!", SKIN, 2.9, line=1.3)
    for collar in ("123,97! 128,113 135,126! 117,118!", "152,94! 146,111 137,126! 156,116!"):
        pen.shape(collar, WHITE, line=1.2)
    braid(pen, "107,180 136,184 169,180", 9, BROWN, 9, YELLOW)
    for spine in ("114,98 108,124 112,150 110,176", "159,96 164,124 159,150 161,176"):
        fur(pen, spine, (15, 24, 24, 22, 22), BROWN, 15)
        for side in (-6, 1):
            with pen.at(side, side * 0.8):
                for point, _ in spaced(spine, 9)[1:-1]:
                    pen.cut(write([point - 2 - 3j, point - 1 + 1j, point + 2.4 + 3j]), 1.4, STRAW)
    limb(pen, "181,128 184,178 210,160", (21, 19, 12), SKIN)
    pen.cut("192,160 188,164 187,170", 1.2)
    cloth(
        pen,
        "170,105! 186,108 195,126 198,146! 172,150! 171,130",
        BLUE,
        "182,116 186,130 186,142",
        5,
    )
    pen.rod("174,150 185,150 197,146", 7, SKY, 1.4)
    pen.rod("218,206 218,110 217,66 222,44 217,26 203,22 194,32 199,43", 4.8, TAN)
    pen.cut("217,76 219,80 218,85 | 217,176 219,181 218,186", 1.2)
    with pen.at(219, 149, 1.05, 4, flip=True):
        grip(pen, BROWN)
    with pen.at(130, 152):
        pail(pen)
    limb(pen, "90,128 80,174 118,180", (21, 20, 12), SKIN)
    with pen.at(117, 180, 0.98, -6, flip=True):
        resting(pen, bare=True)
    cloth(pen, "103,104! 87,108 76,126 72,148! 97,154! 102,128", BLUE, "89,116 84,131 84,146", 4)
    pen.rod("74,149 84,153 95,154", 7, SKY, 1.4)
    with pen.at(135, 61, 1.14, -4, wide=1.02):
        head(pen)
