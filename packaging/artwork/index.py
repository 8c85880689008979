"""The corner tabs that the program lays over a card of any pack."""

from .card import ENGLISH_TITLES, ROMAN, TITLES, document, double_headed
from .figures import rounded
from .lettering import rank_numeral, text
from .palette import INK, WHITE, WINE
from .pen import Pen
from .signs import plain_sign


def index(code: str, english: bool = False) -> str:
    suit, rank = code[0], code[1]
    colour = WINE if suit == "P" else INK
    pen = Pen()
    pen.shape(rounded(3, 3, 90, 39, 11), "#ffdd66" if rank == "K" else WHITE, line=1.1)
    # The rank has the whole of the tightest strip; there the card's own signs give the suit.
    if rank in ROMAN:
        rank_numeral(pen, ROMAN[rank], 35.5, 7, 35.5, 56, colour)
    else:
        text(pen, (ENGLISH_TITLES if english else TITLES)[rank], 36, 31, 21, 53, colour, 1.3)
    plain_sign(pen, suit, 77, 21, 0.47)
    return document(double_headed(pen))
