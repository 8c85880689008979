"""Scenes with buildings."""

from ..curves import sharp
from ..figures import band, box, oval, rungs
from ..nature import birds, bush, fir, peak, sun, tree
from ..palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    GREY,
    INK,
    LIME,
    NAVY,
    RED,
    STRAW,
    TAN,
    UMBER,
    WHITE,
    YELLOW,
)
from ..pen import Pen
from .ground import lake, meadow


def arch(pen: Pen, x: float, y: float, half: float, height: float, colour: str = INK) -> None:
    spring = y - height + half
    pen.shape(
        f"{x - half},{y}! {x - half},{spring}! {x},{y - height} {x + half},{spring}! "
        f"{x + half},{y}!",
        colour,
        line=0.9,
    )


def wall(pen: Pen, outline: str, colour: str = WHITE) -> None:
    pen.shape(sharp(outline), colour, 4, line=1.4)


def roof(pen: Pen, outline: str, colour: str = RED) -> None:
    pen.shape(sharp(outline), colour, 3, line=1.3)
    pen.hatch(sharp(outline), 0, 4, 0.9)


def chapel(pen: Pen) -> None:
    peak(pen, 12, -20, 0.9)
    lake(pen)
    pen.shape("-50,-14! -44,-24 -10,-27 24,-24 34,-13! -8,-10", LIME, 3, line=1.3)
    fir(pen, -38, -20, 1.05)
    wall(pen, "-16,-58 -16,-78 -4,-78 -4,-58")
    arch(pen, -10.6, -66, 2.2, 8)
    pen.line("-10,-100 -10,-111 | -13.6,-107 -6.4,-107", 1.3)
    pen.shape("-19,-77! -13,-87 -10,-102! -7,-87 -1,-77!", RED, 3, line=1.3)
    wall(pen, "-26,-18 -26,-46 22,-46 22,-18")
    roof(pen, "-31,-44 -21,-63 16,-63 27,-44")
    for x in (-16, -3, 10):
        arch(pen, x, -21, 4, 18, NAVY)
    bush(pen, 28, -15, 0.7)


def chalet(pen: Pen) -> None:
    peak(pen, -8, -20, 1.1, flip=True)
    meadow(pen)
    fir(pen, 38, -16, 1.1)
    wall(pen, "-28,-14 -28,-34 26,-34 26,-14")
    wall(pen, "-28,-33 -28,-48 -1,-66 26,-48 26,-33", TAN)
    pen.shape(sharp("-37,-44 -1,-72 35,-44 32,-40 -1,-64 -34,-40"), RED, line=1.3)
    pen.shape(
        f"{box(-15, -52, -7, -43)} | {box(4, -52, 12, -43)} | {box(-21, -27, -12, -19)}",
        YELLOW,
        line=1.1,
    )
    pen.shape(box(-31, -40, 29, -32), STRAW, line=1.1)
    pen.line(rungs("-26,-36 24,-36", 11, 7), 0.9)
    arch(pen, 8, -14, 4.6, 15, GREEN)
    bush(pen, -37, -12, 0.7)


def sweep_well(pen: Pen) -> None:
    sun(pen, -24, -128, 11)
    birds(pen, "18,-134 32,-124")
    meadow(pen, STRAW)
    pen.shape(
        "12,-14! 13,-62 8,-78! 12,-79! 16,-68! 20,-79! 24,-77! 19,-62 20,-14!", BROWN, 2, line=1.3
    )
    pen.line("-24,-102 -24,-56", 1.5)
    pen.shape(band("-27,-105 42,-50", 2.6, 6), TAN, line=1.3)
    pen.shape(oval(40, -50, 6.6, 6), GREY, 2.4, line=1.2)
    pen.line("-29,-50 -24,-57 -19,-50", 1)
    wall(pen, "-30,-51 -18,-51 -20,-40 -28,-40", RED)
    wall(pen, "-39,-13 -39,-33 -9,-33 -9,-13", TAN)
    pen.line("-39,-26 -9,-26 | -39,-20 -9,-20 | -35,-36 -35,-13 | -13,-36 -13,-13", 1.2)
    wall(pen, "-7,-22 10,-22 8,-14 -5,-14", BROWN)
    bush(pen, 34, -13, 0.8)


def mill(pen: Pen) -> None:
    meadow(pen)
    wall(pen, "-20,-13 -13,-62 13,-62 20,-13")
    pen.shape("-17,-60! -11,-73 0,-81! 11,-73 17,-60!", RED, 4, line=1.3)
    arch(pen, -1, -13, 5, 17, BLUE)
    for turn in (35, 125, 215, 305):
        with pen.at(0, -64, 1, turn):
            pen.shape(box(0, -44, 11, -11), STRAW, line=1.2)
            pen.line(rungs("5.5,-38 5.5,-17", 5, 11) + " | 5.5,-44 5.5,-11", 0.7)
            pen.line("0,0 0,-46", 2.2)
    pen.dots("0,-64", 3.2, YELLOW, 1.1)
    bush(pen, 33, -13, 0.85)
    bush(pen, -32, -13, 0.7)


def village(pen: Pen) -> None:
    meadow(pen)
    tree(pen, 36, -20, 0.95)
    wall(pen, "-9,-16 -9,-62 9,-62 9,-16", YELLOW)
    pen.line("0,-82 0,-93 | -3,-89.6 3,-89.6", 1.2)
    pen.shape(
        "-11,-61! -7,-65! -9,-71 -3,-77 0,-85! 3,-77 9,-71 7,-65! 11,-61!", GREEN, 3, line=1.3
    )
    pen.dots("-1,-53", 4, WHITE, 1)
    pen.line("-1,-56 -1,-53! 1.4,-52", 0.8)
    arch(pen, -1, -34, 2.6, 10)
    wall(pen, "-46,-13 -46,-30 -10,-30 -10,-13")
    roof(pen, "-50,-29 -41,-46 -14,-46 -6,-29")
    wall(pen, "6,-11 6,-26 38,-26 38,-11")
    roof(pen, "2,-25 10,-40 34,-40 42,-25", GOLD)
    pen.shape(
        " | ".join(
            box(x, y, x + 5, y + 6) for x, y in ((-41, -25), (-31, -25), (12, -21), (25, -21))
        ),
        BLUE,
        line=0.9,
    )
    arch(pen, -19, -13, 3, 12, BROWN)


def castle(pen: Pen) -> None:
    meadow(pen)
    pen.line("0,-92 0,-112", 1.2)
    pen.shape("0,-112! 8,-110 18,-111! 13,-106! 18,-102! 8,-102 0,-104!", RED, line=1)
    wall(
        pen,
        "-12,-30 -12,-72 -16,-77 -16,-92 -10,-92 -10,-86 -3,-86 -3,-92 3,-92 3,-86 10,-86 "
        "10,-92 16,-92 16,-77 12,-72 12,-30",
        STRAW,
    )
    arch(pen, -1, -62, 2.6, 12)
    wall(
        pen,
        "-28,-15 -28,-50 -19,-50 -19,-45 -12,-45 -12,-50 -4,-50 -4,-45 4,-45 4,-50 12,-50 "
        "12,-45 19,-45 19,-50 28,-50 28,-15",
        STRAW,
    )
    for x in (-33, 33):
        with pen.at(x, 0):
            wall(pen, "-9,-13 -8,-58 8,-58 9,-13", STRAW)
            pen.shape("-12,-57! -5,-68 0,-82! 5,-68 12,-57!", BLUE, 4, line=1.3)
            arch(pen, -1, -42, 1.8, 9)
            pen.line("-8,-32 -2,-32 | -4,-25 3,-25", 0.8)
    pen.line(
        "-22,-39 -14,-39 | -19,-34 -12,-34 | -22,-24 -15,-24 | 10,-40 18,-40 | 13,-33 21,-33 "
        "| -10,-78 8,-78 | -9,-56 -3,-56",
        0.8,
    )
    arch(pen, 0, -15, 9, 24, UMBER)
    pen.line("-4,-36 -4,-24 | 0,-38 0,-24 | 4,-36 4,-24 | -8,-32 8,-32 | -8,-27 8,-27", 0.9, YELLOW)
