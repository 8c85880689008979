"""Summer: a reaper swings his scythe."""

from ..faces import Face, ear, neck, three_quarter
from ..figures import along, between, rungs, scallops
from ..hands import fist
from ..land import bank, corn, foliage, tufts
from ..limbs import limb, sleeve
from ..nature import flower, sky
from ..palette import (
    BLUE,
    BROWN,
    CORN,
    GREEN,
    INK,
    LIME,
    RED,
    SABLE,
    STEEL,
    STRAW,
    TAN,
    UMBER,
    WHITE,
    YELLOW,
)
from ..pen import Pen
from ..scenes.masonry import house

FACE = Face(mouth="-11,17.6 -6,18.6 -2,18.4 2,17", eye_height=2.1, brow_weight=2.6)


def head(pen: Pen) -> None:
    pen.shape("-18,-14! -21,0 -18,10! 14,18! 24,12 24,-2 20,-14!", UMBER)
    neck(pen)
    three_quarter(pen, FACE)
    ear(pen)
    pen.fill(
        "-6,12.6! 1,13 7,15 14,10! 10,18 1,18.4 -6,16! | -6,12.6! -12,13.4 -17,15 -24,10! "
        "-20,18 -12,18.4 -6,16!",
        UMBER,
    )
    pen.shape("-17,-18! -14,-33 0,-38 15,-33 20,-16!", STRAW, 5)
    pen.rod("-15,-23 1,-24 19,-20", 4, RED, 1)
    pen.shape("-37,-13! -22,-20 2,-20.6 24,-16 38,-5! 20,-7 0,-12 -20,-10", STRAW, 3)
    pen.cut(rungs("-26,-15 0,-16 28,-10", 11, 6, 0.4), 0.9)


def ear_of_wheat(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, 1, turn):
        pen.line("-2,-15 -3.4,-23 | 0,-16 0,-25 | 2,-15 3.4,-23", 0.7)
        pen.shape("0,0! -3.4,-7 0,-18! 3.4,-7", YELLOW, line=1)
        pen.line("-3,-7 0,-4! 3,-7 | -2.4,-11.6 0,-8.6! 2.4,-11.6", 0.7)


def sheaf(pen: Pen) -> None:
    pen.shape("-15,-52! 15,-52! 7,-30 12,-14 19,0! 0,2 -19,0! -12,-14 -7,-30", YELLOW, 4, 3)
    pen.cut(between("-11,-50 -4,-30 -13,-1", "10,-50 3,-30 11,0", 5), 1)
    for x, y, turn in (
        (-10, -54, -18),
        (0, -56, 0),
        (10, -54, 18),
        (-13, -46, -44),
        (-5, -48, -12),
        (5, -48, 12),
        (13, -46, 44),
    ):
        ear_of_wheat(pen, x, y, turn)
    pen.rod("-8,-30 0,-28.6 8,-30", 4, RED)


def scythe(pen: Pen) -> None:
    pen.rod("170,100 76,180", 3.2, BROWN, 1.1)
    pen.shape("80,175! 58,177 36,173 16,162! 30,180 54,188 78,184!", STEEL, 3, line=1.3)
    pen.cut("72,179 50,180 30,174", 1.4, WHITE)


def reaper(pen: Pen) -> None:
    for boot in ("110,154 110,170 112,188", "160,150 170,168 180,186"):
        limb(pen, boot, (15, 14, 9), SABLE)
    pen.shape(
        "107,184! 117,184! 118,195! 94,195! 98,190 | 175,185! 184,181! 189,194! 167,195! 170,190",
        SABLE,
        line=1.2,
    )
    for leg, folds in (
        (
            "132,116! 154,112! 166,136 181,160! "
            + scallops("181,160 166,168 150,168", 5, 1.4)
            + " 141,146",
            between("142,128 149,147 156,166", "153,124 163,142 173,162", 3),
        ),
        (
            "122,116! 147,118! 137,142 128,152 127,170! "
            + scallops("127,170 111,172 95,167", 5, 1.4)
            + " 99,148 108,132",
            between("122,124 107,144 103,167", "138,124 122,146 119,169", 3),
        ),
    ):
        pen.shape(leg, WHITE, 4)
        pen.cut(folds, 1.3)
    sleeve(pen, "110,86 99,116 103,146", (17, 16, 12), WHITE)
    pen.shape("114,76! 106,86 112,104 122,121! 138,121 154,113! 148,94 142,77 130,71!", WHITE, 4)
    pen.shape(
        "114,76! 106,85 110,102 117,114! 122,110! 116,94 | 130,71! 143,76 149,94 154,110! "
        "136,116! 128,96",
        RED,
        4,
    )
    pen.dots(along("131,92 138,111", 4), 1.3, YELLOW, 0.6)
    pen.rod("122,120 138,120 154,113", 4.4, GREEN, 1)
    scythe(pen)
    with pen.at(104, 156, 0.56, -100):
        fist(pen)
    with pen.at(138, 127, 0.56, -32):
        fist(pen)
    sleeve(pen, "141,84 168,104 145,123", (18, 17, 12), WHITE)
    with pen.at(117, 59, 0.6, -14):
        head(pen)


def draw(pen: Pen) -> None:
    sky(pen, "#e6f1ec", "#9cc8de")
    bank(pen, "0,124 60,116 150,126 250,112", LIME, 204)
    house(pen, 196, 128, (16, 24, 11), WHITE, TAN)
    foliage(pen, "230,116 174,124", 9, 7)
    corn(pen, 4, 246, 128, 152)
    bank(pen, "0,153 100,152 250,150", STRAW, 204)
    pen.fill("4,146! 84,146! 80,170 60,176 4,176!", CORN)
    pen.rule("4,146! 84,146! 80,170 60,176 4,176!", 94, 3.2, 0.9, BROWN)
    for i in (1, 3, 5, 7, 0, 2, 4, 6, 8):
        x, top, lean = 14 + i * 7.6, 126 + i % 2 * 12, i * 1.4 - 3
        pen.cut(f"{x},{178 - i % 3 * 3} {x + lean * 0.2},150 {x + lean},{top - 6}", 1.6)
        ear_of_wheat(pen, x + lean, top, lean * 2.4)
    tufts(pen, "18,193 86,194 140,190 154,182 132,180")
    with pen.at(216, 193, 0.82):
        sheaf(pen)
    reaper(pen)
    flower(pen, 20, 154, 4.6, RED, INK)
    flower(pen, 56, 157, 4.6, RED, INK)
    flower(pen, 37, 160, 4, BLUE)
