"""The strips of land and water that the scenes stand on."""

from ..nature import grass
from ..palette import BLUE, GREEN, LIME, SKY
from ..pen import Pen


def meadow(pen: Pen, colour: str = LIME) -> None:
    pen.shape(
        "-120,4! -120,-9! -84,-11 -50,-19 0,-23 50,-19 84,-11 120,-9! 120,4!", colour, line=1.3
    )
    pen.shape("-120,4! -120,-4! -70,-6 -30,-4 20,-8 70,-4 120,-5! 120,4!", GREEN, line=1)
    grass(pen, "-52,-9 50,-9")


def lake(pen: Pen) -> None:
    pen.shape("-120,4! -120,-9! -84,-11 -50,-20 0,-24 50,-20 84,-11 120,-9! 120,4!", SKY, line=1.3)
    pen.cut(
        "-104,-5 -90,-6 -76,-5 | -62,-10 -48,-12 -34,-11 | -46,-5 -24,-6 -4,-5 | 12,-6 30,-7 "
        "48,-6 | 36,-13 48,-13 62,-11 | 72,-5 88,-6 104,-5",
        1.8,
        BLUE,
    )
