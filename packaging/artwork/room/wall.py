"""One bay of the wall behind the card table. It repeats, and is dim, for people sit before it."""

from ..card import document
from ..figures import box
from ..pen import Pen
from .fittings import DARK_WALNUT, DULL_BRASS, PALE_WALNUT, WALNUT, panel, sconce, tulip

WIDTH, HEIGHT = 520, 200
_DADO = 138
_PAPER, _STRIPE, _PRINT = "#4d1f1b", "#451a17", "#66301f"


def _wallpaper(pen: Pen) -> None:
    pen.fill(box(0, 0, WIDTH, _DADO), _PAPER)
    for x in range(0, WIDTH + 1, 26):
        pen.fill(box(x + 11, 0, x + 15, _DADO), _STRIPE)
    for x in range(0, WIDTH + 1, 26):
        for y in range(42 + x // 26 % 2 * 20, _DADO + 10, 40):
            with pen.at(x, y, 0.5):
                tulip(pen, _PRINT, _PRINT, _PRINT)


def _woodwork(pen: Pen) -> None:
    pen.fill(f"{box(0, 0, WIDTH, 11)} | {box(0, _DADO, WIDTH, HEIGHT)}", WALNUT)
    for top, bottom, colour in (
        (8, 10, DULL_BRASS),
        (10, 14, DARK_WALNUT),
        (_DADO - 2, _DADO, DARK_WALNUT),
        (_DADO, _DADO + 3, PALE_WALNUT),
        (_DADO + 7, _DADO + 10, DARK_WALNUT),
    ):
        pen.fill(box(0, top, WIDTH, bottom), colour)
    for x in range(0, WIDTH, 65):
        panel(pen, x + 6, _DADO + 16, x + 59, HEIGHT + 6, (DARK_WALNUT, "#412613", "#5c391e"))


def _mirror(pen: Pen) -> None:
    glass = "-84,138! -86,70 -68,36 -30,25 0,24 30,25 68,36 86,70 84,138!"
    pen.fill(glass, "#5a4b30")
    with pen.inside(glass):
        pen.fill(box(-90, 108, 90, 140), "#4e3e27")
        pen.fill("-70,140! -10,20! 14,20! -46,140! | -38,140! 22,20! 29,20! -31,140!", "#655739")
    with pen.at(0, 138, 0.9):
        pen.line("-82,0 -84,-68 -67,-102 -30,-113 0,-114 30,-113 67,-102 84,-68 82,0", 1, "#7d6b45")
    pen.rod(glass.replace("!", ""), 6, PALE_WALNUT, 1.2)
    pen.line(glass.replace("!", ""), 1.3, DULL_BRASS)
    for _ in pen.both_sides():
        pen.cut("4,23 20,17 40,19 52,26", 3.4, DULL_BRASS)
    pen.shape("0,13! 7,21 0,32! -7,21", DULL_BRASS, line=0.9)


def wall() -> str:
    pen = Pen()
    _wallpaper(pen)
    with pen.at(WIDTH / 2, 0):
        _mirror(pen)
    _woodwork(pen)
    for x in (0, WIDTH):
        pen.shape(box(x - 17, 12, x + 17, HEIGHT + 2), WALNUT, line=1)
        panel(pen, x - 11, 26, x + 11, _DADO - 6)
        pen.shape(box(x - 21, 10, x + 21, 19), PALE_WALNUT, line=1)
        pen.shape(box(x - 20, _DADO, x + 20, _DADO + 8), PALE_WALNUT, line=1)
        with pen.at(x, 66):
            sconce(pen)
    return document(pen.svg(), WIDTH, HEIGHT)
