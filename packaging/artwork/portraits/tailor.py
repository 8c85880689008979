"""Clothes of 1910, about an origin at the pit of the neck. The table's edge is 60 below it."""

from ..dress import cloth, crease
from ..figures import oval
from ..palette import DARKER, WHITE
from ..pen import Pen


def shoulders(half: float, slope: float = 0, neck: float = 22) -> str:
    side = [(half * 0.6, 8 + slope * 0.6), (half - 14, 17 + slope), (half - 4, 36 + slope * 0.6)]
    left = " ".join(f"{-x},{y + 1}" for x, y in side)
    right = " ".join(f"{x},{y}" for x, y in reversed(side))
    return f"{3 - neck},-6! {left} {-half},70! {half},70! {right} {neck + 3},-9!"


def coat(pen: Pen, colour: str, half: float, slope: float = 0, neck: float = 22) -> None:
    cloth(pen, shoulders(half, slope, neck), colour, shade=11)
    for _ in pen.both_sides():
        seam = f"{half - 16},{19 + slope} {half - 24},{40 + slope / 2} {half - 24},66"
        crease(pen, seam, colour)
        crease(pen, f"{half - 11},{37 + slope} {half - 14},{47 + slope / 2} {half - 21},58", colour)


def throat(pen: Pen, skin: str, half: float = 16, down: float = 10) -> None:
    left, right = 3 - half, 4 + half
    pen.shape(
        f"{left},-44! {left},-10 {left - 2},2! 0,{down} {right + 2},0! {right},-14 "
        f"{right + 1},-50!",
        skin,
    )
    pen.fill(
        f"{left + 1},-40! {left + 1},-11! 4,-9 {right - 5},-14! {right - 3},0! {right},-1! "
        f"{right - 1},-46!",
        DARKER[skin],
    )
    pen.hatch(f"{left + 1},-30! {left + 1},-11! 4,-9 {right},-12! {right},-40!", -40, 2.4, 0.9)


def lapels(pen: Pen, colour: str, neck: float = 22, depth: float = 66) -> None:
    """They leave a V open for the shirt."""
    for _ in pen.both_sides(1):
        pen.shape(
            f"{neck},-9! {neck + 8},-4 {neck + 19},14! {neck + 10},19! {neck + 19},25! "
            f"{neck},{depth * 0.8} 0,{depth + 8}! {neck * 0.65},{depth * 0.45} {neck},8",
            colour,
            3,
            line=1.7,
        )


def shirt(pen: Pen, neck: float = 22, colour: str = WHITE) -> None:
    pen.shape(f"{2 - neck},-6! {neck},-8! {neck + 4},20 8,70! -8,70! {-2 - neck},20", colour, 2.9)


def stiff_collar(pen: Pen, half: float = 20, high: float = 12) -> None:
    """Turned down, with rounded points."""
    pen.shape(f"-3,4! {4 - half},{3 - high} {2 - half},{-high}! {-half},4 {7 - half},15!", WHITE)
    pen.shape(f"-3,4! 12,{7 - high} {half + 2},{-high - 3}! {half + 4},1 10,16!", WHITE, 2.5)


def bow(pen: Pen, colour: str, spot: str = "") -> None:
    for _ in pen.both_sides():
        pen.shape("2,-2! 10,-7 18,-8! 19.5,0 18,8! 10,7 2,2!", colour, 2)
        if spot:
            pen.dots("10,-3 15,-4 15,3.6 10,3", 1.2, spot)
        else:
            pen.cut("4,0 8,-1 13,-2.6 | 4,1 8,2 12,3.6", 1.1)
    pen.shape(oval(0, 0, 4, 5), colour)


def necktie(pen: Pen, colour: str) -> None:
    pen.shape("-6,14! 0,14! 6,36 6,70! -10,70! -11,36", colour, 2.5)
    pen.shape("-3,4! 4,9! 1,17! -7,17! -9,9!", colour, 2)
