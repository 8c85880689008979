"""Autumn: the vintner sits on a keg by the vat and tries the must."""

from ..faces import ear, neck, profile
from ..figures import along, between, oval, scallops
from ..hands import fist, resting
from ..land import bank, foliage, tufts
from ..limbs import limb, sleeve
from ..nature import sky
from ..palette import BLUE, BROWN, GOLD, GREEN, LIME, RED, SABLE, STRAW, TAN, WHITE, WINE, YELLOW
from ..pen import Pen

GRAPE = "#5a4a9c"


def head(pen: Pen) -> None:
    neck(pen)
    profile(
        pen,
        "-12,-20 -17,-7 -16,-1.6 -20,3 -24.6,8 -22.6,12.6 -18,13! -19,17 -17,19! -18,21 "
        "-16,23! -16,28 -8,31 2,29",
        "-16,-6 -10,-9 -3,-6",
        1.9,
    )
    pen.shape("0,-16! 4,-4 4,6! 14,12! " + scallops("14,18 25,10 21,-16", 4, -2.4), BROWN, line=1.2)
    ear(pen, 9)
    pen.shape("-19,12.6! -12,12.6 -5,15 1,12! -2,19.6 -10,20 -16,17.6 -22,19!", BROWN, line=1)
    pen.shape("-16,-18! -12,-34 4,-38 17,-32 21,-14!", SABLE, 4)
    pen.shape("-29,-20! -14,-18 4,-18 22,-16 32,-17! 24,-8 2,-11 -18,-12", SABLE, line=1.3)
    vine_leaf(pen, 12, -22, 0.75, 30, RED)


def vine_leaf(pen: Pen, x: float, y: float, size: float, turn: float, colour: str) -> None:
    with pen.at(x, y, size, turn):
        pen.shape(
            "0,0! -6,3 -12,0! -8,-4! -13,-8 -14,-15! -6,-13! -4,-19 0,-23! 4,-19 6,-13! "
            "14,-15! 13,-8 8,-4! 12,0! 6,3",
            colour,
            line=1.1,
        )
        pen.line("0,-17 0,-1! -9,-11 | 0,-1 9,-11", 0.8)


def grapes(pen: Pen, x: float, y: float, size: float = 1, colour: str = GRAPE) -> None:
    with pen.at(x, y, size):
        for row in (
            "0,20",
            "-3,15 3,15",
            "-6,10 0,10 6,10",
            "-8,4 -2.6,4.6 3,4.6 8,4",
            "-5,-1 1,-1 6,-1",
        ):
            pen.dots(row, 3.4, colour, 0.9)
        pen.dots("-6,-2 0,-2 -3.6,3.8 2,3.8 -1,9.4 -7,9.4 -4,14.4", 0.8, WHITE)


def vat(pen: Pen) -> None:
    for row, count in (
        ("38,124 54,119 70,124", 5),
        ("29,130 54,125 79,130", 8),
        ("22,136 54,131 86,136", 10),
        ("30,140 54,138 78,140", 7),
    ):
        pen.dots(along(row, count), 3.8, GRAPE, 1)
        with pen.at(-1, -1.2):
            pen.dots(along(row, count), 0.8, WHITE)
    pen.shape("16,136! 54,141 92,136! 90,164 85,191! 54,195 23,191! 18,164", TAN, 9, 8, 1.8)
    pen.line(between("27,139 28,165 32,192", "80,139 79,165 76,192", 6), 1)
    pen.rod("18,148 54,153 90,148 | 22,180 54,185 86,180", 4.4, RED)
    vine_leaf(pen, 26, 134, 0.8, -40, GREEN)


def draw(pen: Pen) -> None:
    sky(pen, "#fcebc2", "#f3c680")
    bank(pen, "0,118 60,108 130,126 200,116 250,104", LIME, 204)
    pen.comb((complex(x, 168), complex(60 + (x - 60) * 0.5, 128)) for x in range(84, 250, 9))
    foliage(pen, "22,112", 12, 7, GOLD)
    bank(pen, "0,172 120,166 250,170", GREEN, 204)
    tufts(pen, "98,192 142,194 202,193")
    pen.rod("222,194 222,106", 2.6, TAN)
    pen.rod("218,194 226,174 217,152 226,130 216,112", 2.4, BROWN)
    grapes(pen, 207, 130, 1.05)
    grapes(pen, 228, 158, 0.95)
    for x, y, turn, colour in (
        (214, 124, -40, RED),
        (226, 124, 40, YELLOW),
        (224, 152, 20, GREEN),
        (216, 172, -70, YELLOW),
    ):
        vine_leaf(pen, x, y, 0.85, turn, colour)
    vat(pen)
    pen.shape(oval(170, 173, 22), TAN, 4, 4)
    pen.shape(oval(170, 173, 16), STRAW, line=1.1)
    pen.line("162,160 162,186 | 170,157 170,189 | 178,160 178,186", 0.8)
    pen.dots("170,180", 2.6, BROWN, 0.9)
    for leg, boot in (("160,142 116,136 112,168", -12), ("166,144 130,142 128,170", 3)):
        limb(pen, leg, (23, 17, 13), BLUE)
        with pen.at(boot, 0):
            pen.shape(
                "117,160! 133,161! 130,183 132,195! 106,195! 110,189 120,185", SABLE, 3, line=1.3
            )
    sleeve(pen, "142,91 118,110 103,88", (17, 16, 11), WHITE)
    pen.shape(
        "146,80! 136,92 135,116 140,137! 158,143 178,139! 176,112 174,90 162,79!", GREEN, 6, 5
    )
    pen.shape("146,81! 138,92 136,114 140,135! 146,135! 145,104 153,84!", WHITE, line=1.1)
    pen.dots(along("149,102 150,130", 5), 1.5, YELLOW, 0.6)
    pen.rod("140,136 158,141 177,138", 5, RED)
    with pen.at(-2, -16):
        pen.shape(
            "88,72! 106,72! 104,83 99,88! 99,104! 104,108! 90,108! 95,104! 95,88! 90,83",
            YELLOW,
            2.4,
            line=1.3,
        )
        pen.shape(oval(97, 72, 9, 2.6), WINE, line=1.1)
    with pen.at(96, 81, 0.58, 34):
        fist(pen)
    with pen.at(158, 134, 0.6, -18):
        resting(pen)
    sleeve(pen, "168,93 185,121 157,134", (19, 17, 12), WHITE)
    with pen.at(152, 62, 0.66, 9):
        head(pen)
