"""The king of acorns: young and in armour, with a pennon, on a barded horse."""

from ..curves import sharp
from ..dress import braid, cloth, ermine
from ..faces import Face, hair, neck, three_quarter
from ..figures import between, scallops
from ..hands import fist, grip
from ..limbs import bone
from ..palette import (
    BLUE,
    BROWN,
    GREEN,
    RED,
    SKY,
    STEEL,
    WHITE,
    YELLOW,
)
from ..pen import Pen
from .horse import bridle, side_head
from .regalia import circlet

FACE = Face(
    jaw="-17.6,6 -15.6,16 -12.4,25 -6,28.6 3,27 14,19",
    nose="-6.8,-3 -9,3 -12,10 -10,12.6 -5.5,12.3",
    brows="-17,-5.4 -12.5,-6.6 -6.8,-4 | -3,-4 4,-7 11,-5.4",
    brow_weight=3,
    mouth="-11.5,18.2 -6,18 -2,18.2 2.4,18",
    wrinkles="-6,25 -5.8,26.4 -6,27.6",
    eye_height=2.1,
)


def head(pen: Pen) -> None:
    hair(
        pen,
        "16,-16! 24,-6 28,12 31,28! 14,32! -12,28! -24,25! -22,6 -19,-13!",
        BROWN,
        "-20,0 -19,12 -20,23",
    )
    neck(pen)
    three_quarter(pen, FACE)
    pen.shape(
        "-6,13.2! 1,13.4 6,17 7,24! 1,18.6 -6,16.2! | -6,13.2! -12,13.8 -16,17 -16,24! "
        "-12,18.6 -6,16.2!",
        BROWN,
        line=1,
    )
    hair(
        pen,
        "6,-16! 12,-5 14,8 12,20 " + scallops("13,31 22,32 31,28", 3, -2) + " 28,12 25,-4 20,-14!",
        BROWN,
        between("13,-9 17,4 16,17 18,29", "20,-9 24,4 25,15 27,27", 3),
    )
    pen.shape(
        "-19,-19! -24,-37! -18,-29 -13,-28 -11,-34! -8,-28 -4,-30 -1,-42! 3,-30 7,-27.6 "
        "11,-33! 13,-27 18,-27 26,-35! 21,-17!",
        YELLOW,
        2.4,
        line=1.3,
    )
    for x, y in ((-24, -37), (-1, -42), (26, -35)):
        pen.dots(f"{x - 2.8},{y} {x + 2.8},{y} {x},{y - 3.6}", 2.3, YELLOW, 1)
    pen.dots("-11,-35 11,-34", 1.8, WHITE, 0.9)
    circlet(pen)


def horse(pen: Pen) -> None:
    outline = (
        "68,110! 92,104 116,116 132,142 142,174 160,190 166,204! 58,204! 66,186 78,168 80,150 "
        "76,134!"
    )
    pen.shape(outline, BROWN, 8, 6, 1.8)
    for x, y, turn in (
        (135, 152, 74),
        (128, 135, 60),
        (117, 120, 44),
        (102, 109, 24),
        (85, 105, 2),
    ):
        with pen.at(x, y, 1, turn):
            pen.shape("-10,-2! 2,-4 12,-4! 9,8 7,19! -1,21 -8,19!", STEEL, 3)
            pen.rod("-7.4,18.4 -1,20.4 6.6,18.4", 2, YELLOW, 0.9)
            pen.dots("0,5", 1.1)
    pen.shape("74,172! 102,178 138,166! 146,180 162,190 168,204! 56,204! 62,188", GREEN, 5, 4)
    braid(pen, "74,173 102,179 138,167", 5, YELLOW, 10, RED)
    for x, y in ((80, 190), (104, 192), (128, 187)):
        pen.shape(f"{x},{y - 6}! {x + 6},{y}! {x},{y + 6}! {x - 6},{y}!", RED, line=1)
    with pen.at(68, 110, 1, -40):
        side_head(pen, BROWN)
        bridle(pen, RED)
        pen.shape(
            "-3,-6! -22,-7 -40,-2.6 -60,2! -56,8! -44,11 -34,11! -30,2 -20,-0.6 -11,6! -4,5!",
            STEEL,
            2,
        )
        pen.rod("-56,8 -44,11 -34,11! -30,2 -20,-0.6 -11,6", 1.6, YELLOW, 0.8)
        pen.dots("-46,4 -38,3 -13,-2", 1.1)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "150,92! 196,98 216,124 232,166 238,204! 150,204!",
        RED,
        "222,170 226,188 226,204 | 210,180 212,192 211,204",
        9,
    )
    pen.shape(
        "150,96! 134,106 130,140 138,174! 132,204! 202,204! 192,174! 196,130 192,102 176,94!",
        BLUE,
        10,
        6,
        1.8,
    )
    pen.cut("140,116 137,132 141,150", 4, SKY)
    pen.shape(
        sharp(
            "155,118 161,118 161,124 167,124 167,129 161,129 161,133 171,133 171,138 161,138 "
            "161,152 155,152 155,138 145,138 145,133 155,133 155,129 149,129 149,124 155,124"
        ),
        YELLOW,
        line=1,
    )
    braid(pen, "140,175 166,180 192,175", 6, YELLOW, 8, RED)
    pen.line("138,190 166,194 197,189", 1.3)
    ermine(pen, "136,100 160,112 194,100", (11, 14, 11), 4)
    with pen.at(-10, 0):
        pen.shape("111,15! 98,17 90,14 84,16! 91,23! 84,31! 92,31 101,35 113,33!", GREEN, 2)
        pen.dots("102,24", 3.4, YELLOW, 0.9)
    pen.rod("110,130 101,15", 3.4, YELLOW)
    pen.shape(bone(138 + 112j, 126 + 134j, 21, 19), STEEL, 4)
    pen.shape(bone(127 + 130j, 115 + 92j, 20, 14), STEEL, 4)
    with pen.at(106, 77, 1, 10):
        grip(pen, YELLOW, STEEL)
    horse(pen)
    pen.rod("42,164 66,168 110,164 140,166", 3, RED, 1)
    pen.shape(bone(194 + 126j, 201 + 164j, 22, 19), STEEL, 5, 3)
    pen.shape(bone(198 + 167j, 158 + 167j, 19, 15), STEEL, 4)
    pen.shape("192,159 202,153 211,157! 218,169! 206,178 195,174", YELLOW, 3)
    pen.dots("202,166", 2.4, RED, 0.9)
    pen.line("180,158 178,167 180,176 | 188,146 198,147 208,143", 1)
    pen.shape("180,118! 182,136! 196,137 208,131! 204,114!", STEEL, 4)
    pen.shape("178,108! 192,102 204,108 209,121! 194,128 179,125!", YELLOW, 4)
    pen.cut(between("184,110 185,117 184,124", "198,109 202,114 203,121", 3), 1.2)
    with pen.at(140, 166):
        fist(pen, STEEL)
    pen.shape("155,160! 166,155! 168,167 166,180! 155,175!", YELLOW, 2)
    with pen.at(163, 63, 1.06):
        head(pen)
