"""The four suit signs, each about 50 units high and centred on the origin."""

from .figures import oval, scallops, swollen
from .palette import GOLD, GREEN, INK, LIME, PINE, RED, WHITE, WINE, YELLOW
from .pen import Pen

HEART = (
    "0,-13! 5,-20.5 13,-23 21,-18.5 23.5,-8 17,6 7,16.5 0,25! -7,16.5 -17,6 -23.5,-8 -21,-18.5 "
    "-13,-23 -5,-20.5"
)
LEAF = (
    "0,-28! 4,-20.5 9,-15.5! 14,-18! 15,-11 19,-4 22,6 19,16 11,20 4,18 0,14! -4,18 -11,20 "
    "-19,16 -22,6 -19,-4 -15,-11 -14,-18! -9,-15.5! -4,-20.5"
)
NUT = "-12.5,5! -13,-8 -10.5,-19 -4,-25 0,-28.5! 4,-25 10.5,-19 13,-8 12.5,5!"
CUP = scallops("-16,3 0,0.5 16,3", 5, 2) + " 17,9 12,17 0,21 -12,17 -17,9"
RIGHT_HALF = "0,-40! 40,-40! 40,40! 0,40!"


def heart(pen: Pen) -> None:
    pen.fill(swollen(HEART, 1.7))
    pen.fill(HEART, RED)
    with pen.inside(HEART):
        pen.fill("10,-25! 17,-15 16,-4 8,10 -1,24! 10,26! 30,0! 26,-25!", WINE)
        pen.hatch("14,-24! 19,-14 17,-2 9,11 1,23! 10,26! 30,0! 26,-25!", -30, 2.5, 1.1)
    pen.cut("-18,-6 -17.5,-14 -11,-18", 2.6, WHITE)


def leaf(pen: Pen) -> None:
    """No red in it, and little green in the acorn: that tells their number cards apart."""
    pen.cut("0,8 0.5,21 6,29", 3.6)
    pen.fill(swollen(LEAF, 1.7))
    pen.fill(LEAF, GREEN)
    with pen.inside(LEAF):
        pen.fill("0,-40! -40,-40! -40,40! 0,40!", "#dcd22e")
        pen.fill("7,-18! 12,-2 12,10 3,19! 26,24! 26,-18!", PINE)
    for side in (1, -1):
        veins = ((11, 17 + 7j), (4, 16 - 3j), (-4, 11 - 13j), (-12, 4 - 19j))
        pen.comb(((y * 1j, complex(tip.real * side, tip.imag)) for y, tip in veins), 1.7)
    pen.comb([(14j, -28j)], 2.2)


def bell(pen: Pen) -> None:
    """A hawk's bell, its slit uppermost as the pattern has it."""
    ball = oval(0, -2, 21.4)
    for radius, colour in ((5.8, INK), (4.5, YELLOW), (2.4, INK)):
        pen.fill(oval(0, 22, radius), colour)
    pen.fill(swollen(ball, 1.7))
    pen.fill(ball, YELLOW)
    with pen.inside(ball):
        pen.fill("7,-25! 15,-14 16,0! 26,0! 26,-25!", GOLD)
        pen.fill("-24,4! 0,7 24,4! 24,24! -24,24!", GREEN)
        pen.fill("-24,-6.8! 0,-3.8 24,-6.8! 24,3.8! 0,7.3 -24,3.8!")
        pen.fill("-24,-5.4! 0,-2.4 24,-5.4! 24,2.4! 0,5.9 -24,2.4!", RED)
        pen.fill(scallops("-17,14 -9,12.6 0,12.6 9,12.6 17,14", 5, 3.6) + " 0,26!", PINE)
        pen.comb([(19j - 3, 11j - 11), (19.4j, 9j), (19j + 3, 11j + 11)], 1.8, LIME)
        pen.hatch("10,-22! 15,-13 16,-5! 26,-6! 26,-25!", -30, 2.5, 1.1)
        pen.hatch("14,6! 9,14 0,20! 24,24! 24,4!", -30, 2.5, 1.2)
    pen.cut("-19,-1 0,1.7 19,-1", 1.6, YELLOW)
    pen.fill("-2.6,-24! 2.6,-24! 1.2,-14! 3.6,-11 0,-7.6 -3.6,-11 -1.2,-14!")
    pen.cut("-16,-9 -13,-15 -7,-19", 2.4, WHITE)


def acorn(pen: Pen) -> None:
    nut = "-13,10! -15,-4 -13.4,-17 -7,-24 -2,-25.4! 0,-29! 2,-25.4! 7,-24 13.4,-17 15,-4 13,10!"
    cup = scallops("-17,7 0,5 17,7", 5, 1.8) + " 17.4,13 11,20.5 0,23.4 -11,20.5 -17.4,13"
    pen.cut("0,17 0.5,24 5,29", 4)
    pen.fill(swollen(nut, 1.7))
    pen.fill(nut, YELLOW)
    with pen.inside(nut):
        pen.fill("-2,-40! 40,-40! 40,40! -2,40!", RED)
        pen.hatch("2,-26! 8,-12 8,10! 16,10! 16,-26!", -30, 2.5, 1.1)
    pen.cut("-9.5,2 -9,-11 -5,-20", 2.4, WHITE)
    pen.fill(swollen(cup, 1.7))
    pen.fill(cup, "#4f7a2c")
    for _ in pen.both_sides():
        scales = (
            (-16 + 10j, -4 + 22j),
            (-13 + 5j, 4 + 22j),
            (-5 + 4j, 11 + 20j),
            (3 + 4j, 15 + 16j),
            (10 + 5j, 17 + 11j),
        )
        pen.comb(scales, 1.9)


SIGNS = {"Z": leaf, "T": bell, "P": heart, "M": acorn}


def sign(
    pen: Pen, suit: str, x: float, y: float, scale: float = 1, turn: float = 0, wide: float = 1
) -> None:
    with pen.at(x, y, scale, turn, wide=wide):
        SIGNS[suit](pen)


def plain_sign(pen: Pen, suit: str, x: float, y: float, scale: float = 1) -> None:
    """The sign without its engraving, for small sizes and weak eyes."""
    with pen.at(x, y, scale):
        if suit == "P":
            pen.shape(HEART, RED, line=2.4)
        elif suit == "Z":
            pen.line("0,12 0.5,21 4,26", 4.5)
            pen.fill(LEAF, GREEN)
            with pen.inside(LEAF):
                pen.fill("0,-40! -40,-40! -40,40! 0,40!", LIME)
            pen.line("0,-26 0,14", 2)
            pen.line(LEAF, 2.4, closed=True)
        elif suit == "T":
            pen.dots("0,22", 5.5, INK)
            pen.shape(oval(0, -2, 22), YELLOW, line=2.4)
            pen.shape("-22,-1! 0,1.5 22,-1! 20,7! 0,10 -20,7!", RED, line=1.8)
            pen.line("0,-23 0,-12", 3.4)
            pen.dots("0,-10", 4)
        else:
            pen.line("0,19 0.5,23 3,27", 5)
            pen.fill(NUT, GOLD)
            with pen.inside(NUT):
                pen.fill(RIGHT_HALF, RED)
            pen.line(NUT, 2.4, closed=True)
            pen.shape(CUP, PINE, line=2.4)
