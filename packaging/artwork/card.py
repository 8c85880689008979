"""What all cards share: their names, the blank, and the turn that makes them double-headed."""

from .palette import CREAM
from .pen import Pen

SUITS = "ZTPM"
RANKS = "789XUOKA"
CODES = [suit + rank for suit in SUITS for rank in RANKS]
ROMAN = {"7": "VII", "8": "VIII", "9": "IX", "X": "X"}
TITLES = {"U": "Alsó", "O": "Felső", "K": "Király", "A": "Ász"}
ENGLISH_TITLES = {"U": "Under", "O": "Over", "K": "King", "A": "Ace"}

UPPER_HALF = "0,0! 250,0! 250,200! 0,200!"


def document(body: str, width: int = 250, height: int = 400) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {width} {height}">\n{body}\n</svg>\n'
    )


def blank(colour: str = CREAM, edge: str = "#75664a") -> str:
    return (
        f'<rect x=".6" y=".6" width="248.8" height="398.8" rx="15.4" fill="{colour}" '
        f'stroke="{edge}" stroke-width="1.2"/>\n'
    )


def double_headed(half: Pen) -> str:
    return (
        f'<defs><g id="half">{half.svg()}</g></defs>\n<use xlink:href="#half"/>\n'
        '<use xlink:href="#half" transform="rotate(180 125 200)"/>\n'
    )
