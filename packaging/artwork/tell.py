"""The faces of the Tell pack: the upper half of each is composed here."""

from .aces import ACES
from .card import ROMAN, UPPER_HALF, blank, document, double_headed
from .figures import along, box
from .kings import KINGS
from .kings.regalia import crown
from .knaves import KNAVES
from .lettering import rank_numeral, text
from .palette import CREAM, RED, YELLOW
from .pen import Pen
from .pips import pips
from .scenes import SCENES
from .signs import sign

PICTURE = "8,16! 10.4,10.4 16,8! 234,8! 239.6,10.4 242,16! 242,200! 8,200!"


def _number(pen: Pen, code: str) -> None:
    suit, rank = code[0], code[1]
    with pen.inside(PICTURE), pen.at(125, 200):
        SCENES[code](pen)
    pips(pen, suit, 7 + list(ROMAN).index(rank))
    for x in (38, 212):
        rank_numeral(pen, ROMAN[rank], x, 13.5, 35, 49)


def _knave(pen: Pen, code: str) -> None:
    suit, rank = code[0], code[1]
    name, draw = KNAVES[code]
    with pen.inside(UPPER_HALF):
        draw(pen)
    sign(pen, suit, 39, 163 if rank == "U" else 67, 1.1)
    # The alsó has his name where the felső has his sign.
    with pen.at(23.5, 86, 1, -90) if rank == "U" else pen.at(226, 18, 1, 90):
        text(pen, name, 0, 0, 11, 90 if rank == "U" else 100, start=rank == "O")


def _king(pen: Pen, code: str) -> None:
    with pen.inside(UPPER_HALF):
        KINGS[code](pen)
    sign(pen, code[0], 36, 77, 0.86)
    # Its band lies below the index tab, and the tab has its colour.
    with pen.at(36, 54, 0.98):
        crown(pen)


def _ace(pen: Pen, code: str) -> None:
    season, draw = ACES[code]
    with pen.inside(PICTURE):
        draw(pen)
    for _ in pen.both_sides(125):
        pen.shape("101,15! 87,15! 92,22.5! 87,30! 101,30!", RED, line=1.1)
    pen.shape("98,11.5! 152,11.5! 152,32! 98,32!", CREAM, line=1.2)
    text(pen, season, 125, 27.6, 11, 44, weight=1.1)
    sign(pen, code[0], 42, 72, 1.12, -18)
    sign(pen, code[0], 208, 72, 1.12, 18)


def _belt(code: str) -> str:
    """Hides the seam between the two halves."""
    pen = Pen()
    if code[1] in ROMAN:
        pen.fill(box(8, 199.2, 242, 200.8))
    else:
        pen.shape(box(8, 197, 242, 203), YELLOW, line=1.2)
        pen.dots(along("14,200 236,200", 29), 1.3, RED)
    return pen.svg()


def tell_card(code: str) -> str:
    pen = Pen()
    compose = {"U": _knave, "O": _knave, "K": _king, "A": _ace}.get(code[1], _number)
    compose(pen, code)
    pen.line("8,200 " + PICTURE.removesuffix(" 8,200!"), 1.6 if code[1] == "A" else 0.9)
    return document(blank() + double_headed(pen) + _belt(code))
