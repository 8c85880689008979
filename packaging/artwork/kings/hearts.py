"""The king of hearts: old and stout, with the orb, on a dapple that turns to us."""

from ..dress import braid, cloth, ermine
from ..faces import Face, hair, three_quarter
from ..figures import between, scallops
from ..hands import offering
from ..limbs import cuff, sleeve
from ..palette import BLUE, GREY, RED, SABLE, WHITE, WINE, YELLOW
from ..pen import Pen
from .horse import mane, turned_head
from .regalia import circlet, orb

FACE = Face(
    jaw="-18.6,7 -18,17 -12,25.5 -5,28 6,27 15.6,19",
    nose="-6.8,-3 -7.6,3 -11.8,8.4 -10.4,12.4 -5.5,12.8",
    brows="-17,-4 -12.5,-7 -7,-6.4 | -2.5,-6.4 4,-7.6 11,-3.6",
    mouth="-11.5,17 -6,18.4 -2,18.4 2.4,16.6",
    wrinkles="-0.4,3.4 4,4.6 8.6,3 | 9.6,0 12,0.6 14,2",
    eye_height=1.9,
    gaze=0.8,
)


def head(pen: Pen) -> None:
    hair(
        pen,
        "16,-16! "
        + scallops("22,-10 28,6 26,22 14,26", 6, 2.4)
        + " "
        + scallops("-16,20 -24,8 -19,-12", 4, 2.2),
        GREY,
        "21,-4 24,2 21,7 | 23,10 25,15 21,20",
    )
    three_quarter(pen, FACE)
    hair(
        pen,
        "17.6,-10! "
        + scallops("18.6,6 17,26 6,40 -7,43 -18,33 -19,11", 12, 2)
        + " -14,19 -9,22.8 -3,22.8 4,19 11,12 13.6,0",
        GREY,
        "14,14 15,20 11,24 | 7,22 9,28 5,31 | 0,26 2,31 -2,35 | -7,26 -5,32 -9,36 | -14,24 "
        "-12,28 -15,32 | 11,29 10,34 5,37",
    )
    pen.shape(
        "-6,13.4! 1,12.6 7,15 12,12! 9,18.6 1,19 -6,16.4! | -6,13.4! -12,13 -17,15 -21,12! "
        "-19,18.6 -12,19 -6,16.4!",
        WHITE,
        line=1.1,
    )
    pen.rod("1,-38 2.4,-48 | -2,-45 6,-44", 2, YELLOW, 1)
    pen.shape("-19,-19! -21,-30 -11,-38 1,-38! 13,-37 23,-28 20,-17!", RED, 4)
    braid(pen, "-18,-20 -19,-30 -10,-37 1,-37! 12,-36 21,-28 19,-19", 3.2, YELLOW, 14, WHITE)
    pen.rod("-2,-22 -1,-30 1,-37", 4.4, YELLOW, 1)
    pen.shape("-9,-21! -8,-27 -2,-31! 4,-27 5,-21!", YELLOW, line=1.1)
    pen.dots("-2,-25.6", 2.2, BLUE, 0.7)
    circlet(pen)


def horse(pen: Pen) -> None:
    pen.shape(
        "56,108! 84,104 110,118 126,146 136,176 156,192 160,204! 58,204! 62,182 62,150!",
        GREY,
        9,
        6,
        1.8,
    )
    pen.dots("88,150 97,160 86,164 108,166 98,174 84,176 112,152 118,176", 2.6, WHITE)
    pen.hatch("72,130! 82,134! 78,160 68,184! 60,184! 62,160", 20)
    mane(pen, "66,106 88,106 110,118 126,148", 8, SABLE, 0.95)
    pen.shape("62,181! 98,186 136,174! 158,192! 160,204! 57,204!", BLUE, 4)
    braid(pen, "62,182 98,187 136,175", 5, YELLOW, 11, RED)
    for x, y in ((80, 194), (100, 195), (120, 191), (138, 189)):
        pen.dots(f"{x},{y}", 1.8, WHITE)
    with pen.at(54, 112, 0.95, 3):
        turned_head(pen, GREY, SABLE, RED)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "142,90! 118,102 112,140! 124,204! 236,204! 226,160 210,114 194,98 172,90!",
        RED,
        "220,176 224,190 224,204",
        9,
    )
    cloth(pen, "140,100! 130,140 130,204! 186,204! 184,140 176,100!", YELLOW)
    with pen.inside("140,100! 130,140 130,204! 186,204! 184,140 176,100!"):
        pen.line(
            between("100,130 160,70", "160,230 220,170", 11)
            + " | "
            + between("150,70 210,130", "90,170 150,230", 11),
            0.8,
            WINE,
        )
    ermine(pen, "140,90 126,112 128,160", (12, 22, 15, 13), 4)
    ermine(pen, "172,88 188,114 184,160 186,206", (12, 27, 17, 15, 15), 6)
    horse(pen)
    pen.rod("51,180 80,176 108,160 124,138", 3, RED, 1)
    sleeve(pen, "203,124 213,174 174,177", (27, 26, 19), RED)
    with pen.at(154, 157, 1.15):
        orb(pen)
    with pen.at(172, 177, 1.05, -2):
        offering(pen)
    cuff(pen, "213,174 171,177", 20, WHITE)
    with pen.at(156, 64, 1.04, wide=1.14):
        head(pen)
