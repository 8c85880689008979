"""Winter: an old shepherd in his sheepskin warms his hands at a fire."""

from ..dress import cloth, fur
from ..faces import Face, hair, three_quarter
from ..figures import between, oval, scallops
from ..hands import offering, resting
from ..nature import fir, flames, land, sky, tulip
from ..palette import BLUE, BROWN, GREEN, GREY, PINE, RED, SABLE, SKY, STRAW, TAN, WHITE, YELLOW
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
    land(pen, "0,134 50,122 120,134 190,126 250,118", WHITE)
    fir(pen, 24, 152, 1, PINE)
    fir(pen, 224, 156, 1.15, PINE)
    pen.cut("10,166 26,162 44,164 | 204,166 222,163 240,166 | 96,196 150,195 214,197", 3, SKY)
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
    for shift in (-14, 0):
        with pen.at(shift, shift * 0.14):
            cloth(pen, "168,146! 166,166 142,164! 141,174! 124,172! 124,152 134,144", BLUE, shade=4)
            pen.shape(
                "123,168! 142,170! 138,183 140,195! 112,195! 116,189 126,185", RED, 3, line=1.3
            )
    with pen.at(114, 116, 0.66, 26):
        resting(pen)
    cloth(pen, "140,104! 126,112 115,110! 111,122! 128,128 146,122!", GREEN, shade=3)
    pen.shape("138,96! 130,120 136,150! 168,154! 166,98!", GREEN, 4)
    cloth(
        pen,
        "150,88! 174,92 192,116 200,148 202,176! 180,180 156,176! 152,140 146,112",
        TAN,
        "180,122 187,146 188,170 | 170,146 173,160 172,172",
        9,
    )
    tulip(pen, 176, 126, 0.7, -16)
    fur(pen, "154,176 180,180 204,175", (9, 10, 9), WHITE, 9)
    fur(pen, "148,104 152,140 156,176", (9, 9, 9), WHITE, 10)
    with pen.at(118, 136, 0.68, 20):
        offering(pen)
    cloth(
        pen,
        "150,114! 160,122 156,138 140,144 117,142! 120,129! 140,129!",
        GREEN,
        "140,129 145,131 148,136",
        4,
    )
    fur(pen, "128,98 150,104 174,92", (10, 15, 12), WHITE, 8)
    with pen.at(143, 76, 0.76, -12):
        head(pen)
