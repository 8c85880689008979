"""The faces of the Tell pack: the upper half of each is composed here."""

from .aces import ACES
from .card import ROMAN, UPPER_HALF, blank, document, double_headed
from .figures import along, box
from .kings import KINGS
from .knaves import KNAVES
from .lettering import numeral, text
from .nature import blade, flower, tulip
from .palette import CREAM, RED, YELLOW
from .pen import Pen
from .pips import pips
from .scenes import SCENES
from .scenes.ground import distance
from .signs import sign

PICTURE = "8,16! 10.4,10.4 16,8! 234,8! 239.6,10.4 242,16! 242,200! 8,200!"


def _sprig(pen: Pen) -> None:
    """Fills the corner that the index tab covers when it is shown."""
    pen.line("17,25 28,21 40,23 50,21", 1.3)
    blade(pen, 30, 21, 11, 50)
    blade(pen, 33, 22, 11, 125)
    tulip(pen, 49, 21.5, 0.72, 86)
    flower(pen, 20, 23, 5.4, YELLOW, RED)


def _number(pen: Pen, code: str) -> None:
    suit, rank = code[0], code[1]
    with pen.inside(PICTURE), pen.at(125, 200):
        distance(pen)
        # Hearts and bells have no stems, which leaves their scenes more room.
        with pen.at(0, 0, 1.02 if suit in "ZM" or rank == "X" else 1.14):
            SCENES[code](pen)
    pips(pen, suit, 7 + list(ROMAN).index(rank))
    for x in (39, 211):
        numeral(pen, ROMAN[rank], x, 34, 21, 48)


def _knave(pen: Pen, code: str) -> None:
    suit, rank = code[0], code[1]
    name, draw = KNAVES[code]
    with pen.inside(UPPER_HALF):
        draw(pen)
    sign(pen, suit, 39, 163 if rank == "U" else 71, 1.1)
    with pen.at(226, 18, 1, 90):
        text(pen, name, 0, 0, 11, 100, start=True)
    _sprig(pen)


def _king(pen: Pen, code: str) -> None:
    with pen.inside(UPPER_HALF):
        KINGS[code](pen)
    sign(pen, code[0], 37, 67, 1)
    pen.shape("25,31! 21,18! 30,24! 37,14! 44,24! 53,18! 49,31!", YELLOW, 2, line=1.2)
    pen.rod("25,31 49,31", 2.6, RED, 1)
    pen.dots("21,18 37,14 53,18", 2, RED, 0.9)


def _ace(pen: Pen, code: str) -> None:
    season, draw = ACES[code]
    with pen.inside(PICTURE):
        draw(pen)
    for _ in pen.both_sides(125):
        pen.shape("94,15! 80,15! 85,22.5! 80,30! 94,30!", RED, line=1.1)
    pen.shape("90,11.5! 160,11.5! 160,32! 90,32!", CREAM, line=1.2)
    text(pen, season, 125, 27.6, 11, 60, weight=1.1)
    sign(pen, code[0], 42, 72, 1.12, -18)
    sign(pen, code[0], 208, 72, 1.12, 18)


def _belt() -> str:
    """Hides the seam between the two halves."""
    pen = Pen()
    pen.shape(box(8, 197, 242, 203), YELLOW, line=1.2)
    pen.dots(along("14,200 236,200", 29), 1.3, RED)
    return pen.svg()


def tell_card(code: str) -> str:
    pen = Pen()
    compose = {"U": _knave, "O": _knave, "K": _king, "A": _ace}.get(code[1], _number)
    compose(pen, code)
    pen.line("8,200 " + PICTURE.removesuffix(" 8,200!"), 1.6 if code[1] == "A" else 0.9)
    return document(blank() + double_headed(pen) + _belt())
