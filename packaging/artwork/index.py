"""The corner tabs that the program lays over a card of any pack."""

from .card import ROMAN, TITLES, document, double_headed
from .figures import rounded
from .lettering import numeral, text
from .palette import INK, WHITE, WINE
from .pen import Pen
from .signs import plain_sign


def index(code: str) -> str:
    suit, rank = code
    colour = WINE if suit == "P" else INK
    pen = Pen()
    pen.shape(rounded(4, 4, 75, 37, 10), WHITE, line=1.1)
    if rank in ROMAN:
        numeral(pen, ROMAN[rank], 31, 32, 23, 44, colour)
    else:
        text(pen, TITLES[rank], 31.5, 29.5, 18, 43, colour, 1.15)
    plain_sign(pen, suit, 64, 20.5, 0.37)
    return document(double_headed(pen))
