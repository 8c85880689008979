"""Stüssi the hunter, who sounds his horn and carries a boar spear."""

from ..dress import braid, cloth, quill
from ..faces import ear, hair, neck, profile
from ..figures import along, band, box, oval, scallops, teeth
from ..hands import fist
from ..limbs import cuff, sleeve
from ..palette import BLUE, BROWN, GOLD, GREEN, RED, STEEL, STRAW, TAN, UMBER, YELLOW
from ..pen import Pen


def head(pen: Pen) -> None:
    neck(pen)
    profile(
        pen,
        "-12,-20 -16.5,-7 -15.8,-1.5 -20,4.5 -24,8.6 -22,11.6 -18,12.6! -20.4,16.6 -18,18! "
        "-19.6,20 -16.6,22.4! -17,27 -11,29.4 -2,26",
        "-16,-6 -10,-8 -3,-5",
    )
    pen.shape("-18.6,12.6! -12,12.6 -6,15 -1,12.6! -4,18.6 -11,18.4 -20,16!", GOLD, line=1)
    hair(
        pen,
        "-2,-16! 3,-7 3,5! 8,0! 13,10! " + scallops("13,20 25,14 26,-2 20,-16", 5, -2.4),
        GOLD,
        "14,-8 19,2 16,14 | 19,-8 23,2 21,12 | 5,-12 8,-8 8,-3",
    )
    ear(pen, 8)
    quill(pen, "10,-20 20,-33 38,-41", 8, YELLOW, 9)
    quill(pen, "10,-19 26,-26 41,-24", 7, RED, 7)
    cloth(pen, "-17,-16! -11,-30 3,-42 10,-40! 17,-28 22,-10!", GREEN, "3,-38 4,-32 1,-26", 5)
    pen.rod("-14,-21 3,-21 19,-17", 3.6, RED, 1)
    cloth(pen, "-35,-10! -16,-18 4,-18 22,-23! 27,-14 24,-6! 2,-11 -16,-11", GREEN, shade=3)


def horn(pen: Pen) -> None:
    spine = "149,82 172,89 196,80 207,56"
    outline = band(spine, 3.5, 6, 9, 12, 16, 25)
    pen.shape(outline, STRAW, 4, 3)
    with pen.inside(outline):
        pen.rod("166,78 163,98 | 186,72 198,92 | 190,58 220,68", 3.4, GOLD, 0.9)
    with pen.at(207, 55, 1, 12):
        pen.shape(oval(0, 0, 13.5, 5), YELLOW)
        pen.fill(oval(0, 0, 9.5, 2.6), UMBER)


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "108,98! 92,108 94,140 102,172 92,204! 174,204! 163,174 168,140 164,108 140,96!",
        BLUE,
        "110,152 113,163 112,174 | 152,150 150,162 152,174 | 108,188 105,196 103,204 | "
        "124,190 123,197 122,204 | 152,188 155,196 157,204",
        10,
    )
    pen.line("138,118 141,148 138,180", 1.2)
    pen.dots(along("143,130 145,150 142,174", 5), 2, YELLOW, 0.9)
    braid(pen, "104,112 128,148 162,176", 7, TAN, 10)
    pen.rod("102,180 132,184 163,180", 8, BROWN)
    pen.shape(box(131, 177, 143, 190), YELLOW, line=1.2)
    pen.shape(box(134.5, 180.5, 139.5, 186.5), BROWN, line=0.9)
    sleeve(pen, "160,120 204,152 197,106", (26, 24, 16), YELLOW)
    sleeve(pen, "96,120 94,174 56,174", (26, 24, 16), YELLOW)
    cloth(
        pen,
        "108,96! 90,104 78,122! "
        + teeth("78,122 100,132 130,134 154,130 172,116", 9, -7)
        + " 160,103 142,95!",
        RED,
        "102,106 95,115 92,125 | 116,112 113,121 113,130 | 136,114 138,122 137,130",
        4,
    )
    pen.dots(along("86,122 102,129 130,131 154,127 167,116", 12), 1.3, YELLOW)
    pen.rod("106,98 124,107 143,98", 6, RED)
    with pen.at(124, 61, 1.15, -3, flip=True):
        head(pen)
    horn(pen)
    with pen.at(190, 86, 1.05, 68):
        fist(pen)
    cuff(pen, "204,152 196,101", 16, RED)
    with pen.at(35, 161, 0.88, -5):
        pen.rod("0,-18 0,56", 4.4, TAN)
        pen.shape("0,-60! 7.5,-40 2.6,-25! -2.6,-25! -7.5,-40", STEEL, 4)
        pen.line("0,-56 0,-26", 0.9)
        pen.rod("-9,-23 9,-23", 2.6, YELLOW)
        pen.shape("-3,-20! 3,-20! 7,-8! 3,-10! 0,-7! -3,-10! -7,-8!", RED, line=1.1)
    with pen.at(36, 172, 1.1, -2):
        fist(pen)
    cuff(pen, "94,174 53,174", 16, RED)
