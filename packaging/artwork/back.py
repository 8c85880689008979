"""The back of the Tell pack: tulips on wine red, the same either way up."""

from .card import blank, document, double_headed
from .figures import along, oval, rounded, scallops
from .nature import blade, flower, tulip
from .palette import CREAM, GOLD, GREEN, LIME, RED, WINE, YELLOW
from .pen import Pen


def tell_back() -> str:
    ground = Pen()
    ground.shape(rounded(9, 9, 241, 391, 9), "#7c171b")
    field = rounded(25, 25, 225, 375, 4)
    with ground.inside(field):
        for _ in ground.both_sides(125):
            ground.line(
                " | ".join(f"-75,{y} 325,{y + 400}" for y in range(-400, 400, 16)), 1.2, WINE
            )
    ground.line(field, 1.6, GOLD, closed=True)

    half = Pen()
    half.dots(
        f"{along('17,17 233,17', 19)} {along('17,29.2 17,200', 15)} "
        f"{along('233,29.2 233,200', 15)}",
        2,
        CREAM,
    )
    half.line("125,170 125,80", 2.6, GOLD)
    for _ in half.both_sides(125):
        half.line(
            "125,166 108,134 80,116 62,92 | 125,128 110,110 96,92 98,78 | 100,188 78,178 60,164",
            2.2,
            GOLD,
        )
        half.line(
            "80,116 60,118 48,130 54,141 63,136 58,131 | 32,70 40,46 64,34 84,40 | 40,46 33,33",
            1.8,
            GOLD,
        )
        for x, y, length, turn in (
            (108, 134, 26, -96),
            (98, 126, 22, -18),
            (124, 104, 22, -32),
            (82, 180, 22, -16),
            (74, 176, 22, -110),
            (64, 34, 15, 150),
            (35, 58, 15, 110),
        ):
            blade(half, x, y, length, turn, LIME)
        tulip(half, 63, 94, 1.45, -26, CREAM)
        tulip(half, 62, 166, 1, -52, YELLOW)
        flower(half, 94, 76, 9, YELLOW, RED)
        flower(half, 46, 46, 8, CREAM, RED)
    tulip(half, 125, 82, 2.2, 0, CREAM)

    centre = Pen()
    centre.shape(scallops(f"{oval(125, 200, 29)} 154,200", 16, 5), CREAM)
    centre.dots("125,200", 24, GREEN, 1.3)
    centre.dots(along(f"{oval(125, 200, 19.5)} 144.5,200", 17), 1.5, YELLOW)
    flower(centre, 125, 200, 15, RED)
    return document(blank() + ground.svg() + double_headed(half) + centre.svg())
