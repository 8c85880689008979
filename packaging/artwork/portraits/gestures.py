"""What a hand does while its owner thinks. The origin is the point of the chin."""

from ..dress import cloth
from ..palette import INK, RED, STRAW
from ..pen import Pen


def at_chin(pen: Pen, skin: str) -> None:
    """The forefinger lies across the chin, and the thumb along the jaw."""
    pen.shape(
        "31,40! 28,29 28.5,16 27,3 26,-8 22.5,-13 18.5,-10 17,1! 7,-3 -5,-6 -16,-6.5 -19.5,-3 "
        "-16,1 -8,2.5! -13,5 -14,9.5 -9,12! -11,16 -9,19.5 -5,21! -6,25 -2,29 7,34 14,46!",
        skin,
        2.9,
        line=1.7,
    )
    pen.cut("-10,2 -1,3 7,6 | -11,11.6 -2,12 6,14.5 | -7,20.6 0,21 7,23 | 17,-1 17,5 19,10", 1.5)


def on_cheek(pen: Pen, skin: str) -> None:
    """The chin rests on the knuckles, and the forefinger points up the cheek."""
    pen.shape(
        "31,40! 29,29 32,14 32,-2 33,-18 32,-32 28,-35 25,-31 24,-17 21,-4! 12,-4 1,-3 -4,1 "
        "-1,5.5! -5,9 -4,13 0,14.5! -2,18 0,22 4,23! 7,30 11,36 14,46!",
        skin,
        2.9,
        line=1.7,
    )
    pen.cut(
        "-2,5.4 7,4.6 17,6 | -1,14.4 7,13.6 16,15 | 3,23 9,22 15,23 | 25,-15 28,-16 31,-15", 1.4
    )


def with_pencil(pen: Pen, skin: str) -> None:
    """Its end taps the lower lip."""
    pen.rod("-3,-15 -22,26", 3.2, RED)
    pen.shape("-24.4,25! -19.6,27! -26,35!", STRAW, line=1.2)
    pen.dots("-25.4,33.6", 1.2, INK)
    at_chin(pen, skin)


def forearm(pen: Pen, sleeve: str, cuff: str) -> None:
    cloth(pen, "11,48! 38,36! 54,54 78,100! 26,100! 16,70", sleeve, "24,54 31,64 35,80", 6)
    pen.shape("9,40! 21,37 32,29! 39,39! 27,48 12,51!", cuff, 2.5, line=1.7)
