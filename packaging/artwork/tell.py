"""The Tell pack."""

from .card import ROMAN, blank, document, double_headed
from .figures import oval, rounded
from .lettering import numeral
from .palette import BLUE, GREEN, RED, SKIN, TAN, WINE, YELLOW
from .pen import Pen
from .signs import sign


def tell_card(code: str) -> str:
    suit, rank = code
    pen = Pen()
    if rank in ROMAN:
        numeral(pen, ROMAN[rank], 40, 34, 23, 54)
        count = 7 + "789X".index(rank)
        for row in range(count // 2):
            for x in (42, 208):
                sign(pen, suit, x, 66 + row * 100 / (count // 2 - 1), 0.9)
        if count % 2:
            sign(pen, suit, 125, 50, 0.9)
    elif rank == "A":
        pen.shape("10,200! 10,160! 90,130 170,160 240,140! 240,200!", GREEN, 5)
        pen.dots("125,100", 24, YELLOW, 1.5)
        sign(pen, suit, 44, 74, 1.2, -25)
        sign(pen, suit, 206, 74, 1.2, 25)
    else:
        pen.shape("80,200! 84,120 135,92 186,120 195,200!", {"U": BLUE, "O": GREEN, "K": RED}[rank], 8)
        pen.shape(oval(135, 68, 20, 26), SKIN, 3)
        pen.dots("126,66 141,66", 2)
        if rank == "K":
            pen.shape("114,50! 110,22! 124,34! 135,18! 146,34! 160,22! 156,50!", YELLOW)
            pen.shape("60,200! 58,150! 26,172 16,160 44,112! 50,98! 58,108! 95,130 115,200!", TAN, 6)
        else:
            pen.shape("106,52! 130,32 166,48!", RED)
        sign(pen, suit, 40, 162 if rank == "U" else 68, 1.05)
    pen.line("10,200 240,200", 1.5)
    return document(blank() + double_headed(pen))


def tell_back() -> str:
    pen = Pen()
    pen.shape(rounded(10, 10, 240, 390, 8), WINE)
    pen.line(rounded(20, 20, 230, 380, 4), 2, YELLOW, closed=True)
    return document(blank() + pen.svg())
