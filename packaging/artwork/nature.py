"""Sky, flowers and fire, for the aces and the back."""

from .figures import box, oval, scallops
from .palette import (
    GREEN,
    RED,
    WHITE,
    YELLOW,
)
from .pen import Pen


def sky(pen: Pen, colour: str, ruling: str) -> None:
    """An ace's sky, ruled as an engraver does it."""
    pen.fill(box(0, 0, 250, 204), colour)
    for top, width in ((10, 1.3), (50, 0.9), (90, 0.6)):
        pen.rule(box(8, top, 242, top + 40), 0, 3.6, width, ruling, 0.07)


def tulip(pen: Pen, x: float, y: float, size: float, turn: float = 0, colour: str = RED) -> None:
    """The tulip of Hungarian embroidery, its base at the given point."""
    with pen.at(x, y, size, turn):
        pen.shape("0,0! -4.6,-10 0,-20! 4.6,-10", RED if colour == YELLOW else YELLOW, line=1.2)
        for _ in pen.both_sides():
            pen.shape("0,1! -6.6,-2 -8,-9 -8,-14 -11.6,-18! -4.6,-15.6 -1,-8", colour, line=1.2)


def flower(pen: Pen, x: float, y: float, radius: float, colour: str, heart: str = YELLOW) -> None:
    ring = f"{oval(x, y, radius * 0.68)} {x + radius * 0.68},{y}"
    pen.shape(scallops(ring, 6, radius * 0.42), colour, line=0.9)
    pen.dots(f"{x},{y}", radius * 0.33, heart, 0.6)


def blade(pen: Pen, x: float, y: float, length: float, turn: float, colour: str = GREEN) -> None:
    """A simple leaf that grows from the given point."""
    with pen.at(x, y, length / 20, turn):
        pen.shape("0,0! -4.4,-9 0,-20! 4.4,-9", colour, line=1.1)


def flames(pen: Pen, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size):
        pen.shape(
            "-16,0! -22,-12 -19,-24 -22,-34! -13,-28 -11,-22! -11,-36 -3,-48 -3,-62! 7,-48 "
            "8,-32! 12,-37 13,-46! 20,-32 18,-20! 24,-24! 22,-9 15,0!",
            RED,
            3,
            line=1.3,
        )
        pen.fill(
            "-10,0! -15,-9 -14,-19! -8,-12! -6,-26 -1,-40! 3,-28 4,-17! 11,-27! 14,-12 9,0!", YELLOW
        )
        pen.fill("-4,0! -5,-8 0,-19! 4,-8 3,0!", WHITE)
