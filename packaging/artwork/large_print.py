"""The plain pack: a huge rank and suit sign down the strip that shows in a fan.

It is always shown upright, so it has one head, and nothing else strays into the strip.
Each suit is one solid shape, and they run from light to dark: bells, leaves, hearts, acorns.
"""

from .card import ROMAN, TITLES, blank, document
from .curves import sharp
from .figures import oval, rounded, scallops, teeth
from .lettering import numeral, text
from .palette import INK, NAVY, UMBER, WHITE
from .pen import Pen
from .signs import CUP, HEART, LEAF, NUT

COLOURS = {"T": "#ffdf3a", "Z": "#58b947", "P": "#d01820", "M": UMBER}
# Four narrow strokes are hard to count with weak eyes, so the strip has Arabic numbers.
SHORT = {"7": "7", "8": "8", "9": "9", "X": "10", "U": "Al", "O": "F", "K": "K", "A": "Á"}
MARKS = {
    "U": sharp("-24,-14 24,-14 0,18"),
    "O": sharp("-24,16 24,16 0,-16"),
    "K": sharp("-21,17 -26,-14 -11,0 0,-18 11,0 26,-14 21,17"),
    "A": teeth(f"{oval(0, 0, 12)} 12,0", 8, 10),
}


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
            pen.shape(f"{NUT} | {CUP}", colour, line=2.8)
            pen.line(scallops("-13,3.4 0,1.6 13,3.4", 4, 2), 2.2, WHITE)
            pen.cut("-7.6,-5 -7,-13 -3,-20", 3, WHITE)


def large_card(code: str) -> str:
    suit, rank = code[0], code[1]
    pen = Pen()
    text(pen, SHORT[rank], 38, 82, 52, 44, weight=1.9, plain=True)
    _sign(pen, suit, 38, 134, 1.22)
    # As in the Tell pack, the felső's sign is high and the alsó's is low.
    sign_y, name_y = {"O": (120, 270), "U": (290, 150)}.get(rank, (190, 340))
    _sign(pen, suit, 160, sign_y, 3)
    if rank in ROMAN:
        numeral(pen, ROMAN[rank], 160, name_y + 10, 56, 146)
    else:
        text(pen, TITLES[rank], 160, name_y, 42, 140, weight=1.5, plain=True)
        with pen.at(38, 202):
            pen.fill(MARKS[rank], INK)
    return document(blank(WHITE, INK) + pen.svg())


def large_back() -> str:
    pen = Pen()
    pen.fill(rounded(12, 12, 238, 388, 8), NAVY)
    pen.line(rounded(26, 26, 224, 374, 4), 4, WHITE, closed=True)
    pen.line(sharp("125,110 185,200 125,290 65,200"), 4, WHITE, closed=True)
    return document(blank(WHITE, INK) + pen.svg())
