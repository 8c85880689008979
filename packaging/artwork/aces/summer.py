"""Summer: a reaper rests on the straw with his scythe and his jug."""

from ..dress import cloth
from ..faces import Face, ear, neck, three_quarter
from ..figures import along, between, rungs, scallops, teeth
from ..hands import fist, resting
from ..nature import flower, land, sky
from ..palette import (
    BLUE,
    BROWN,
    GOLD,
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


def draw(pen: Pen) -> None:
    sky(pen, "#e0eeec", "#a3cde0")
    land(pen, "0,120 60,110 150,122 250,108", LIME)
    pen.shape(teeth("-4,132 120,130 254,126", 50, 5) + " 254,204! -4,204!", YELLOW, line=1)
    pen.line(rungs("10,143 120,141 240,137", 44, 11, 0.15), 0.8, TAN)
    land(pen, "0,170 100,164 250,168", STRAW)
    pen.shape("130,190! 138,154 158,124 184,112 210,126 226,158 230,188! 180,192", GOLD, 8, 8)
    pen.cut(
        between("176,120 166,140 162,160", "192,120 208,138 214,162", 5)
        + " | "
        + between("164,164 161,176 161,188", "212,164 216,176 217,187", 7),
        1.2,
    )
    with pen.at(34, 192, 1.08):
        sheaf(pen)
    pen.rod("76,194 96,44", 3.4, TAN)
    pen.shape("94,42! 118,35 152,37 184,54! 150,44 118,44 93,53!", STEEL, 3)
    for shift in (-15, 0):
        with pen.at(shift, shift * 0.14):
            pen.shape(
                "108,166! 124,168! 119,183 121,195! 94,195! 98,189 108,185", SABLE, 3, line=1.3
            )
            cloth(
                pen,
                "166,146! 166,164 148,168 130,162! 128,176! "
                + scallops("128,176 114,176 100,172", 6, -1.6)
                + " 106,150 116,139 138,143",
                WHITE,
                "116,148 111,160 110,172 | 130,162 126,156 120,152 | 136,151 146,158 158,160",
                4,
            )
    cloth(
        pen, "130,98! 116,108 97,107! 94,123! 120,127 136,118!", WHITE, "118,110 119,117 116,123", 3
    )
    with pen.at(87, 113, 0.66, 6):
        fist(pen)
    pen.shape("134,94! 126,104 128,128 132,150! 148,154 166,150! 166,120 164,100 152,92!", WHITE, 4)
    pen.shape(
        "134,94! 126,102 126,124 128,142! 136,138! 136,112 | 152,92! 165,99 167,122 167,144! "
        "148,142! 147,114",
        RED,
        4,
    )
    pen.dots(along("151,114 151,136", 4), 1.5, YELLOW, 0.6)
    pen.rod("131,149 148,152 166,149", 5, BROWN)
    with pen.at(196, 190, 1):
        pen.rod("4,-31 14,-30 14,-18", 2.6, GREEN)
        pen.shape("-5,-36! 5,-36! 4,-28 13,-17 8,0! -8,0! -13,-17 -4,-28", GREEN, 4, 3)
        pen.line(scallops("-12,-15 0,-13 12,-15", 4, 2.4), 1.3, YELLOW)
    with pen.at(178, 147, 0.64, 235):
        resting(pen)
    cloth(
        pen,
        "160,98! 174,104 184,124 187,146! 169,150! 166,128 159,114",
        WHITE,
        "170,112 176,128 178,144",
        5,
    )
    with pen.at(142, 75, 0.76, -4):
        head(pen)
    flower(pen, 62, 188, 5.4, RED, INK)
    flower(pen, 228, 190, 5.4, BLUE)
