"""The plain pack: a huge rank and suit sign, then dots or a name, down the strip in a fan.

It is always shown upright, so it has one head, and nothing else strays into the strip.
Each suit is one solid shape, and they run from light to dark: bells, leaves, hearts, acorns.
"""

from .card import ROMAN, TITLES, blank, document
from .curves import sharp
from .figures import oval, rounded, scallops
from .lettering import numeral, text
from .palette import INK, NAVY, UMBER, WHITE
from .pen import Pen
from .signs import CUP, HEART, LEAF, NUT

COLOURS = {"T": "#ffdf3a", "Z": "#58b947", "P": "#d01820", "M": UMBER}
# Four narrow strokes are hard to count with weak eyes, so the strip has Arabic numbers.
SHORT = {"7": "7", "8": "8", "9": "9", "X": "10", "A": "Á"}
# Alsó and ász begin alike, so the courts have marks and only the ász has a letter.
MARKS = {
    "U": sharp("-13,-34 13,-34 13,-6 28,-6 0,32 -28,-6 -13,-6"),
    "O": sharp("-13,32 13,32 13,4 28,4 0,-34 -28,4 -13,4"),
    "K": sharp("-23,28 -29,-22 -12,0 0,-32 12,0 29,-22 23,28"),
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
    if rank in MARKS:
        with pen.at(38, 54):
            pen.fill(MARKS[rank])
    else:
        text(pen, SHORT[rank], 38, 84, 50 if rank == "A" else 60, 44, weight=1.8, plain=True)
    _sign(pen, suit, 38, 134, 1.22)
    # As in the Tell pack, the felső's sign is high and the alsó's is low.
    sign_y, name_y = {"O": (120, 270), "U": (290, 150)}.get(rank, (190, 340))
    _sign(pen, suit, 160, sign_y, 3)
    if rank in ROMAN:
        numeral(pen, ROMAN[rank], 160, name_y + 10, 56, 146)
        for i in range(7 + list(ROMAN).index(rank)):
            pen.dots(f"{23 + i % 2 * 30},{204 + i // 2 * 40}", 11.5, COLOURS[suit], 2.6)
    else:
        text(pen, TITLES[rank], 160, name_y, 42, 140, weight=1.5, plain=True)
        with pen.at(21, 192, 1, 90):
            text(pen, TITLES[rank], 0, 0, 35, 190, weight=1.8, start=True, plain=True)
    return document(blank(WHITE, INK) + pen.svg())


def large_back() -> str:
    pen = Pen()
    pen.fill(rounded(12, 12, 238, 388, 8), NAVY)
    pen.line(rounded(26, 26, 224, 374, 4), 4, WHITE, closed=True)
    pen.line(sharp("125,110 185,200 125,290 65,200"), 4, WHITE, closed=True)
    return document(blank(WHITE, INK) + pen.svg())
