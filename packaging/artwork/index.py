"""The corner tabs that the program lays over a card of any pack."""

from .card import ROMAN, TITLES, document, double_headed
from .figures import rounded
from .lettering import rank_numeral, text
from .palette import INK, WHITE, WINE
from .pen import Pen
from .signs import plain_sign


def index(code: str) -> str:
    suit, rank = code[0], code[1]
    colour = WINE if suit == "P" else INK
    pen = Pen()
    pen.shape(rounded(3, 3, 72, 37, 11), "#ffdd66" if rank == "K" else WHITE, line=1.1)
    if rank in ROMAN:
        rank_numeral(pen, ROMAN[rank], 29.5, 7.5, 33, 45, colour)
    else:
        text(pen, TITLES[rank], 30, 30, 17.5, 42, colour, 1.2)
    plain_sign(pen, suit, 62.3, 20.5, 0.33)
    return document(double_headed(pen))
