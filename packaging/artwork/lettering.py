"""An upright alphabet written with a broad nib, and Roman numerals with serifs.

Letters stand on y = 0; capitals are 20 high and small letters 13.
"""

from .curves import parse, write
from .figures import box
from .palette import INK
from .pen import Pen

BOWL = "8,-11.5 4.5,-13 1,-10.5 0,-5.5 1,-1.3 3.6,0 8,-3"
RING = "4.3,-13 1,-11 0,-6.5 1,-2 4.3,0 7.6,-2 8.6,-6.5 7.6,-11 4.3,-13"
CAPITAL_RING = "7,-20 1.8,-17 0,-10 1.8,-3 7,0 12.2,-3 14,-10 12.2,-17 7,-20"

# Each letter: its width, and the path of the nib.
LETTERS = {
    " ": (2.0, ""),
    "0": (10.0, "5,-20 1.2,-17 0,-10 1.2,-3 5,0 8.8,-3 10,-10 8.8,-17 5,-20"),
    "1": (3.5, "0,-16.6 3.5,-20! 3.5,0"),
    "7": (13.0, "0,-20 13,-20! 4,0"),
    "8": (13.0, "6.5,-10.8 1,-15.4 6.5,-20 12,-15.4 6.5,-10.8 0,-5.4 6.5,0 13,-5.4 6.5,-10.8"),
    "9": (13.0, "13,-13 6.5,-7.6 0,-13.6 6.5,-20 13,-12 11,-3.4 6,0 1.6,-1.4"),
    "A": (13.0, "0,0 6.5,-20! 13,0 | 2.4,-6.5 10.6,-6.5"),
    "F": (8.5, "0,0 0,-20! 10,-20 | 0,-10.5 7,-10.5"),
    "G": (13.0, "12,-18 7.5,-20 2,-17 0,-10 2,-2.6 7,0 13,-2! 13,-9! 8,-9"),
    "H": (12.0, "0,0 0,-20 | 12,0 12,-20 | 0,-10.5 12,-10.5"),
    "I": (4.0, "2,0 2,-20 | 0,0 4,0 | 0,-20 4,-20"),
    "K": (11.0, "0,0 0,-20 | 10,-20 1,-10.5! 11,0"),
    "N": (12.0, "0,0 0,-20! 12,0! 12,-20"),
    "O": (14.0, CAPITAL_RING),
    "R": (11.0, "0,0 0,-20! 5,-20 10,-15.5 6,-10.5 1,-10 | 4.5,-10 11.5,0"),
    "S": (10.0, "9.5,-18.4 5.5,-20 0.7,-15.8 5,-10.4 10,-4.8 4.5,0 0,-2"),
    "T": (10.0, "-1,-20 13,-20 | 6,-20 6,0"),
    "U": (12.0, "0,-20 0,-7 1.5,-1.8 6,0 10.5,-1.8 12,-7 12,-20"),
    "V": (12.0, "0,-20 6.5,0! 13,-20"),
    "W": (18.0, "0,-20 4.6,0! 9.5,-16! 14.4,0! 19,-20"),
    "a": (8.0, "0.8,-11.6 4.2,-13 7.2,-11.4 7.7,-7 8,0 | 7.5,-7.5 2.4,-6.3 0,-3 2.8,0 7.6,-2.6"),
    "c": (7.0, "7,-11.8 4.5,-13 1,-10.8 0,-6 1.2,-1.6 4,0 7.3,-1.4"),
    "d": (8.0, BOWL + " | 8,-20 8,0"),
    "e": (8.0, "0.3,-6.4 8,-7.4! 7,-11.5 4.2,-13 1,-10.8 0,-6 1.3,-1.5 4.4,0 7.8,-1.5"),
    "f": (6.0, "2,0 2,-15 3.4,-19.2 7.4,-19.8 | -0.5,-12.5 6,-12.5"),
    "g": (8.0, BOWL + " | 8,-13 8,1 6.5,5 3.6,6 0.5,4.8"),
    "h": (8.0, "0,-20 0,0 | 0,-10 4.6,-13 7.5,-11.5 8,-7 8,0"),
    "i": (0.5, "0,-13 0,0 | 0,-19 0.1,-18.4"),
    "l": (0.8, "0,-20 0,-3 0.4,-0.8 1.6,0"),
    "m": (14.0, "0,-13 0,0 | 0,-10 4,-13 6.6,-11.5 7,-7 7,0 | 7,-10 11,-13 13.6,-11.5 14,-7 14,0"),
    "n": (8.0, "0,-13 0,0 | 0,-10 4.6,-13 7.5,-11.5 8,-7 8,0"),
    "o": (8.6, RING),
    "p": (8.0, "0,-13 0,6 | 0,-10 4.4,-13 7.2,-11.4 8.2,-7 7,-2 3.6,0 0,-1.2"),
    "r": (5.2, "0,-13 0,0 | 0,-9 3,-12.5 6,-12.8"),
    "s": (7.0, "6.6,-12 3.8,-13 0.4,-10.2 3.5,-6.7 7,-3.2 3.3,0 0,-1.2"),
    "t": (5.6, "1.6,-17 1.6,-4 2.6,-0.6 6,-0.5 | -0.6,-12.6 5.8,-12.6"),
    "u": (8.0, "0,-13 0,-6 0.5,-1.5 3.4,0 8,-3 | 8,-13 8,0"),
    "v": (8.0, "0,-13 4.2,0! 8.4,-13"),
    "y": (8.0, "-0.3,-13 4.2,-0.5 | 8.2,-13 4,0.5 2.2,4.6 -0.6,6"),
    "z": (7.5, "0.3,-13 7.4,-13! 0,0! 7.7,0"),
}
for _letter, _base, _mark in (
    ("á", "a", "3.6,-17 6,-20.5"),
    ("é", "e", "3.6,-17 6,-20.5"),
    ("ó", "o", "3.6,-17 6,-20.5"),
    ("ő", "o", "1.6,-17 3.2,-20.8 | 6.8,-17 8.4,-20.8"),
    ("ü", "u", "1.2,-18.4 1.3,-17.8 | 6.8,-18.4 6.9,-17.8"),
    ("Á", "A", "6.4,-24.4 10,-26.2"),
    ("Ő", "O", "4.4,-23 5.8,-25.8 | 9.4,-23 10.8,-25.8"),
):
    LETTERS[_letter] = (LETTERS[_base][0], f"{LETTERS[_base][1]} | {_mark}")

GAP = 5.0


def text(
    pen: Pen,
    words: str,
    x: float,
    y: float,
    height: float,
    room: float = 999,
    colour: str = INK,
    weight: float = 1,
    start: bool = False,
    plain: bool = False,
) -> None:
    """Write words centred on `x`, or from it, narrowed to fit `room`. Plain ones have no serifs."""
    scale = height / 20
    gap = GAP * weight**0.5
    width = sum(LETTERS[letter][0] + gap for letter in words) - gap
    squeeze = min(scale, room / width)
    left = x if start else x - width * squeeze / 2
    strokes, serifs = [], []
    for letter in words:
        advance, path = LETTERS[letter]
        for stroke in path.split("|") if path else ():
            knots = parse(stroke)
            placed = [(complex(left + p.real * squeeze, y + p.imag * scale), c) for p, c in knots]
            strokes.append(placed)
            for end, inner in ((0, 1), (-1, -2)):
                tip, step = knots[end][0], knots[inner][0] - knots[end][0]
                if tip.imag in (6, 0, -13, -20) and abs(step.imag) > max(5, abs(step.real)):
                    # A small letter's head has half a serif, to the left.
                    half = letter.islower() and tip.imag < 0 and letter not in "vy"
                    point = placed[end][0]
                    serifs.append(
                        write([point - 2.3 * squeeze, point + 2.3 * squeeze * (not half)])
                    )
        left += (advance + gap) * squeeze
    # The nib is round points side by side, so uprights come out heavier than bars.
    nib = 0.85 * squeeze * weight
    hair = 1.35 * scale * weight
    for side in (0,) if plain else (-nib, 0, nib):
        figures = " | ".join(
            " ".join(write([p + side], corner) for p, corner in knots) for knots in strokes
        )
        pen.line(figures, hair * (1.6 if plain else 1), colour)
    if serifs and not plain:
        pen.line(" | ".join(serifs), hair, colour)


NUMERALS = {
    "I": (7.0, "0,-20 7,-20 7,-18.6 5.5,-18 5.5,-2 7,-1.4 7,0 0,0 0,-1.4 1.5,-2 1.5,-18 0,-18.6"),
    "V": (
        16.0,
        "0,-20 7.6,-20 7.6,-18.6 6,-18 9.3,-6.5 12.5,-18 10.6,-18.6 10.6,-20 16,-20 16,-18.6 "
        "14.5,-18 9.2,0.2 6.8,0.2 1.4,-18 0,-18.6",
    ),
    "X": (
        17.0,
        "0,-20 8,-20 8,-18.6 6.8,-18 9.6,-13.3 12.6,-18 11,-18.6 11,-20 16.6,-20 16.6,-18.6 "
        "14.9,-18 10.6,-11.5 15.8,-2 17,-1.4 17,0 9,0 9,-1.4 10.4,-2 7.4,-7 4.2,-2 5.8,-1.4 "
        "5.8,0 0,0 0,-1.4 1.9,-2 6.4,-8.8 1.4,-18 0,-18.6",
    ),
}


def numeral(
    pen: Pen,
    number: str,
    x: float,
    y: float,
    height: float,
    room: float,
    colour: str = INK,
    wide: float = 1,
) -> None:
    """A Roman numeral centred on `x`."""
    scale = height / 20
    width = sum(NUMERALS[letter][0] + 0.6 for letter in number) - 0.6
    squeeze = min(scale * wide, room / width)
    left = x - width * squeeze / 2
    for letter in number:
        advance, outline = NUMERALS[letter]
        points = [complex(left + p.real * squeeze, y + p.imag * scale) for p, _ in parse(outline)]
        pen.fill(write(points, corners=True), colour)
        left += (advance + 0.6) * squeeze


def rank_numeral(
    pen: Pen, number: str, x: float, top: float, bottom: float, room: float, colour: str = INK
) -> None:
    """A corner numeral. X is broad and IX underlined, so that each has an outline of its own."""
    if number == "IX":
        pen.fill(box(x - 16, bottom - 2.6, x + 16, bottom), colour)
        bottom -= 4.6
    wide = {"X": 1.4, "IX": 1.35}.get(number, 1)
    numeral(pen, number, x, bottom, bottom - top, room, colour, wide)
