"""The plain pack: a huge rank, the suit sign and the name, down the strip that shows in a fan.

It is always shown upright, so it has one head. No lettering lies where a fan would cut it.
The suits differ in shape, and run from light to dark: bells, leaves, hearts, acorns.
"""

from .card import ENGLISH_TITLES, ROMAN, TITLES, blank, document
from .curves import sharp
from .figures import box, oval, rounded, scallops
from .lettering import numeral, text
from .palette import DARKER, INK, NAVY, PINE, WHITE, YELLOW
from .pen import Pen
from .signs import CUP, HEART, LEAF, NUT

COLOURS = {"T": "#ffdf3a", "Z": "#58b947", "P": "#d01820", "M": "#7d1216"}
# Four narrow strokes are hard to count with weak eyes, so the strip has Arabic numbers.
SHORT = {"7": "7", "8": "8", "9": "9", "X": "10", "O": "F", "K": "K", "A": "Á"}


def _sign(pen: Pen, suit: str, x: float, y: float, scale: float) -> None:
    colour = COLOURS[suit]
    with pen.at(x, y, scale):
        if suit == "T":
            pen.dots("0,22", 5.5)
            pen.shape(oval(0, -2, 22), colour, line=2.8)
            pen.line("-21.6,2 0,5 21.6,2 | 0,-23 0,-12", 3.4)
            pen.dots("0,-10", 4)
        elif suit == "Z":
            pen.shape(LEAF, colour, line=2.8)
            pen.line("0,-14 0,14 3,26", 3.6)
        elif suit == "P":
            pen.shape(HEART, colour, line=2.8)
        else:
            pen.line("0,19 0.5,23 3,27", 5)
            pen.fill(NUT, colour)
            with pen.inside(NUT):
                pen.fill(box(-20, -40, -3, 20), YELLOW)
            pen.line(NUT, 2.8, closed=True)
            pen.shape(CUP, DARKER[PINE], line=2.8)
            pen.line(scallops("-13,3.4 0,1.6 13,3.4", 4, 2), 2.2, WHITE)


def _rank(pen: Pen, rank: str, x: float, english: bool) -> None:
    if english and rank in ENGLISH_TITLES:
        text(pen, ENGLISH_TITLES[rank][0], x, 86, 62, 46, weight=1.75, plain=True)
    elif rank == "U":
        # Alsó and ász begin alike, so that any initial would make him a second ace.
        text(pen, "alsó", x, 40, 26, 54, weight=1.5, plain=True)
        with pen.at(x, 50):
            pen.fill(sharp("-10,0 10,0 10,17 27,17 0,46 -27,17 -10,17"))
    elif rank == "9":
        # Underlined, because a turned-up card lies on its side and it would pass for a 6.
        text(pen, "9", x, 72, 54, weight=1.9, plain=True)
        pen.line(f"{x - 22},89 {x + 22},89", 7)
    else:
        height, weight = (52, 2) if rank == "A" else (62, 1.75)
        text(pen, SHORT[rank], x, 86, height, 46, weight=weight, plain=True)


def large_card(code: str, english: bool = False) -> str:
    suit, rank = code[0], code[1]
    pen = Pen()
    for x in (38, 208):
        _rank(pen, rank, x, english)
    _sign(pen, suit, 38, 138, 1.3)
    with pen.at(20, 282, 1, 90):
        if rank in ROMAN:
            numeral(pen, ROMAN[rank], 0, 4, 48, 170, wide=1.3)
        else:
            title = (ENGLISH_TITLES if english else TITLES)[rank]
            text(pen, title, 0, 0, 35, 190, weight=1.8, plain=True)
    # As in the Tell pack, the felső's sign is high and the alsó's is low.
    _sign(pen, suit, 162, {"O": 186, "U": 300}.get(rank, 230), 3.1)
    return document(blank(WHITE, INK) + pen.svg())


def large_back() -> str:
    pen = Pen()
    pen.fill(rounded(12, 12, 238, 388, 8), NAVY)
    pen.line(rounded(26, 26, 224, 374, 4), 4, WHITE, closed=True)
    pen.line(sharp("125,110 185,200 125,290 65,200"), 4, WHITE, closed=True)
    return document(blank(WHITE, INK) + pen.svg())
