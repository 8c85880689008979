"""The strips of land and water that the scenes stand on."""

from ..nature import crest
from ..palette import BLUE, GREEN, LIME, SAGE, SKY
from ..pen import Pen


def distance(pen: Pen) -> None:
    """Streaks of sky and far hills."""
    for row, half in enumerate((26, 40, 48, 53, 56, 57, 57, 57, 57, 55)):
        y, shift = -100 + row * 6.5, (row * 7 % 5 - 2) * 2.5
        pen.cut(f"{shift - half},{y} {shift},{y - 1} {shift + half},{y}", 2 + row * 0.3, "#cfe4e0")
    pen.shape("-96,4! -70,-20 -46,-38 -20,-31 6,-36 38,-42 68,-22 96,4!", SAGE, 5, line=1)


def meadow(pen: Pen, colour: str = LIME) -> None:
    pen.shape(
        "-120,4! -120,-9! -84,-11 -50,-19 0,-23 50,-19 84,-11 120,-9! 120,4!", colour, line=1.3
    )
    crest(pen, "-84,-11 -50,-19 0,-23 50,-19 84,-11", 60, 3.6)
    pen.shape("-120,4! -120,-4! -70,-6 -30,-4 20,-8 70,-4 120,-5! 120,4!", GREEN, line=1)


def lake(pen: Pen) -> None:
    pen.shape("-120,4! -120,-9! -84,-11 -50,-20 0,-24 50,-20 84,-11 120,-9! 120,4!", SKY, line=1.3)
    pen.cut(
        "-104,-5 -90,-6 -76,-5 | -62,-10 -48,-12 -34,-11 | -46,-5 -24,-6 -4,-5 | 12,-6 30,-7 "
        "48,-6 | 36,-13 48,-13 62,-11 | 72,-5 88,-6 104,-5",
        1.8,
        BLUE,
    )
