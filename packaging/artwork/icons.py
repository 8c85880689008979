"""The suit icons and the program's icon."""

from .card import document
from .figures import oval, rounded
from .palette import CREAM, GOLD, PINE
from .pen import Pen
from .signs import CUP, HEART, LEAF, NUT, plain_sign, sign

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
    """Two cards on baize; the front sign is big enough to be all that is left at 16 pixels."""
    pen = Pen()
    pen.shape(rounded(8, 8, 248, 248, 50), PINE, line=3)
    pen.line(rounded(17, 17, 239, 239, 42), 3, GOLD, closed=True)
    for suit, x, y, turn, offset, size in (
        ("P", 101, 126, -16, (-17, -40), 1.25),
        ("M", 148, 131, 9, (0, 0), 2.75),
    ):
        with pen.at(x, y, 1, turn):
            pen.shape(rounded(-59, -90, 59, 90, 14), CREAM, line=4)
            sign(pen, suit, *offset, size)
    return document(pen.svg(), 256, 256)
