"""The plain pack: a huge rank and suit sign down the strip that shows in a fan."""

from .card import ROMAN, TITLES, blank, document, double_headed
from .figures import rounded
from .lettering import numeral, text
from .palette import NAVY, WHITE
from .pen import Pen
from .signs import plain_sign


def large_card(code: str) -> str:
    suit, rank = code
    pen = Pen()
    if rank in ROMAN:
        numeral(pen, ROMAN[rank], 39, 74, 60, 64)
    else:
        text(pen, TITLES[rank], 39, 64, 44, 58, weight=1.1)
    plain_sign(pen, suit, 39, 118, 1.3)
    plain_sign(pen, suit, 150, 100, 2.2)
    return document(blank(WHITE) + double_headed(pen))


def large_back() -> str:
    pen = Pen()
    pen.fill(rounded(12, 12, 238, 388, 8), NAVY)
    pen.line(rounded(26, 26, 224, 374, 4), 4, WHITE, closed=True)
    return document(blank(WHITE) + pen.svg())
