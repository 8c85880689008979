"""Rudenz Ulrich, the young nobleman with the peacock's feather."""

from ..dress import braid, cloth, ruff, slashes
from ..faces import Face, hair, three_quarter
from ..figures import along, band, between, oval, scallops, teeth
from ..hands import offering, resting
from ..limbs import sleeve
from ..palette import BLUE, BROWN, GOLD, GREEN, RED, SABLE, WHITE, WINE, YELLOW
from ..pen import Pen

FACE = Face(
    jaw="-17,6 -14.6,16 -10,24 -5,27 2,25.4 12,17",
    eye_height=2.1,
    nose="-7,-3 -7.4,3 -10,9.6 -8.6,11.8 -5.5,12",
    brows="-16.6,-5.6 -12.4,-7 -7.4,-4.6 | -2,-5 5,-8.6 11,-6",
    mouth="-11,17 -6,18.2 -2,18 2.4,16",
    brow_weight=2.1,
)


def peacock_feather(pen: Pen) -> None:
    """Grows to the right from the origin."""
    pen.shape(
        teeth("0,0 14,-5 30,-10 44,-7 48,0", 13, 1.7)
        + " "
        + teeth("48,0 43,7 30,8 14,2 0,0", 13, 1.7),
        GREEN,
        line=1,
    )
    pen.cut(
        between("6,-1 9,-3 13,-4", "22,-1 25,-6 30,-8.6", 4)
        + " | "
        + between("8,-1 11,0 15,1.6", "22,-1 25,4 30,7", 4),
        0.8,
    )
    pen.cut("0,0 14,-1.4 28,-1", 1.8, YELLOW)
    pen.shape("26,-1! 34,-6 42,-4 43,2 35,4.6", YELLOW, line=0.7)
    pen.fill(oval(36.5, -0.7, 4.4, 3.4), BLUE)
    pen.dots("35.6,-0.7", 1.9)


def head(pen: Pen) -> None:
    hair(
        pen,
        "16,-18! "
        + scallops("23,-10 29,8 30,24 16,30", 5, 2.6)
        + " "
        + scallops("-12,26 -24,20 -23,2 -18,-14", 5, 2.2),
        GOLD,
        "-20,-4 -19,6 -22,14 -18,21",
    )
    ruff(pen, "-22,28 -2,36 24,27", 12, 11)
    three_quarter(pen, FACE)
    hair(
        pen,
        "-18,-18! -16,-8! -8,-14! 3,-12 11,-5 13,8 12,18! "
        + scallops("14,26 28,24 29,8 22,-14", 6, -2.4),
        GOLD,
        between("12,-10 17,2 16,13 19,22", "20,-10 25,2 24,11 27,20", 3),
    )
    pen.cut("-5,14.4 1,15 8,12 | -7,14.4 -12,15.2 -18,12.4", 2.8, BROWN)
    pen.shape("-7.6,23.4! -2.4,23.4! -5.6,31!", GOLD, line=0.9)
    for turn in (-8, 24):
        with pen.at(14, -24, 0.95, turn):
            peacock_feather(pen)
    cloth(
        pen,
        "-19,-15! -30,-17 -30,-27 -14,-37 6,-37 20,-28 22,-14!",
        RED,
        "-22,-21 -18,-28 -10,-33 | -8,-22 -5,-28 2,-33",
        5,
    )
    pen.shape("-20,-19! 0,-22.6 22,-18! 22,-11.6! 0,-16 -19,-13!", WHITE, line=1.2)
    pen.dots(along("-16,-16.6 0,-19.3 18,-16", 7), 1.3, BLUE)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "150,96! 182,104 206,132 222,170 228,204! 84,204! 90,150 100,106!",
        RED,
        "206,172 210,188 211,204 | 196,180 198,192 197,204",
        8,
    )
    pen.line("204,134 217,170 222,204", 2, YELLOW)
    pen.shape("170,120! 196,150! 166,186! 160,150!", WINE)
    cloth(
        pen,
        "118,100! 98,110 98,140 109,174! 98,204! 172,204! 158,174! 168,140 170,108 150,98!",
        GREEN,
        shade=9,
    )
    slashes(
        pen,
        between("108,120 107,133 110,146", "156,120 157,133 154,146", 5)
        + " | "
        + between("112,152 113,161 117,171", "152,152 150,161 147,171", 4),
        3.8,
        YELLOW,
    )
    slashes(pen, between("112,184 108,194 105,208", "154,184 160,194 163,208", 6), 4.5, RED)
    braid(pen, "109,176 130,183 158,176", 6, YELLOW, 9, RED)
    sleeve(pen, "91,126 91,171 54,160", (23, 22, 16), GREEN)
    cloth(pen, "104,106! 87,108 76,122 78,138 90,145 102,139! 104,122", GREEN, shade=4)
    slashes(pen, "89,112 82,123 84,136 | 97,111 92,125 94,140", 4.4, YELLOW)
    with pen.at(52, 159, 1.12, 16):
        offering(pen)
    ruff(pen, "57,150 54,160 51,170", 7, 5)
    pen.shape(band("160,172 190,206", 7, 7), SABLE)
    pen.rod("146,156 158,170", 4, BROWN)
    pen.rod("146,181 156,174 163,167 173,162", 3, YELLOW)
    pen.dots("145,155", 4.4, YELLOW, 1.2)
    sleeve(pen, "183,124 216,152 186,172", (23, 22, 16), GREEN)
    cloth(pen, "164,104! 183,104 198,116 200,133 188,143 172,140 162,122", GREEN, shade=5)
    slashes(pen, between("168,110 168,124 176,137", "182,108 193,118 194,132", 3), 4.6, YELLOW)
    with pen.at(186, 173, 1, -30):
        resting(pen)
    ruff(pen, "180,163 186,171 191,180", 6, 5)
    with pen.at(133, 62, 1.15, -4, wide=0.96):
        head(pen)
