"""Hands. Each is drawn about its own origin and placed with `Pen.at`."""

from .palette import SKIN
from .pen import Pen


def fist(pen: Pen, colour: str = SKIN) -> None:
    """The back of a hand that grips an upright staff at the origin. The wrist is on the right."""
    pen.shape("11,-5! 5,-11.5 -1,-13.6 -5,-12 -3,-8.5!", colour, line=1.2)
    pen.shape(
        "17,-4! 11,-5.5 4,-9.4 -5,-9 -8.8,-6.6 -7.4,-4.2! -9.8,-2 -7.8,0.6! -9.2,3 -7,5.2! "
        "-7.4,7.8 -4,9.8 4,9.8 11,7.4 17,7.4!",
        colour,
        2,
        line=1.2,
    )
    pen.line("-7.4,-4.2 -3,-4.8 2,-4.2 | -7.8,0.6 -3,0.3 2.5,0.6 | -7,5.2 -2.5,5 2,5.2", 0.9)


def grip(pen: Pen, cuff: str, colour: str = SKIN) -> None:
    """The same grip from the palm's side. The wrist is at 13,12."""
    pen.shape("15,6! 9,-1 6,-9 -2,-9 -4,8 4,11 9,15!", colour, 2, line=1.2)
    pen.shape("15,2! 21,7! 16,14 9,21! 3,15! 10,9", cuff, line=1.2)
    for y, reach in ((7, 2), (2.6, 3.6), (-2, 4.4), (-6.6, 3.4)):
        pen.shape(
            f"-7,{y - 2.3} {reach - 2},{y - 2} {reach},{y + 0.4} {reach - 2},{y + 2.5} "
            f"-7,{y + 2.3} -9,{y}",
            colour,
            line=1,
        )
    pen.shape("10.5,1! 8.6,-7 3,-12 -2.6,-12 -2.6,-8.6 2.6,-7 5,-2!", colour, line=1.1)


def resting(pen: Pen, colour: str = SKIN, bare: bool = False) -> None:
    """A hand laid flat, fingers to the left of the wrist at the origin."""
    pen.shape(
        "0,-5.5! -6,-7 -12,-11.5 -18,-13 -18.6,-10.4 -13.5,-7! -21,-7 -28,-5 -28,-2.4! "
        "-30,-0.6 -28,1.6! -28.4,3.8 -25,5.2! -24,7.8 -16,8.4 -7,7 0,5.5!",
        colour,
        1.8,
        line=1.2,
    )
    pen.line("-28,-2.4 -22,-3.4 -16,-3 | -28,1.6 -22,0.8 -16,1 | -25,5.2 -20,4.8 -15.5,4.8", 0.85)
    if bare:
        # No cuff covers the wrist, so paint out the seam.
        pen.fill("-4,-4.9! 2,-4.6! 2,4.2! -4,4.6!", colour)


def oath(pen: Pen) -> None:
    """An open palm above the wrist at the origin. Raised fingers look rude on a small card."""
    pen.shape(
        "-6,0! -8,-6 -13,-12 -17,-20 -14,-21.6 -8,-15.4! -8.6,-24 -8.8,-33 -6.6,-35 "
        "-4.2,-33! -3.8,-36.4 -1.4,-37.6 0.8,-35! 2,-36 4.4,-35.4 5.4,-31! 7.6,-31.4 9.6,-29 "
        "9.4,-19 8.6,-8 6,0!",
        SKIN,
        2,
        line=1.2,
    )
    pen.line("-4.2,-33 -3.8,-21 | 0.8,-35 0.8,-21.4 | 5.4,-31 5,-20.4", 0.9)
    pen.cut("-7,-15 -3,-10.5 -2,-4 | -4,-17 1,-15 6,-15.6", 1)


def offering(pen: Pen, colour: str = SKIN) -> None:
    """An open hand, palm up, to the left of the wrist at the origin."""
    pen.shape(
        "0,-5! -6,-6.5 -11,-12 -16,-15.5 -17.6,-13 -13.6,-6.4! -21,-6.4 -29,-8.6 -30.6,-6.4 "
        "-27,-4! -31.6,-3.6 -31,-0.8 -26.6,0.4! -29,2 -27,4 -22,4.4! -22.6,7 -16,8 -7,7 "
        "0,5.5!",
        colour,
        1.8,
        line=1.2,
    )
    pen.line("-27,-4 -22,-2.8 -17,-2.6 | -26.6,0.4 -22,1 -17,1 | -22,4.4 -17,4.4", 0.85)
    pen.cut("-13,-6 -9,-1.5 -4,-0.6", 1)
