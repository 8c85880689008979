"""Spring: a girl sits in a meadow and gathers tulips."""

from ..curves import sharp
from ..dress import cloth
from ..faces import Face, hair, three_quarter
from ..figures import along, between, box, oval, scallops
from ..hands import fist, resting
from ..land import bank, oak, tufts
from ..limbs import limb
from ..nature import (
    blade,
    flower,
    sky,
    tulip,
)
from ..palette import (
    BLUE,
    BLUSH,
    BROWN,
    GOLD,
    GREEN,
    LIME,
    RED,
    SKIN,
    STRAW,
    TAN,
    WHITE,
    YELLOW,
)
from ..pen import Pen

FACE = Face(
    jaw="-17.4,7 -15,16 -10,23 -5,25.4 2,24 12,16",
    mouth="-10.6,16.6 -6,18.2 -2,18 2,16",
    nose="-7.4,1 -7.8,4.6 -9.8,8.6 -8.6,10.8 -6,11",
    brows="-16.6,-5.6 -12.4,-8.2 -8,-6.8 | -1.6,-6.8 4,-8.8 10,-5.6",
    eye_height=2.4,
    brow_weight=1.3,
)


def head(pen: Pen) -> None:
    pen.shape("18,-10! 34,-2 40,16 52,26! 44,30! 33,18 28,4", RED, line=1.1)
    pen.shape(oval(1, -5, 23, 25), BROWN)
    pen.shape("-6,20! -7,32 -12,40! 2,46 16,38! 11,28 11,12!", SKIN, 3, line=1.3)
    three_quarter(pen, FACE)
    hair(
        pen,
        "-6,-19! 2,-11 12,-5 16,10! 23,4 23,-14 10,-28 -10,-27 -20,-14 -19,0! -14,-12",
        BROWN,
        "-2,-19 8,-12 17,-2 | 4,-22 14,-14 20,-4",
    )
    pen.shape("-10,17.6! -7,16.2 -5.4,17! -3.4,16.2 1,17! -4.8,21", RED, line=0.5)
    pen.cut("-10,17.4 -5,18.4 1,16.8 | 7.6,0 10,-0.6 12,-2.6", 1)
    for i in range(7):
        with pen.at(18 + i * 0.7 + i % 2 * 2, 12 + i * 7, 1, 28 if i % 2 else -28):
            pen.shape(oval(0, 0, 4.4, 6), BROWN, line=1.1)
    pen.shape("22,60! 14,56! 14,66! | 22,60! 31,56! 31,66!", BLUE, line=1.1)
    for x, y, turn in ((-20, -19, -70), (-8, -29, -20), (12, -28, 30), (23, -14, 70)):
        blade(pen, x, y, 12, turn)
    for x, y, colour in (
        (-18, -19, WHITE),
        (-8, -26, RED),
        (5, -27, WHITE),
        (16, -21, RED),
        (22, -10, WHITE),
    ):
        flower(pen, x, y, 6.8, colour)


def basket(pen: Pen) -> None:
    pen.rod("-20,-20 -14,-44 0,-51 14,-44 20,-20", 2.6, TAN)
    for x, turn in ((-20, -55), (-8, -15), (10, 20), (20, 55)):
        blade(pen, x, -22, 19, turn)
    tulip(pen, -7, -28, 0.75, -12, YELLOW)
    tulip(pen, 8, -28, 0.75, 14)
    for x, y, colour in ((-16, -25, RED), (-1, -25, WHITE), (15, -25, BLUE)):
        flower(pen, x, y, 7, colour)
    pen.shape("-23,-20! 23,-20! 20,-8 15,1! -15,1! -20,-8", STRAW, 4)
    pen.line(
        between("-14,-20 -12,-9 -9,1", "14,-20 12,-9 9,1", 5) + " | -21,-13 21,-13 | -19,-6 19,-6",
        0.9,
    )
    pen.rod("-23,-20 23,-20", 3, TAN)


def draw(pen: Pen) -> None:
    sky(pen, "#eef3e2", "#b9d9d6")
    bank(pen, "0,134 40,120 100,134 180,128 250,116", LIME, 204)
    oak(pen, 213, 164, 0.6, LIME)
    pen.dots(
        "200,120 206,112 216,108 225,116 212,121 229,128 197,129 220,125 204,134", 2, BLUSH, 0.6
    )
    bank(pen, "0,164 60,154 160,162 250,156", GREEN, 204)
    tufts(pen, "16,194 232,176 70,194 196,196")
    pen.shape("124,150! 200,186! " + scallops("200,190 140,196 78,188", 14, 2.4), WHITE, line=1.2)
    cloth(
        pen,
        "120,132! 98,140 84,158 77,183! 110,189 150,191 198,185! 190,162 170,142 150,131!",
        RED,
        "156,146 170,162 176,182 | 146,152 154,168 155,184 | 166,144 182,162 188,180",
        9,
    )
    pen.dots(along("144,178 168,177 188,173", 7), 1.4, WHITE)
    pen.line("80,177 110,183 150,185 194,179", 2, YELLOW)
    pen.shape(
        "120,134! 102,144 94,160 92,172! "
        + scallops("92,172 112,177 136,174", 7, -2)
        + " 140,154 141,134!",
        WHITE,
        4,
    )
    pen.cut("114,146 105,158 103,170 | 130,146 130,158 127,170", 1.2)
    tulip(pen, 116, 169, 0.6, 6)
    limb(pen, "113,102 104,130 86,110", (11, 10, 6.6), SKIN)
    cloth(
        pen, "120,94! 108,95 100,106 101,118! 113,120! 120,110", WHITE, "108,102 105,109 106,116", 3
    )
    pen.shape(
        "122,92! 114,100 114,116 120,134! 134,138 150,133! 153,112 152,96 142,90!", BLUE, 5, 4
    )
    pen.shape("122,92! 121,106 127,134! 134,134! 139,108 142,90!", WHITE, line=1.1)
    pen.line(sharp("122,112 137,116 124,121 136,126 126,131"), 1.2, RED)
    limb(pen, "158,104 168,133 143,146", (11, 10, 6.6), SKIN)
    with pen.at(144, 146, 0.62, -12):
        resting(pen, bare=True)
    cloth(
        pen, "148,93! 162,95 171,108 169,121! 156,123! 149,110", WHITE, "158,101 162,110 161,119", 4
    )
    pen.rod("156,123 169,121 | 101,118 112,121", 2.6, RED, 0.9)
    pen.rod("84,114 83,96 76,76 | 83,96 88,70 | 83,96 97,82", 1.4, GREEN, 0.7)
    tulip(pen, 77, 79, 0.62, -18)
    tulip(pen, 88, 71, 0.66, 6, YELLOW)
    tulip(pen, 96, 84, 0.6, 36)
    with pen.at(83, 104, 0.6, 40):
        fist(pen)
        pen.fill(box(12, -3.4, 19, 6.4), SKIN)
    with pen.at(133, 70, 0.7, -8, wide=1.02):
        head(pen)
    pen.dots(along("126,93 133,98 142,93", 6), 1.6, RED, 0.6)
    with pen.at(40, 186, 1.05):
        basket(pen)
    for x, y, colour in ((210, 186, WHITE), (227, 189, YELLOW), (217, 174, RED)):
        flower(pen, x, y, 5.4, colour, GOLD)
