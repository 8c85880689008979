"""A cup of coffee as a player sees it: from above, and a little from the side."""

from ..card import document
from ..figures import oval
from ..palette import GOLD, STEEL, WHITE
from ..pen import Pen

_PEACOCK, _SHADOW = "#17706f", "#d9d4c4"


def cup(pen: Pen) -> None:
    """It fills 200 by 200."""
    pen.shape(oval(100, 121, 92, 66), _SHADOW, line=2)
    pen.shape(oval(100, 116, 94, 66), WHITE, line=2)
    pen.line(oval(100, 116, 88, 61), 3.4, GOLD, closed=True)
    pen.line(oval(100, 116.5, 81, 55), 2, _PEACOCK, closed=True)
    pen.fill(oval(106, 127, 56, 34), _SHADOW)
    with pen.inside(oval(106, 127, 56, 34)):
        pen.hatch(oval(122, 132, 46, 32), gap=4.4, width=1.3)

    pen.rod("146,78 168,70 181,83 172,105 150,118 136,122", 8, WHITE, 1.8)
    pen.cut("155,73 170,71 179,83 174,99", 2.6, GOLD)
    pen.shape(oval(98, 136, 28, 14), GOLD, line=1.8)
    bowl = "42,68! 45,98 62,128 98,143 134,128 151,98 154,68!"
    pen.shape(bowl, WHITE, shade=7, line=2)
    with pen.inside(bowl):
        pen.line("40,82 62,108 98,117 134,108 156,82", 7, _PEACOCK)
        pen.line("42,92 63,116 98,125 133,116 154,92", 1.6, GOLD)
    pen.dots("55,102 68,111 83,115.6 98,117 113,115.6 128,111 141,102", 1.7, "#ffd766")
    pen.line(bowl.replace("!", ""), 2)
    pen.shape(oval(98, 66, 57, 39), GOLD, line=2)
    mouth = oval(98, 66, 52.5, 35)
    pen.shape(mouth, "#efe8d6", line=1)
    with pen.inside(mouth):
        pen.shape(oval(98, 73, 48, 31), "#c08a4a", line=1.2)
        pen.fill(oval(99, 75, 43, 26.5), "#6b3a18")
        pen.fill(oval(101, 77, 37, 22), "#3d1f0d")
        pen.cut("66,76 76,62 98,56 | 104,94 124,88 134,76", 3.4, "#a9713a")
        pen.cut("82,76 88,68 101,65", 4, "#f6e9c8")

    with pen.at(44, 140, 1, 19):
        pen.shape("12,-2.4! 60,-2 92,-6 104,0 92,6 60,2 12,2.4!", STEEL, shade=2, line=1.5)
        pen.shape("-21,0 -10,-11 8,-9 18,0 8,9 -10,11", STEEL, shade=4, line=1.6)
        pen.cut("-14,0 -8,-6 4,-5 | 76,-1 90,-2 98,0", 2.6, WHITE)
    with pen.at(160, 134, 1, -8):
        pen.shape("-13,-5! 1,1! 1,14! -13,7!", WHITE, line=1.3)
        pen.shape("1,1! 13,-7! 13,6! 1,14!", _SHADOW, line=1.3)
        pen.shape("-13,-5! -1,-12! 13,-7! 1,1!", WHITE, line=1.3)


def cup_picture() -> str:
    pen = Pen()
    cup(pen)
    return document(pen.svg(), 200, 200)
