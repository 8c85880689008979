"""The suit icons and the program's icon."""

from .card import document
from .figures import rounded
from .palette import CREAM, PINE
from .pen import Pen
from .signs import CUP, HEART, LEAF, NUT, plain_sign
from .figures import oval

OUTLINES = {
    "Z": LEAF,
    "T": f"{oval(0, -2, 22)} | {oval(0, 22, 4.5)}",
    "P": HEART,
    "M": f"{NUT} | {CUP}",
}


def suit_icon(suit: str) -> str:
    pen = Pen()
    # A cream halo keeps the black outline apart from dark baize.
    with pen.at(32, 32.5):
        pen.line(OUTLINES[suit], 6.4, CREAM, closed=True)
    plain_sign(pen, suit, 32, 32.5)
    return document(pen.svg(), 64, 64)


def program_icon() -> str:
    pen = Pen()
    pen.shape(rounded(8, 8, 248, 248, 52), PINE)
    pen.shape(rounded(62, 30, 194, 226, 14), CREAM, line=4)
    plain_sign(pen, "M", 128, 128, 2.8)
    return document(pen.svg(), 256, 256)
