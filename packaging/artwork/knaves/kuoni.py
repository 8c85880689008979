"""Kuoni the herdsman, with his crook and a lamb."""

from ..curves import sharp
from ..dress import braid, cloth
from ..faces import Face, ear, hair, neck, three_quarter
from ..figures import band, oval, scallops, teeth
from ..hands import resting
from ..nature import tulip
from ..palette import (
    BLUE,
    BLUSH,
    GREEN,
    RED,
    SKIN,
    TAN,
    UMBER,
    WHITE,
    YELLOW,
)
from ..pen import Pen

FACE = Face(
    jaw="-18,7 -16.4,16 -11.4,23.6 -5,26.4 4,25 13.6,17",
    nose="-7,-2 -7.2,3.4 -10.6,8 -9.4,11.2 -5.5,11.8",
    brows="-16.6,-5 -12.5,-7.8 -7.6,-6.6 | -2,-6.8 4,-8.2 10,-5",
    mouth="-12,16 -7,18.2 -1,18 4,15",
    wrinkles="3,13 5,14.6 5.6,17",
    eye_height=2.2,
    brow_weight=2,
)


def head(pen: Pen) -> None:
    hair(
        pen,
        scallops("16,-18 26,-4 25,12 14,21", 6, 2.6)
        + " "
        + scallops("-15,12 -22,0 -18,-16", 4, 2.4),
        UMBER,
        "21,0 24,5 21,10",
    )
    neck(pen)
    three_quarter(pen, FACE)
    ear(pen)
    pen.shape(
        "20,-20! " + scallops("18,-1 11,-10 -2,-13 -18,-9", 7, 2.6) + " -16,-22!", UMBER, line=1.2
    )
    pen.cut("-12,-15 -9,-13 -11,-11 | -1,-17 2,-15 0,-13 | 11,-14 15,-11 14,-7", 1, TAN)
    cloth(
        pen,
        "-20,-17! -17,-29 -2,-37 15,-33 23,-22 23,-10! 4,-18",
        RED,
        "-2,-35 -8,-29 -10,-22 | 2,-35 6,-29 7,-22",
        5,
    )
    braid(pen, "-19,-17 3,-19 22,-11", 4.5, YELLOW, 9, GREEN)
    pen.shape("16,-20! 22,-30 32,-32! 28,-23", GREEN, line=1)
    pen.shape(teeth(oval(17, -20, 3) + " 20,-20", 7, 4.4), WHITE, line=0.9)
    pen.dots("17,-20", 2, YELLOW, 0.7)


def lamb(pen: Pen) -> None:
    for leg in ("112,172 106,184 109,191", "122,172 119,185 123,191", "162,172 168,184 164,191"):
        pen.rod(leg, 4.6, WHITE)
    pen.dots("109,191 123,191 164,191", 3)
    pen.shape(
        scallops(
            "100,140 112,134 130,144 158,142 174,156 166,176 136,179 110,172 100,140", 22, 2.4
        ),
        WHITE,
        5,
    )
    for x, y in ((114, 150), (126, 154), (139, 151), (152, 151), (163, 157), (114, 162)):
        pen.cut(f"{x - 3},{y} {x},{y + 3} {x + 3},{y + 1} {x + 2},{y - 2}", 1.1)
    pen.rod("101,148 110,146 116,137", 3, RED, 0.9)
    pen.shape("96,126! 88,120 80,121! 86,128", WHITE, line=1.2)
    pen.shape("102,122 111,128 109,139 98,145 88,148 83,143 87,135 93,126", WHITE, 2.4, line=1.4)
    pen.shape("106,128! 115,123 125,126! 116,132", WHITE, line=1.2)
    pen.cut("109,128 115,127 121,127", 2.4, BLUSH)
    pen.shape(scallops("93,127 100,121 109,125 101,129 93,127", 6, 1.6), WHITE, line=1)
    pen.dots("98,134", 1.7)
    pen.line("84,140.5 86.5,141.6 88,140 | 86.5,141.6 87,145 92,144.4", 1)


def draw(pen: Pen) -> None:
    pen.rod("172,206 194,110 203,66 210,46 207,29 194,25 186,35 191,45", 4.8, TAN)
    cloth(
        pen,
        "100,160! 102,176 96,204! 178,204! 172,176 174,160!",
        RED,
        "140,186 141,196 140,204 | 152,186 154,196 156,204",
        9,
    )
    pen.shape("122,96! 118,140! 154,140! 154,94!", BLUE)
    for front in (
        "122,97! 102,105! 99,140 102,180! 124,180! 126,130",
        "153,95! 174,105! 176,140 172,180! 146,180! 146,128",
    ):
        pen.shape(front, YELLOW, 4)
    braid(pen, "121,99 125,126 125,150", 3.6, RED, 9, WHITE)
    braid(pen, "153,97 147,124 146,150", 3.6, RED, 9, WHITE)
    tulip(pen, 160, 134, 0.7, 4)
    pen.line(sharp("131,116 141,120 131,125 140,130 132,134"), 1.1, WHITE)
    pen.shape(band("88,140 84,166 92,177 108,177", 19, 18, 16, 13, 11), SKIN, 3)
    cloth(pen, "104,104! 88,110 78,128 76,146! 100,150! 104,126", BLUE, "88,120 85,132 86,143", 4)
    pen.rod("77,147 88,151 99,151", 6, BLUE)
    lamb(pen)
    with pen.at(99, 177, 0.95, -14, flip=True):
        resting(pen, bare=True)
    pen.shape(
        "177,146! 179,160! 170,162.6 162,163.6! 161,174.4! 176,178 192,179 199,168 197,144!",
        SKIN,
        3.5,
    )
    pen.cut("179,160 184,162 187,166", 1.1)
    with pen.at(163, 169, 0.95, 6):
        resting(pen, bare=True)
    cloth(
        pen,
        "168,104! 186,108 198,126 201,145! 174,149! 168,128",
        BLUE,
        "180,116 185,130 185,143 | 174,126 177,136 178,144",
        6,
    )
    pen.rod("175,149 188,150 200,146", 6.5, BLUE)
    with pen.at(135, 64, 1.14, -7, wide=1.08):
        head(pen)
