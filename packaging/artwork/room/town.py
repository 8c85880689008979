"""Budapest at dusk, behind the coffee house and beside it."""

import random

from ..curves import sharp, spaced
from ..figures import along, box
from ..pen import Pen

_FAR, _NEAR, _LIT = "#33354f", "#222238", "#f0b95a"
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


def _parliament(pen: Pen) -> None:
    pen.fill(f"{box(-190, 200, 190, 300)} | {box(-50, 178, 50, 300)}", _FAR)
    _dome(pen, 0, 132, 24)
    for _ in pen.both_sides():
        pen.fill(_spire(44, 128, 7.5, 164), _FAR)
        for x in (108, 168):
            pen.fill(sharp(f"{x - 22},202 {x - 12},178 {x + 12},178 {x + 22},202"), _FAR)
        for x in (26, 66, 78, 88, 96, 120, 128, 139, 148, 156, 180, 188):
            top = 150 if x == 26 else 168 if x in (96, 120, 156, 180) else 184
            pen.fill(_spire(x, top, 2.4, top + 13), _FAR)
    pen.dots(along("-176,209 176,209", 27), 1.5, _LIT)


def _chain_bridge(pen: Pen) -> None:
    pen.fill(box(-200, 203, 200, 209), _FAR)
    for _ in pen.both_sides():
        tower = "72,216 72,158 68,156 68,148 75,144 105,144 112,148 112,156 108,158 108,216"
        pen.fill(sharp(tower) + " 99,216! 99,178 90,166 81,178 81,216!", _FAR)
        for chain in ("0,194 40,184 72,158", "108,158 146,188 198,203"):
            pen.line(chain, 2.6, _FAR)
            hangers = (f"{p.real:.1f},{p.imag:.1f} {p.real:.1f},204" for p, _ in spaced(chain, 9))
            pen.line(" | ".join(hangers), 1, _FAR)
            pen.dots(along(chain, 9), 1.4, _LIT)


def _skyline(pen: Pen) -> None:
    pen.fill(box(-400, 214, 2000, GROUND), _FAR)
    with pen.at(214, 0):
        _parliament(pen)
    with pen.at(1384, 0):
        _chain_bridge(pen)
    for x, top in ((-150, 130), (1790, 120)):
        pen.fill(_spire(x, top, 11, top + 44), _FAR)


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
    pen.fill("1188,52! 1176,78 1194,100 1222,94! 1198,89 1186,73", "#f8ecc0")
    _skyline(pen)
    _neighbours(pen)
    with pen.at(1562, 225, 0.85):
        _cat(pen)


def pavement(pen: Pen) -> None:
    """The joints of its flagstones. The program lays the ground, which has no end."""
    joints = " | ".join(f"{800 + n * 130},{GROUND} {800 + n * 143},826" for n in range(-9, 10))
    pen.line(f"{joints} | -400,826 2000,826", 1.6, "#17131c")
