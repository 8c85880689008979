"""What the wall and the front have in common: panels, tulips and lamps."""

from ..figures import box, oval
from ..palette import GOLD, INK, YELLOW
from ..pen import Pen

BRASS, DULL_BRASS, LIGHT = "#d4a843", "#8a6a1c", "#fff3c4"
PEACOCK = "#175a58"
WALNUT, PALE_WALNUT, DARK_WALNUT = "#4a2c17", "#6d4424", "#2e1a0d"


def panel(
    pen: Pen,
    left: float,
    top: float,
    right: float,
    bottom: float,
    tones: tuple[str, str, str] = (DARK_WALNUT, WALNUT, PALE_WALNUT),
    bevel: float = 2.5,
) -> None:
    """A sunk panel: its upper and left edges are in shadow."""
    dark, face, pale = tones
    pen.fill(box(left, top, right, bottom), pale)
    pen.fill(f"{left},{top}! {right},{top}! {right - bevel},{top + bevel}! "
             f"{left + bevel},{bottom - bevel}! {left},{bottom}!", dark)  # fmt: skip
    pen.fill(box(left + bevel, top + bevel, right - bevel, bottom - bevel), face)


def tulip(pen: Pen, petals: str, heart: str, leaves: str, line: float = 0) -> None:
    """The tulip of painted chests, 44 high, standing on the origin."""

    def paint(figure: str, colour: str) -> None:
        if line:
            pen.shape(figure, colour, line=line)
        else:
            pen.fill(figure, colour)

    pen.line("0,0 0,-20", 1.6, leaves)
    paint("0,-44! 5,-35 0,-22! -5,-35", heart)
    for _ in pen.both_sides():
        paint("0,-1! 5,-11 17,-16! 12,-5", leaves)
        paint("0,-18! 8,-21 10,-32 15,-39! 7,-37 2,-29", petals)


def shade(pen: Pen) -> None:
    """A lit glass flower that hangs from the origin."""
    pen.shape("-3,3! -8,9 -9,17 -13,23! -6,22! 0,25! 6,22! 13,23! 9,17 8,9 3,3!", "#ffdf8a", line=1)
    pen.fill(oval(0, 15, 5, 7), LIGHT)
    pen.cut("-3,6 -5.5,13 -6,21 | 3,6 5.5,13 6,21", 0.9, GOLD)
    pen.shape("-4.5,5! -3,0 0,-1.5 3,0 4.5,5!", BRASS, line=0.9)


def sconce(pen: Pen) -> None:
    """Two lamps on a brass plate."""
    pen.shape("0,-20! 5,-10 3,2 6,14 0,30! -6,14 -3,2 -5,-10", GOLD, shade=1.5, line=1)
    for _ in pen.both_sides():
        pen.rod("1,14 10,9 10,-8 16,-18 24,-15 25,-7", 2, BRASS, 0.7)
        with pen.at(25, -7, 0.85):
            shade(pen)
    pen.dots("0,13", 3.2, YELLOW, 0.8)
    pen.dots("0,13", 0.8, INK)
