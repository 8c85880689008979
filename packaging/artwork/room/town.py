"""Budapest at dusk, behind the coffee house and beside it."""

import random

from ..curves import sharp
from ..figures import box, oval
from ..pen import Pen

_FAR, _NEAR, _LIT = "#3d3456", "#262340", "#f0b95a"
GROUND = 800


def _spire(x: float, top: float, half: float, shoulder: float) -> str:
    return sharp(
        f"{x - half},300 {x - half},{shoulder} {x - half * 0.55},{shoulder - 4} {x},{top} "
        f"{x + half * 0.55},{shoulder - 4} {x + half},{shoulder} {x + half},300"
    )


def _dome(pen: Pen, x: float, top: float, half: float) -> None:
    foot = top + half * 1.35
    pen.fill(
        f"{x - half},300! {x - half},{foot}! {x - half * 0.72},{top + half * 0.5} {x},{top}! "
        f"{x + half * 0.72},{top + half * 0.5} {x + half},{foot}! {x + half},300!",
        _FAR,
    )
    pen.fill(_spire(x, top - half * 1.1, half * 0.16, top - half * 0.25), _FAR)


def _skyline(pen: Pen) -> None:
    """The Parliament on the left and the Basilica on the right."""
    pen.fill(box(-400, 214, 2000, GROUND) + " | " + box(70, 196, 390, 300), _FAR)
    _dome(pen, 230, 126, 31)
    for away, top, half in ((52, 124, 7), (92, 170, 5), (118, 160, 15), (152, 172, 5)):
        for x in (230 - away, 230 + away):
            pen.fill(_spire(x, top, half, 184 if away > 52 else 166), _FAR)
    _dome(pen, 1390, 138, 33)
    pen.fill(box(1310, 198, 1470, 300), _FAR)
    for x in (1326, 1454):
        _dome(pen, x, 152, 11)
    for x, top in ((1240, 160), (1540, 176), (-150, 120), (1790, 110)):
        pen.fill(_spire(x, top, 9, top + 44), _FAR)


def _neighbours(pen: Pen) -> None:
    chance = random.Random(1910)
    for _ in pen.both_sides(800):
        for left, right, top in ((-400, -190, 300), (-190, 40, 256)):
            roof = f"{left},{top + 36} {left + 24},{top} {right - 24},{top} {right},{top + 36}"
            pen.fill(sharp(f"{left},{GROUND} {roof} {right},{GROUND}"), _NEAR)
            pen.fill(box(left + 60, top - 22, left + 80, top + 2), _NEAR)
            for x in range(left + 30, right - 40, 62):
                for y in range(top + 70, 700, 112):
                    colour = "#b98a48" if chance.random() < 0.3 else "#343050"
                    pen.fill(box(x, y, x + 28, y + 58), colour)
                    pen.line(f"{x + 14},{y} {x + 14},{y + 58} | {x},{y + 18} {x + 28},{y + 18}",
                             2.4, _NEAR)  # fmt: skip


def _cat(pen: Pen) -> None:
    night = "#161326"
    pen.fill(
        "-14,0! -15,-16 -7,-30 -9,-38 -9,-50! -3,-45 3,-45 9,-50! 9,-38 7,-28 10,-12 10,0!", night
    )
    pen.line("-12,-3 -27,-6 -31,-18 -26,-28", 4, night)
    pen.dots("-3.5,-39 3.5,-39", 1.2, _LIT)


def town(pen: Pen) -> None:
    chance = random.Random(1873)
    for radius in (1.0, 1.7):
        stars = (
            f"{chance.uniform(-380, 1980):.0f},{chance.uniform(6, 110):.0f}" for _ in range(26)
        )
        pen.dots(" ".join(stars), radius, "#d9d2b8")
    pen.fill("1188,62! 1176,88 1194,110 1222,104! 1198,99 1186,83", "#f8ecc0")
    _skyline(pen)
    _neighbours(pen)
    with pen.at(1504, 226):
        _cat(pen)


def pavement(pen: Pen) -> None:
    """The joints of its flagstones. The program lays the ground, which has no end."""
    joints = " | ".join(f"{800 + n * 130},{GROUND} {800 + n * 143},826" for n in range(-9, 10))
    pen.line(f"{joints} | -400,826 2000,826", 1.6, "#17131c")
    pen.fill(oval(800, GROUND + 6, 800, 9), "#17131c")
