"""The sky behind a scene, and the four kinds of ground that it stands on."""

import cmath
import math

from ..curves import points, spaced, unit
from ..figures import box, oval
from ..land import alps, bank, corn, crag, dice, tufts
from ..palette import GOLD, GREEN, LIME, NAVY, PINE, SAGE, STRAW, WATER, WHITE, YELLOW
from ..pen import Pen


def sky(pen: Pen, top: float, colour: str = WATER) -> None:
    pen.rule(f"-66,-20! -64,{top + 34} 0,{top} 64,{top + 34} 66,-20!", 0, 3.2, 0.9, colour, 0.17)


def sunrise(pen: Pen, x: float, y: float, reach: float) -> None:
    centre = complex(x, y)
    rays = [cmath.rect(1, math.radians(-174 + i * 6)) for i in range(29)]
    tips = [complex(r.real * 62, r.imag * reach) * (1 - i % 2 * 0.24) for i, r in enumerate(rays)]
    pen.comb(((centre + unit(tip) * 15, centre + tip) for tip in tips), 2.3, GOLD)
    pen.shape(oval(x, y, 13), YELLOW, line=0.9)


def distance(pen: Pen, ridge: str) -> None:
    """Peaks over wooded foothills."""
    alps(pen, ridge)
    foothills = "-96,-22 -66,-38 -36,-47 -4,-40 34,-48 68,-39 96,-22"
    pen.shape(f"{foothills} 96,0! -96,0!", SAGE, line=0.9)
    luck = dice(ridge)
    firs = [point + luck.uniform(1, 7) * 1j for point, _ in spaced(foothills, 60)[8:-8]]
    pen.comb(((p, p - luck.uniform(5, 10) * 1j) for p in firs if luck.random() < 0.7), 3.6, PINE)


def meadow(pen: Pen) -> None:
    bank(pen, "-120,-28 -80,-25 -30,-31 30,-28 80,-25 120,-29", LIME)
    bank(pen, "-120,-17 -80,-18 -40,-9 20,-6 70,-15 120,-18", GREEN)
    tufts(pen, "-104,-3 -78,-4 -50,-2 62,-3 88,-5 108,-3")


def lake(pen: Pen, shore: float = -29) -> None:
    pen.shape(box(-120, shore, 120, 4), WATER, line=1)
    luck = dice(shore)
    for colour, width, rows in ((NAVY, 1.3, 10), (WHITE, 1.5, 4)):
        roots = [
            complex(x + luck.uniform(-14, 8), shore + 2.4 - (shore + 2) * row / rows)
            for row in range(rows)
            for x in range(-102 + row % 2 * 8, 110, 38)
        ]
        pen.comb(
            ((p, complex(min(p.real + luck.uniform(16, 32), 116), p.imag)) for p in roots),
            width,
            colour,
        )


def reflection(pen: Pen, left: float, right: float, top: float, depth: float) -> None:
    pen.rule(box(left, top, right, top + depth), 0, 2.3, 1.5, ragged=0.35)


def scree(pen: Pen) -> None:
    for side in (-1, 1):
        with pen.at(side * 88, 0):
            crag(pen, "-34,4 -34,-24 -18,-31 -2,-24 12,-30 34,-20 34,4", "-18,-30 12,-29")
            crag(pen, "-26,4 -16,-11 0,-14 14,-6 24,-10 36,4", "0,-13")
            tufts(pen, "-12,-12 12,-30", 6)


def field(pen: Pen) -> None:
    corn(pen, -120, 120, -29, -8)
    bank(pen, "-120,-8 -70,-9 -40,-18 0,-21 40,-18 70,-9 120,-8", STRAW)


def birds(pen: Pen, places: str) -> None:
    for point in points(places):
        with pen.at(point.real, point.imag, 0.8):
            pen.cut("-7,-1 -3,-2.4 0.4,1.6 | -0.4,1.6 3,-3 7,-2.6", 1.8)
