"""Tell Vilmos, with his crossbow and the apple."""

from ..dress import braid, cloth, plume, ruff, slashes
from ..faces import Face, ear, hair, neck, three_quarter
from ..figures import between, box, scallops
from ..hands import fist
from ..limbs import sleeve
from ..palette import BLUE, BROWN, GREEN, RED, STEEL, STRAW, TAN, WHITE, YELLOW
from ..pen import Pen

FACE = Face(
    brows="-17.5,-5.5 -12.5,-6.6 -6.6,-3.6 | -3,-3.8 4,-6.8 11.5,-5",
    wrinkles="9,1 11,2 13,3.6 | 0,4 4,4.6 8,3.4",
    brow_weight=3,
)


def head(pen: Pen) -> None:
    hair(
        pen,
        scallops("14,-16 25,-4 27,12 17,25", 5, 2.4)
        + " -14,12! "
        + scallops("-17,8 -22,-3 -17,-16", 3, 2),
        BROWN,
        "21,-6 24,2 22,9 | 23,10 22,17 18,21 | -19,-8 -20,-2 -18,3",
    )
    neck(pen)
    three_quarter(pen, FACE)
    ear(pen)
    hair(
        pen,
        "17,-4! "
        + scallops("17,7 14,23 2,36 -7,38 -15,29 -17.5,11", 9, 1.6)
        + " -13,18 -10,22.5 -4,22.6 3,20 10,13 13.5,5",
        BROWN,
        "13,13 11,21 6,27 | 7,21 4,28 0,33 | 0,25 -2,30 -5,35 | -6,25 -7,30 -9,33 | -13,21 "
        "-12.5,26 -11,30",
    )
    for lock in (
        "-6,13! 0,13.2 5,16.5 9,18.6! 2,19.8 -6,16.2!",
        "-6,13! -11,13.4 -15,17 -19,18.4! -12,19.6 -6,16.2!",
    ):
        pen.shape(lock, BROWN, line=1.1)
    hair(
        pen,
        "-17,-17! -15,-9.5! -10,-13! -6,-10! -1,-13.5! 5,-10.6! 9,-12! 14,-2! 19,-3! 20,-18!",
        BROWN,
        "13,-12 15,-8 16,-4",
    )
    plume(pen, "10,-25 24,-34 42,-32 52,-19", 13, WHITE)
    cloth(pen, "-20,-17! -29,-23 -24,-33 -6,-40 14,-37 27,-26 29,-16 21,-11!", RED, shade=5)
    slashes(
        pen,
        "-20,-22 -21,-28 -16,-34 | -9,-23 -10,-30 -6,-37 | 3,-22 4,-29 3,-37 | 14,-20 16,-27 "
        "12,-34",
        3.4,
        YELLOW,
    )
    braid(pen, "-19,-16 0,-18 20,-12", 4.5, GREEN, 8, YELLOW)


def crossbow(pen: Pen) -> None:
    """Points up; the origin is where the bow crosses the stock."""
    pen.line("-37,15 0,33! 37,15", 1.2)
    pen.rod("-3,-6 -6,-15 0,-19 6,-15 3,-6", 1.8, STEEL, 1)
    pen.shape(
        "-4.5,-8! 4.5,-8! 4.5,34 6.5,44 4.5,60 6,160! -6,160! -4.5,60 -6.5,44 -4.5,34", TAN, 3
    )
    pen.line("0,5 0,34", 1.1)
    pen.shape(
        "-40,17! -36,10 -20,0 0,-4 20,0 36,10 40,17! 34,13.6 19,5.6 0,3 -19,5.6 -34,13.6", BLUE, 2
    )
    pen.shape(box(-5.5, -5.5, 5.5, 5), YELLOW, line=1.1)
    pen.line("-5,-5 5,4.5 | 5,-5 -5,4.5", 0.9)
    pen.dots("0,40", 3, WHITE, 1)


def apple(pen: Pen) -> None:
    """On the bolt that he holds upright at the origin."""
    pen.shape("0,20! 5,25! 5,37! 0,33! -5,37! -5,25!", WHITE, line=1)
    pen.rod("0,34 0,-46", 1.8, STRAW, 0.9)
    pen.shape("0,-56! 3.6,-44! -3.6,-44!", STEEL, line=1.1)
    with pen.at(0, -27):
        pen.shape("0,-8! 6,-11 12,-4 9,8 3,11 0,10! -3,11 -9,8 -12,-4 -6,-11", RED, 3)
        pen.cut("-8,1 -8,-4 -5,-7", 2, WHITE)
        pen.shape("-1,-9! -5,-16 -13,-16! -9,-10.6", GREEN, line=1)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "116,98! 96,106 92,135 98,170 97,186 90,204! 176,204! 168,184 170,160 174,130 "
        "170,106 148,96!",
        YELLOW,
        shade=10,
    )
    slashes(pen, between("106,124 104,146 109,172", "158,122 159,146 153,172", 5), 5.5, RED)
    pen.cut(between("104,188 102,196 99,204", "160,188 163,196 166,204", 7), 1.6)
    braid(pen, "98,181 132,185 168,181", 8, BROWN, 9, YELLOW)
    cloth(
        pen,
        "80,132! 72,156 70,178 80,190 98,188! 98,172! 91,168! 100,136!",
        RED,
        "91,168 85,170 80,176 | 86,146 83,154 84,163",
        4,
    )
    cloth(pen, "102,104! 86,106 75,120 75,137 86,143 98,138! 101,122", YELLOW, shade=4)
    slashes(pen, "88,110 80,122 81,136 | 96,109 90,123 91,138", 4, RED)
    pen.shape(
        scallops("170,106 152,120 130,124 110,118 98,105", 8, 4) + " 116,96! 150,94!", GREEN, 3
    )
    sleeve(pen, "178,126 177,176 206,156", (24, 22, 16), RED)
    cloth(pen, "164,104! 182,105 195,119 196,137 184,147 168,143 160,124", YELLOW, shade=6)
    slashes(pen, between("167,110 165,125 171,140", "181,109 190,121 190,137", 3), 4.5, RED)
    with pen.at(220, 146, 0.88, -8):
        apple(pen)
    with pen.at(220, 148, 1, -26, flip=True):
        fist(pen)
    ruff(pen, "200,149 204,157 209,165", 6, 5)
    with pen.at(131, 60, 1.17, wide=1.04):
        head(pen)
    with pen.at(44, 133, 0.95, -60):
        crossbow(pen)
    with pen.at(108, 170, 1.1, -60), pen.at(0, 0, flip=True):
        fist(pen)
    ruff(pen, "91,180 99,185 107,190", 6, 5)
