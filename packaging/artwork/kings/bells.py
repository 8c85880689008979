"""The king of bells: a frogged coat, a drawn sabre, and a chestnut that tosses its head."""

from ..dress import cloth, ermine
from ..faces import ear, neck, profile
from ..figures import rungs, scallops
from ..hands import fist, grip
from ..limbs import cuff, sleeve
from ..palette import BLUE, BROWN, GREEN, GREY, RED, SABLE, STEEL, STRAW, TAN, YELLOW
from ..pen import Pen
from .horse import bridle, forelock, mane, side_head
from .regalia import circlet

COAT = TAN


def head(pen: Pen) -> None:
    neck(pen)
    profile(
        pen,
        "-12,-20 -17,-6.6 -16,-1.6 -20.6,4 -23.6,9.6 -21,12 -17.6,12.4! -19,17 -17,19! "
        "-18,21 -16,23! -17,28 -11,30 -2,27",
        "-17,-4 -10,-7.4 -2,-5.6",
        2,
    )
    pen.shape(
        "-1,-16! 4,-6 4,5 -2,17 -10,23 -17,22.6! -21,30 -22,39! -10,36 4,28 12,17! "
        + scallops("14,24 27,19 26,0 21,-16", 5, -2.2),
        SABLE,
        3,
        line=1.3,
    )
    pen.cut("17,-6 21,5 19,17 | 6,15 0,25 -10,32 | -6,25 -12,29 -17,34", 0.9, GREY)
    ear(pen, 9)
    pen.fill("-19,12! -12,12.4 -5,15.6 2,11! -1,18.6 -9,19.6 -16,17 -22,18.6!")
    pen.shape("-16,-20! -11,-35 3,-39 16,-33 20,-18!", GREEN, 4)
    pen.shape(
        "-19,-19! -26,-38! -15,-28! -12,-43! -4,-29! 3,-44! 8,-29! 17,-41! 17,-27! 28,-35! 21,-17!",
        YELLOW,
        2.4,
        line=1.3,
    )
    pen.dots("-26,-38 -12,-43 3,-44 17,-41 28,-35", 2.5, RED, 1)
    circlet(pen)


def sabre(pen: Pen) -> None:
    pen.shape("-3,-12! -2.6,-44 -7,-72 -20,-98! -3,-80 4.6,-48 4,-12!", STEEL, 3)
    pen.rod("0,12 0,-12", 4, BROWN)
    pen.rod("-10,-14 10,-14", 3, YELLOW)
    pen.dots("0,14 -10,-14 10,-14", 3, YELLOW, 1.1)


def horse(pen: Pen) -> None:
    pen.shape(
        "84,104! 106,108 122,130 130,160 142,184 160,194 162,204! 54,204! 58,186 70,168 "
        "76,150 72,134!",
        COAT,
        9,
        7,
        1.8,
    )
    pen.hatch("74,142! 92,138! 86,156 74,174! 68,172! 75,156", 20)
    pen.cut("98,142 94,164 82,182 | 108,158 107,172 101,184", 1.5)
    mane(pen, "94,101 108,109 121,128 128,150", 7, STRAW, 0.9, 8)
    pen.rod("62,180 96,188 136,178", 6, RED)
    for x, y in ((66, 188), (83, 193), (102, 194), (120, 190)):
        pen.dots(f"{x},{y}", 4.6, YELLOW, 1.1)
        pen.line(f"{x},{y + 0.6} {x},{y + 4}", 1.2)
    with pen.at(87, 105, 0.96, -18):
        side_head(pen, COAT, neighing=True, blaze=True)
        bridle(pen, BLUE)
        forelock(pen, STRAW)


def draw(pen: Pen) -> None:
    sleeve(pen, "140,116 122,138 113,98", (22, 21, 15), RED)
    with pen.at(104, 82, 0.72, -4):
        sabre(pen)
    with pen.at(104, 83, 1, 12):
        grip(pen, YELLOW)
    cloth(
        pen, "168,92! 200,98 216,124 230,164 238,204! 170,204!", GREEN, "220,166 225,186 226,204", 8
    )
    cloth(
        pen,
        "146,94! 130,106 128,140 134,176 130,204! 204,204! 194,176 196,130 190,102 172,92!",
        RED,
        shade=9,
    )
    for y in (116, 127, 138, 149, 160):
        pen.rod(f"134,{y} 152,{y + 2} 174,{y}", 2.2, YELLOW, 0.9)
        pen.dots(f"152,{y + 2} 175,{y}", 2.6, YELLOW, 0.9)
    pen.rod("136,176 164,180 194,176", 8, BLUE)
    pen.line(rungs("142,177 164,180 190,177", 6, 7), 2.4, YELLOW)
    pen.rod("150,101 164,106 180,97", 5, YELLOW)
    ermine(pen, "178,92 198,108 207,150 209,206", (12, 21, 16, 14, 14), 7)
    horse(pen)
    pen.rod("44,143 62,164 104,170 138,170", 3, BLUE, 1)
    sleeve(pen, "188,119 199,169 155,171", (25, 24, 17), RED)
    with pen.at(138, 170):
        fist(pen)
    cuff(pen, "199,169 153,171", 19, YELLOW)
    with pen.at(163, 62, 1.06):
        head(pen)
