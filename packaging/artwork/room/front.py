"""The coffee house from the street. alsos_qt/ui/home/stage.py has the same measures."""

import cmath
import math

from ..card import document
from ..curves import write
from ..figures import box, oval, rounded, rungs
from ..palette import GOLD, INK, RED, YELLOW
from ..pen import Pen
from .cup import cup
from .fittings import (
    BRASS,
    DULL_BRASS,
    LIGHT,
    PALE_WALNUT,
    PEACOCK,
    WALNUT,
    tulip,
)
from .shop_window import TABLE, shop_window
from .town import GROUND, pavement, town

_BESIDE = 400  # of street, on either side of the stage's 1600
_PLASTER, _STONE, _SHADE, _NIGHT_GREEN = "#5f4b41", "#86694d", "#43352f", "#0f3436"
_GABLE = "-420,232 -384,196 -330,182! -322,128 -268,84 -206,72! -160,46 -80,24 0,18"


def _mirrored(half: str) -> str:
    """A figure's left half and then its right."""
    words = half.split()
    return " ".join([*words, *(word.lstrip("-") for word in reversed(words[:-1]))])


def _walls(pen: Pen) -> None:
    gable = _mirrored(_GABLE)
    pen.shape(f"-420,240! {gable} 420,240!", _PLASTER, line=2)
    pen.shape(box(-770, 230, 770, GROUND), _PLASTER, line=2)
    courses = " | ".join(f"-770,{y} 770,{y}" for y in range(290, 770, 48))
    pen.line(courses, 1.6, _SHADE)
    pen.shape(box(-774, 772, 774, GROUND), _SHADE, line=2)
    for _ in pen.both_sides():
        pen.fill(box(410, 238, 770, 250), _SHADE)
        pen.shape(box(410, 224, 782, 239), PEACOCK, line=2)
        pen.line(rungs("430,231.5 770,231.5", 16, 13), 1.2, _NIGHT_GREEN)
    pen.rod(gable, 13, PEACOCK, 2)
    pen.line(gable, 2, DULL_BRASS)
    for _ in pen.both_sides():
        for x, y in ((330, 175), (206, 65)):
            pen.dots(f"{x},{y - 8}", 8, BRASS, 1.6)


def _sign(pen: Pen) -> None:
    """The program letters it."""
    board = _mirrored("-252,214! -272,166 -246,116 -186,98! -140,72 -70,54 0,49")
    pen.shape(board, _NIGHT_GREEN, line=2)
    pen.rod(board, 5, BRASS, 1.4)
    for _ in pen.both_sides():
        with pen.at(214, 200, 1.65, 8):
            tulip(pen, BRASS, RED, "#4f9578")
    pen.shape(rounded(-250, 210, 250, 249, 12), "#ecd9a8", line=1.8)


def _door(pen: Pen) -> None:
    arch = _mirrored(f"-206,{GROUND}! -196,640 -214,520 -212,400 -140,294 0,262")
    pen.shape(arch, _STONE, line=2)
    with pen.at(0, GROUND, 0.955):
        pen.shape(
            _mirrored("-200,0! -190,-168 -208,-292 -206,-414 -136,-516 0,-548"), WALNUT, line=2.4
        )

    def ring(turn: float, across: float, down: float) -> complex:
        way = cmath.rect(1, turn)
        return complex(way.real * across, 450 + way.imag * down)

    pen.shape(oval(0, 450, 186, 160), PALE_WALNUT, line=2)
    pen.shape(oval(0, 450, 178, 152), "#2f7d6c", line=2)
    for n in range(18):  # a wreath of leaded leaves
        turn = n * math.tau / 18
        tip, tail = (write([ring(turn + step, 169, 143)], corners=True) for step in (-0.14, 0.14))
        outer, inner = write([ring(turn, 176, 150)]), write([ring(turn, 162, 136)])
        pen.shape(f"{tip} {outer} {tail} {inner}", "#9cc08a", line=1.2)
    pen.shape(oval(0, 450, 160, 134), "#f6c862", line=2.4)
    pen.fill(oval(0, 450, 130, 108), "#fbdc88")
    pen.shape(box(-228, 792, 228, 810), _STONE, line=2)


def _lantern(pen: Pen) -> None:
    pen.line("0,-66 0,-34 | 0,-60 -11,-70 -6,-82 4,-78 | 0,-60 11,-70 6,-82 -4,-78", 3)
    pen.shape("-17,-20! 17,-20! 11,22! -11,22!", "#ffdf8a", line=2.2)
    pen.fill(oval(0, 0, 7, 13), LIGHT)
    pen.line("-7,-20 -4.5,22 | 7,-20 4.5,22", 1.2)
    pen.shape("-22,-19! -9,-28 0,-42! 9,-28 22,-19!", GOLD, shade=2, line=1.8)
    pen.fill("-13,21! 13,21! 4,29 0,40! -4,29", INK)
    pen.dots("0,-42", 3, YELLOW, 1.2)


def front() -> str:
    pen = Pen()
    with pen.at(_BESIDE, 0):
        town(pen)
        pavement(pen)
        with pen.at(800, 0):
            _walls(pen)
            _door(pen)
            _sign(pen)
            for x, suits, cloth in ((-490, "ZT", "#ece5d6"), (490, "PM", "#2a7a4c")):
                with pen.at(x, 0):
                    shop_window(pen, suits, cloth)
            for x in (-625, -440, 560):
                with pen.at(x, TABLE - 2, 0.23):
                    cup(pen)
            for x in (-221, 221):
                with pen.at(x, 356):
                    _lantern(pen)
    return document(pen.svg(), 1600 + 2 * _BESIDE, 900)
