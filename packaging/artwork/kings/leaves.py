"""The king of leaves: a sceptre, a crown of leaves, and a white horse with its neck arched."""

from ..dress import braid, chain, cloth, ermine, ermine_tails
from ..faces import Face, hair, three_quarter
from ..figures import along, between, scallops
from ..hands import fist, grip
from ..limbs import cuff, sleeve
from ..palette import BLUE, GREEN, RED, TAN, WHITE, YELLOW
from ..pen import Pen
from .horse import bridle, forelock, mane, side_head
from .regalia import circlet, sceptre

FACE = Face(
    nose="-6.8,-3 -8,3 -11,10 -9,12.2 -5.5,12.3",
    brows="-17,-5 -12.5,-7.4 -7,-5.4 | -2.5,-5.4 4,-7.8 11,-5",
    wrinkles="0,3.8 4,4.6 8,3.4",
    eye_height=2.1,
)


def head(pen: Pen) -> None:
    hair(
        pen,
        "16,-16! "
        + scallops("22,-10 27,8 28,24 14,29", 4, 2.2)
        + " "
        + scallops("-14,22 -23,14 -19,-12", 3, 2),
        TAN,
        "20,-6 23,6 21,14 24,23 | -20,0 -20,8 -19,16",
    )
    three_quarter(pen, FACE)
    hair(
        pen,
        "17.6,-11! 18,8 14,23 5,33 -6,42! -13,31 -17,21 -17.4,11! -13,19 -9,22.6 -3,22.6 "
        "4,19 11,11 13,-2",
        TAN,
        between("-13,23 -11,29 -8,35", "14,14 10,24 1,33", 5),
    )
    pen.shape(
        "-6,13! 1,13 6,17 8,22! 1,19 -6,16.2! | -6,13! -12,13.6 -16,17 -18,22! -12,19 -6,16.2!",
        TAN,
        line=1.1,
    )
    pen.shape("-17,-19! -13,-32 1,-37 15,-32 19,-18!", RED, 4)
    for x, y, turn, size in (
        (-18, -19, -18, 0.9),
        (19, -18, 20, 0.9),
        (-7, -21, -6, 1),
        (7, -21, 7, 1),
    ):
        with pen.at(x, y, size, turn):
            pen.shape(
                "-5,1! -2,-7! -6.6,-10 -6.4,-14! -2.6,-13! -3,-17 0,-22! 3,-17 2.6,-13! "
                "6.4,-14! 6.6,-10 2,-7! 5,1!",
                YELLOW,
                1.5,
                line=1.2,
            )
            pen.dots("0,-11", 1.3, GREEN)
    circlet(pen)


def horse(pen: Pen) -> None:
    pen.shape(
        "66,108! 90,103 114,114 132,140 142,172 160,190 166,204! 62,204! 68,186 78,168 "
        "80,148 74,132!",
        WHITE,
        9,
        6,
        1.8,
    )
    pen.hatch("80,140! 92,138! 90,158 82,176! 76,172! 80,158", 20)
    pen.cut("98,146 97,166 88,184 | 108,160 108,172 104,182", 1.5)
    mane(pen, "76,104 96,104 116,116 131,140 138,164", 9, YELLOW, 0.95)
    pen.shape("69,183! 100,188 140,176! 146,188! 102,199 64,194!", GREEN, 2)
    pen.dots(along("72,189 100,193.4 137,184", 7), 2.4, YELLOW, 0.9)
    with pen.at(66, 110, 1, -50):
        side_head(pen, WHITE)
        bridle(pen, RED)
        forelock(pen, YELLOW)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "146,90! 122,100 116,130! 130,204! 238,204! 230,160 214,116 198,98 176,90!",
        RED,
        "222,168 226,186 226,204 | 212,178 214,192 213,204",
        9,
    )
    cloth(pen, "134,110! 134,204! 196,204! 190,110!", BLUE)
    braid(pen, "158,128 158,180", 7, YELLOW, 8, RED)
    pen.dots("143,138 172,138 180,145 170,148 146,146", 1.5, YELLOW)
    braid(pen, "138,178 166,184 192,180", 7, YELLOW, 8, RED)
    ermine(pen, "202,118 207,160 198,206", (12, 14, 15, 15), 5)
    sleeve(pen, "138,112 122,134 109,93", (22, 21, 15), BLUE)
    with pen.at(100, 77, 0.9, -8):
        sceptre(pen)
    with pen.at(100, 78, 1, 10):
        grip(pen, YELLOW)
    sleeve(pen, "193,118 198,166 154,166", (26, 24, 17), BLUE)
    pen.shape(
        "144,90! 124,98 116,116! "
        + scallops("116,116 134,128 162,132 194,128 214,116", 12, -1.8)
        + " 202,98 176,88!",
        WHITE,
        5,
    )
    ermine_tails(pen, "128,108 136,119 150,124 168,124 184,121 200,115 190,103")
    chain(pen, "138,98 146,111 160,116 174,110 182,96", 12, 2.3)
    horse(pen)
    pen.rod("49,167 74,177 110,173 138,165", 3, RED, 1)
    with pen.at(138, 165):
        fist(pen)
    cuff(pen, "198,166 153,166", 18, YELLOW)
    with pen.at(160, 61, 1.1, wide=0.95):
        head(pen)
