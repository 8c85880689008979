"""Kuoni the herdsman, with his crook and a lamb."""

from ..dress import braid, cloth
from ..faces import Face, ear, hair, neck, three_quarter
from ..figures import band, oval, scallops, teeth
from ..hands import resting
from ..palette import BLUE, BLUSH, GREEN, RED, SKIN, TAN, UMBER, WHITE, YELLOW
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
    pen.rod("208,206 208,110 208,62 212,42 206,27 193,26 188,38 195,47", 4.6, TAN)
    cloth(
        pen,
        "122,98! 100,106 98,140 102,176 96,204! 178,204! 172,176 176,140 174,106 152,96!",
        BLUE,
        "112,186 110,196 110,204 | 140,186 141,196 140,204 | 156,186 158,196 160,204",
        9,
    )
    pen.shape("120,98! 124,118 135,136! 147,118 154,96!", WHITE, 2)
    pen.rod("118,100 123,120 135,138! 149,119 156,98", 3.4, RED, 1)
    pen.line("128,118 141,122! 131,126! 138,129", 1)
    pen.shape(band("88,140 84,166 92,177 108,177", 19, 18, 16, 13, 11), SKIN, 3)
    cloth(pen, "104,104! 88,110 78,128 76,146! 100,150! 104,126", WHITE, "88,120 85,132 86,143", 4)
    pen.rod("77,147 88,151 99,151", 6, WHITE)
    lamb(pen)
    with pen.at(99, 177, 0.95, -14, flip=True):
        resting(pen)
    pen.shape(
        "177,146! 179,160! 166,162 156,163! 157,175! 174,179 192,179 199,168 197,144!", SKIN, 3.5
    )
    pen.cut("179,160 184,162 187,166", 1.1)
    with pen.at(163, 169, 0.95, 6):
        resting(pen)
    cloth(
        pen,
        "168,104! 186,108 198,126 201,145! 174,149! 168,128",
        WHITE,
        "180,116 185,130 185,143 | 174,126 177,136 178,144",
        6,
    )
    pen.rod("175,149 188,150 200,146", 6.5, WHITE)
    with pen.at(135, 64, 1.18, -7):
        head(pen)
