"""Winter: an old shepherd in his sheepskin warms his hands at a fire."""

from ..dress import cloth, fur
from ..faces import Face, hair, three_quarter
from ..figures import between, box, oval, scallops
from ..hands import offering, resting
from ..land import alps, bank, spruce
from ..limbs import limb, sleeve
from ..nature import flames, sky, tulip
from ..palette import (
    BLUE,
    BROWN,
    DARKER,
    GREEN,
    GREY,
    RED,
    SABLE,
    SKY,
    STRAW,
    TAN,
    WHITE,
    YELLOW,
)
from ..pen import Pen

FACE = Face(
    nose="-6.8,-3 -8.6,3 -12.6,9 -10.6,13 -5.5,12.6",
    brows="-17,-3.6 -12.5,-6.6 -7,-6 | -2.5,-6 4,-7 11,-3",
    wrinkles="-0.6,3.4 4,4.8 8.6,3",
    eye_height=1.7,
    gaze=-1.6,
    brow_weight=3,
)


def head(pen: Pen) -> None:
    hair(pen, "-17,-12! -21,4 -18,16! 16,22! 26,14 21,-12!", GREY, "21,-2 23,8 20,17")
    three_quarter(pen, FACE)
    hair(
        pen,
        "17.6,-8! "
        + scallops("18,8 13,27 -4,40 -16,30 -18,12", 9, 1.8)
        + " -13,19 -9,22.6 -3,22.6 4,19 11,11 13,0",
        GREY,
        between("-12,24 -11,29 -9,34", "13,15 11,24 5,32", 4),
    )
    pen.shape(
        "-6,13! 1,13.4 6,18 8,25! 1,20 -6,16.6! | -6,13! -12,14 -17,18 -19,25! -13,20 -6,16.6!",
        WHITE,
        line=1.1,
    )
    pen.shape(scallops("-21,-11 -19,-30 -4,-46 14,-42 23,-26 23,-8", 13, 1.6) + " 0,-13", SABLE, 4)
    pen.cut(
        "-13,-20 -10,-17 -7,-20 | -1,-22 2,-19 5,-22 | 10,-19 13,-16 16,-19 | -8,-31 -5,-28 "
        "-2,-31 | 5,-33 8,-30 11,-33",
        1.1,
        GREY,
    )


def draw(pen: Pen) -> None:
    sky(pen, "#b4d2e2", "#7ba9cb")
    pen.dots(
        "84,46 104,60 78,78 96,88 116,44 178,44 172,62 20,112 70,104 232,110 186,100 112,78 152,40",
        1.9,
        WHITE,
    )
    with pen.at(0, 150):
        alps(pen, "0,-14 30,-44 58,-20 96,-56 150,-10 200,-42 250,-12")
    bank(pen, "0,150 50,142 120,150 190,146 250,140", WHITE, 204)
    for x, y, height in ((20, 164, 54), (228, 168, 64), (210, 156, 38)):
        spruce(pen, x, y, height, WHITE)
    pen.rule(box(90, 178, 240, 197), 0, 3, 1.5, DARKER[SKY], 0.3)
    pen.fill(oval(66, 186, 46, 9), STRAW)
    flames(pen, 66, 182, 1.16)
    pen.dots("54,116 80,116 72,104", 1.4, YELLOW)
    for log in ("32,190 82,178", "44,178 92,191"):
        pen.rod(log, 6.6, BROWN)
    pen.dots("32,190 92,191", 3.6, STRAW, 1)
    pen.shape("146,170! 212,170! 212,193! 146,193!", BROWN, 3)
    pen.cut("170,186 186,187 202,185", 1.3)
    pen.shape(oval(212, 181.5, 7, 11.5), STRAW)
    pen.line(oval(212, 181.5, 3, 5.6), 0.8, closed=True)
    for leg, boot in (("158,154 116,144 112,170", -12), ("166,158 130,148 128,172", 3)):
        limb(pen, leg, (24, 17, 14), BLUE)
        with pen.at(boot, 0):
            pen.shape(
                "117,164! 133,165! 130,183 132,195! 106,195! 110,189 120,185", RED, 3, line=1.3
            )
    with pen.at(104, 104, 0.6, 40):
        resting(pen)
    sleeve(pen, "142,96 126,120 103,103", (16, 15, 11), GREEN)
    pen.shape("138,86! 133,112 142,146! 168,152! 166,88!", GREEN, 4)
    cloth(
        pen,
        "148,78! 172,84 190,110 199,146 203,176! 180,180 158,176! 154,140 146,104",
        TAN,
        "182,122 188,146 189,170 | 172,146 175,160 174,172",
        8,
    )
    tulip(pen, 175, 122, 0.7, -16)
    fur(pen, "156,176 180,180 205,175", (9, 10, 9), WHITE, 9)
    fur(pen, "154,96 156,140 159,176", (9, 9, 9), WHITE, 10)
    with pen.at(112, 127, 0.62, 24):
        offering(pen)
    sleeve(pen, "153,100 142,132 111,127", (18, 16, 12), GREEN)
    fur(pen, "128,87 150,94 172,83", (9, 14, 11), WHITE, 8)
    with pen.at(140, 67, 0.66, -14):
        head(pen)
