"""Harras Rudolf, the bailiff's master of horse, in armour."""

from ..dress import braid, cloth, plume
from ..faces import profile
from ..figures import along, between
from ..hands import grip, resting
from ..limbs import bone
from ..palette import BLUE, BROWN, RED, SKY, STEEL, UMBER, WHITE, YELLOW
from ..pen import Pen


def head(pen: Pen) -> None:
    plume(pen, "8,-28 26,-36 44,-27 50,-4", 16, RED)
    profile(
        pen,
        "-12,-20 -17.4,-6 -16.4,-1.6 -21.6,3.4 -24.6,9.6 -22,12 -18,12.4! -19,17 -17,19! "
        "-18.4,21 -16.6,23! -18.6,28 -13,31 -2,28",
        "-17.6,-3.6 -10,-6.4 -2,-6.4",
        1.8,
    )
    pen.cut("-13,3.6 -9,4.6 -5,3.4", 0.9)
    pen.shape("-19,12.4! -12,12.6 -6,17 1,16! -2,22 -10,21.4 -16,18 -22,19.6!", UMBER, line=1.1)
    pen.shape(
        "-19,-10! -17,-24 -2,-33 16,-28 25,-12 24,8 25,18 32,26! 16,28 2,30! 1,16 3,2 0,-8!",
        STEEL,
        7,
        5,
        1.7,
    )
    pen.rod("-12,-28 0,-34.6 17,-29.6 26,-14", 2.6, YELLOW, 1)
    braid(pen, "1,-6 4,3 2.6,16 3.6,28", 3.4, YELLOW, 7)
    pen.line("8,16 16,16 24,13 | 7,23 17,22 26,19", 1.1)
    pen.shape("10,-7! -8,-9 -31,-12! -24,-21 -14,-29! -4,-18", STEEL, 3, line=1.6)
    pen.line("-22,-15 -19,-20 | -17,-14 -14,-20 | -12,-13.4 -10,-18", 1.4)
    pen.rod("-30,-11.6 -8,-8.6 8,-7", 2, YELLOW, 0.9)
    pen.dots("9,-7", 4, YELLOW, 1.1)
    pen.dots("9,-7", 1.2)


def plate(pen: Pen, outline: str, gleam: str = "") -> None:
    pen.shape(outline, STEEL, 5, 3.5, 1.7)
    if gleam:
        pen.cut(gleam, 3.4, WHITE)


def halberd(pen: Pen) -> None:
    pen.rod("0,20 0,190", 4.4, BROWN)
    pen.shape("2,26! 8,28 16,22! 12,33 2,37!", STEEL, line=1.3)
    pen.shape("-2,28! -8,27 -12,21! -16,34 -12,48! -8,41 -2,39!", STEEL, 2.5)
    pen.shape("0,-6! 4.4,14 2.6,22! 2.8,52! -2.8,52! -2.6,22! -4.4,14", STEEL, 2.5)
    pen.shape("-3,52! 3,52! 7,65! 3,63! 0,66! -3,63! -7,65!", RED, line=1.1)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "108,176! 98,204! 182,204! 170,176!",
        RED,
        between("112,184 108,194 106,204", "164,184 169,194 172,204", 7),
        6,
    )
    plate(pen, "108,178! 103,189! 138,194 175,189! 169,178!")
    pen.shape(
        "122,98! 104,108 98,136 103,162 111,178! 138,183 167,178! 174,150 176,108 156,96!",
        BLUE,
        13,
        9,
        1.8,
    )
    pen.cut("113,118 108,138 114,164", 6, SKY)
    pen.cut("128,112 123,142 130,180", 1.6)
    pen.cut(between("142,156 141,168 141,181", "164,142 161,162 157,178", 4), 1.8, YELLOW)
    pen.shape("160,104! 174,114! 146,152 112,180! 103,164! 136,138", RED, 3)
    pen.cut("163,110 138,143 108,167 | 168,116 143,149 112,175", 1.5, YELLOW)
    braid(pen, "110,179 138,184 168,179", 6, YELLOW, 9)
    plate(pen, "120,88! 112,104! 134,115 162,103! 156,86!")
    pen.line("118,95 135,104 159,94", 1)
    braid(pen, "113,104 134,114 161,103", 3.6, YELLOW, 9)
    plate(pen, bone(96 + 126j, 94 + 174j, 22, 19))
    pen.line("85,146 95,149 105,146 | 85,156 95,159 104,156", 1)
    for outline in (
        "86,120! 83,135! 94,139 104,136! 104,120!",
        "110,103! 94,105 84,115 82,125! 94,128 105,124!",
    ):
        plate(pen, outline)
    pen.rod("83,125 94,128 104,124", 2.4, YELLOW, 1)
    with pen.at(70, 24):
        halberd(pen)
    plate(pen, bone(94 + 176j, 79 + 138j, 20, 15), "86,172 81,160 77,148")
    plate(pen, "85,176 92,168 103,171 110,183! 96,189 87,185")
    pen.dots("96,179", 3, YELLOW, 1)
    with pen.at(70, 121, 1.1, 14):
        grip(pen, YELLOW, STEEL)
    plate(pen, bone(186 + 126j, 216 + 154j, 23, 19))
    plate(pen, bone(216 + 156j, 184 + 179j, 20, 15), "208,156 198,163 190,170")
    plate(pen, "204,152 213,144 223,147! 233,156! 224,166! 212,168 204,162")
    pen.dots("215,156", 3, YELLOW, 1)
    plate(pen, "172,126! 177,143! 192,141 204,131! 196,118!")
    pen.dots(along("180,139 191,137 200,130", 4), 0.9)
    plate(
        pen, "160,104! 178,100 194,108 202,122! 186,132 168,133! 162,120", "168,110 178,106 188,111"
    )
    pen.cut(between("170,114 173,121 173,128", "190,112 194,116 196,121", 4), 1.1)
    braid(pen, "168,132 186,131 201,122", 3.6, YELLOW, 6)
    with pen.at(181, 180, 1, -22):
        resting(pen, STEEL)
    pen.shape("176,173! 183,164! 190,173 196,182! 183,188!", YELLOW, 2)
    with pen.at(138, 62, 1.12):
        head(pen)
