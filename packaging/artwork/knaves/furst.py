"""Fürst Walter, the elder, with his staff and the sealed charter."""

from ..dress import cloth, fur
from ..faces import Face, hair, three_quarter
from ..figures import along, between, scallops
from ..hands import grip, resting
from ..limbs import sleeve
from ..palette import BROWN, CREAM, GREEN, GREY, RED, SABLE, STRAW, TAN, WHITE, YELLOW
from ..pen import Pen

FACE = Face(
    nose="-6.8,-3 -8.4,3 -12,9.6 -10,13 -5.5,12.6",
    brows="-17,-3.6 -12.5,-6 -7,-5.6 | -2.5,-5.8 4,-6.4 11,-3",
    wrinkles="-13,-10.6 -4,-11.6 8,-10.4 | -0.6,3.4 4,4.8 8.6,3 | 9.6,0 12,0.4 14,1.6",
    eye_height=1.9,
)


def head(pen: Pen) -> None:
    hair(
        pen,
        "16,-16! "
        + scallops("22,-10 27,8 25,26 12,30", 5, 2)
        + " "
        + scallops("-14,22 -22,12 -19,-12", 4, 1.6),
        WHITE,
        "20,-6 22,8 19,22 | 23,2 25,12 22,22",
    )
    three_quarter(pen, FACE)
    hair(
        pen,
        "17.5,-10! 19,8 17,26 11,42 3,54! 2,48! -5,62! -9,50! -13,54! -18,36 -19,22 "
        "-17.4,10! -13,18 -9,22 -3,22 4,18 11,10 13,-2",
        WHITE,
        between("-14,24 -14,33 -12,42 -12,48", "14,14 13,25 9,36 4,46", 6),
        4,
    )
    for lock in (
        "-6,13! 1,13.4 6,19 8,28! 1,21 -6,17!",
        "-6,13! -12,14 -17,19 -19,27! -13,21 -6,17!",
    ):
        pen.shape(lock, WHITE, line=1.1)
    pen.shape(
        "-2.6,-5! 3,-9 9,-7.6 13,-2.6! 5,-4.8 | -7,-5! -12,-8.6 -17,-7 -20,-2.6! -13,-4.6",
        WHITE,
        line=0.9,
    )
    pen.shape("-22,-17! -29,-26! -16,-36 4,-38! 22,-33 32,-22! 23,-13!", SABLE, 4)
    pen.cut("3,-36 0,-29 0,-22", 1.2, GREY)
    pen.shape(
        "-21,-21! -4,-24! -2,-20! 1,-24! 23,-20! 24,-4 22,6! 16,4! 14,-11! -2,-13.6 -19,-12!",
        RED,
        2.6,
    )
    pen.dots("-11,-18", 3, YELLOW, 1)


def charter(pen: Pen) -> None:
    pen.shape("-17,0! 17,0! 18,18 15,38! -19,38! -16,18", CREAM, 3)
    pen.line(between("-12,10 -4,9.4 4,10.4 12,10", "-13,28 -5,27.4 3,28.4 10,28", 5), 0.9)
    pen.shape("-19,-4! 19,-4! 21,0 19,4! -19,4! -21,0", STRAW, 2, line=1.3)
    pen.line("-4,35 -2,44 | 2,35 -1,44", 1.5, GREEN)
    pen.dots("-1.5,46", 5, RED, 1.2)
    pen.line("-4,46 1,46 | -1.5,43.5 -1.5,48.5", 1.2, WHITE)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "120,96! 98,108 92,150 90,204! 198,204! 194,150 184,110 156,94!",
        GREEN,
        "176,176 180,190 180,204 | 100,180 99,192 100,204",
        9,
    )
    pen.shape("124,100! 120,204! 154,204! 154,100!", YELLOW, 8, 6)
    pen.dots(along("136,140 136,196", 7), 1.6)
    for lapel in (
        "120,96! 103,108! 108,124! 113,126! 110,132! 116,170 113,204! 124,204! 126,150 126,100!",
        "154,92! 178,106! 171,124! 165,126! 168,133! 160,170 163,204! 150,204! 149,150 150,100!",
    ):
        pen.shape(lapel, RED, 4)
    pen.dots(
        along("119,138 121,166 119,194", 8) + " " + along("156,134 155,146 155,156", 4), 1.1, YELLOW
    )
    sleeve(pen, "103,121 93,178 79,137", (26, 25, 19), GREEN)
    pen.rod("73,206 70,110 69,62", 5, BROWN)
    pen.shape("66,64! 62,54 68,46 76,50 73,64!", BROWN, 2.5)
    pen.cut("69,80 70,84 69,88 | 72,164 73,169 72,174 | 69,51 71,54 69,58", 1.2)
    with pen.at(70, 117, 1.15, 14):
        grip(pen, TAN)
    with pen.at(130, 140, 0.95, -6):
        charter(pen)
    sleeve(pen, "183,121 203,172 160,172", (30, 32, 30), GREEN)
    with pen.at(156, 169, 0.98, 12):
        resting(pen)
    fur(pen, "160,155 159,172 162,190", (11, 11, 11), TAN, 7)
    with pen.at(137, 60, 1.17, -3, wide=0.96):
        head(pen)
