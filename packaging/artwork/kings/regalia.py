"""What the kings carry."""

from ..curves import sharp
from ..figures import oval
from ..palette import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    YELLOW,
)
from ..pen import Pen


def sceptre(pen: Pen) -> None:
    """Held at the origin."""
    pen.rod("0,18 0,-48", 3.4, YELLOW)
    pen.dots("0,19 0,-20 0,-40", 3.4, YELLOW, 1.1)
    for _ in pen.both_sides():
        pen.shape("0,-48! 3,-56 8,-60 11,-56 9,-52! 7,-54 4,-47!", YELLOW, line=1.1)
    pen.shape("0,-47! -4,-58 0,-69! 4,-58", YELLOW, 2, line=1.2)
    pen.rod("-4,-47 4,-47", 2.4, RED, 1)


def orb(pen: Pen) -> None:
    pen.shape(
        sharp("-2,-11 -2,-17 -7,-16 -7,-22 -2,-21 -3,-26 3,-26 2,-21 7,-22 7,-16 2,-17 2,-11"),
        YELLOW,
        line=1.1,
    )
    pen.shape(oval(0, 0, 12), BLUE, 4)
    pen.rod("0,-11 0,2 | -11,0 0,2.6 11,0", 2.8, YELLOW, 0.9)
    pen.cut("-8,-3 -7,-6.4 -4,-8.4", 1.8, WHITE)


def crown(pen: Pen) -> None:
    """The crown over a king's suit sign. It stands on the origin."""
    pen.shape(
        "-17,0! -22,-27! -13,-13! -10,-30! -5,-14! 0,-35! 5,-14! 10,-30! 13,-13! 22,-27! 17,0!",
        YELLOW,
        2.4,
        line=1.3,
    )
    pen.dots("-22,-27 -10,-30 0,-35 10,-30 22,-27", 2.4, RED, 0.9)
    pen.shape("-19.6,-9! 0,-10.4 19.6,-9! 18.6,0! 0,-1.4 -18.6,0!", YELLOW, line=1.3)
    pen.dots("-12,-5 12,-5", 2.2, BLUE, 0.7)
    pen.dots("0,-6", 2.6, RED, 0.7)


def circlet(pen: Pen) -> None:
    """The jewelled band of a crown, in a head's own coordinates."""
    pen.shape("-19.6,-20! 0,-22.4 21,-18.6! 20.4,-10.6! 0,-14.4 -18.6,-12!", YELLOW, 3, line=1.4)
    pen.dots("-14,-16.8 9,-17.4", 2, GREEN, 0.8)
    pen.dots("-3,-18.2 17.4,-15.4", 2.3, RED, 0.8)
