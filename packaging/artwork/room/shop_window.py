"""A lit window of the coffee house, under its awning. The program seats the guests in it."""

from ..figures import box, oval, scallops
from ..palette import GOLD, GREEN, INK, RED, WINE, YELLOW
from ..pen import Pen
from ..signs import plain_sign
from .fittings import BRASS, DARK_WALNUT, LIGHT, PALE_WALNUT, PEACOCK, WALNUT, panel, shade, tulip

TABLE = 566  # the far edge of the table, on which a portrait stands
_HALF = 226


def _interior(pen: Pen, cloth: str) -> None:
    pen.fill(box(-_HALF, 290, _HALF, 612), "#eeb04a")
    pen.fill("-206,560! -190,420 -110,360! 110,360! 190,420 206,560!", "#f6c862")
    pen.fill("-150,560! -130,430 -60,360! 60,360! 130,430 150,560!", "#fbdc88")
    pen.fill(box(-_HALF, 506, _HALF, 612), "#b9772e")
    pen.line(f"{-_HALF},506 {_HALF},506", 3, "#8f5620")
    for x in range(-224, 224, 56):
        panel(pen, x + 6, 516, x + 50, 580, ("#9a5e22", "#b06f2a", "#cf9140"), 2)
    for _ in pen.both_sides():
        pen.shape("226,352! 168,352! 180,420 216,484! 204,530 202,600! 226,600!", WINE, line=1.6)
        pen.cut(
            "184,362 194,420 218,474 | 204,362 210,420 222,466 | 219,496 213,540 213,590", 3, INK
        )
        pen.rod("212,484 226,478", 5, GOLD)
    top = f"-186,{TABLE}! 186,{TABLE}! 218,612! -218,612!"
    pen.shape(top, PALE_WALNUT, line=1.8)
    pen.fill(f"-178,{TABLE + 5}! 178,{TABLE + 5}! 205,612! -205,612!", cloth)


def _transom(pen: Pen, suits: str) -> None:
    """Leaded glass, with a suit sign in each roundel."""
    pen.shape(box(-_HALF, 290, _HALF, 360), "#f9dc8c", line=2)
    for _ in pen.both_sides():
        pen.shape("0,360! 40,336 76,346 113,360!", "#9cc08a", line=1.6)
        pen.shape("226,360! 186,336 150,346 113,360!", "#9cc08a", line=1.6)
        pen.line("30,290 44,318 88,326 | 196,290 182,318 138,326", 1.6)
        pen.shape(oval(113, 330, 25), LIGHT, line=2)
    for x, suit in zip((-113, 113), suits, strict=True):
        plain_sign(pen, suit, x, 330, 0.66)
    with pen.at(0, 359, 1.15):
        tulip(pen, RED, YELLOW, GREEN, 1.2)
    pen.rod(f"{-_HALF},362 {_HALF},362", 7, WALNUT)


def _awning(pen: Pen) -> None:
    """The program letters it."""
    hem = scallops("246,292 -246,292", 21, 8)
    pen.shape(f"-246,286! 246,286! {hem}", "#591519", line=1.4)
    pen.shape("-232,243! 232,243! 246,288! -246,288!", "#70201f", line=1.8)
    pen.line("-244,288.5 244,288.5", 2.2, BRASS)
    pen.rod("-235,243 235,243", 3, BRASS)


def _apron(pen: Pen) -> None:
    """Glazed tiles under the sill."""
    pen.shape(box(-_HALF, 640, _HALF, 768), PEACOCK, line=2)
    pen.line(box(-_HALF + 9, 649, _HALF - 9, 759), 2, BRASS, closed=True)
    for x in range(-2, 3):
        with pen.at(x * 84, 750, 2.05 - x % 2 * 0.5):
            tulip(pen, "#c9a040", "#b5482f", "#4f9578")


def shop_window(pen: Pen, suits: str, cloth: str) -> None:
    pen.shape(box(-_HALF - 13, 262, _HALF + 13, 620), WALNUT, line=2)
    _interior(pen, cloth)
    for x in (-150, 150):
        pen.line(f"{x},362 {x},378", 1.6)
        with pen.at(x, 378, 0.9):
            shade(pen)
    _transom(pen, suits)
    pen.line(box(-_HALF, 290, _HALF, 612), 3, DARK_WALNUT, closed=True)
    pen.shape(box(-_HALF - 20, 612, _HALF + 20, 628), "#94795a", line=1.8)
    pen.line(f"{-_HALF - 16},616 {_HALF + 16},616", 2.4, "#e2bf7c")
    _awning(pen)
    _apron(pen)
